package dev.carom.internal.flight;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.attraction.ClosePairs;
import dev.carom.internal.broadphase.AutoIndex;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ImpactLog;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.Outliers;
import dev.carom.internal.tiles.Tiling;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.TensorSum;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a step's impacts on all threads, optimistically. Tiles are flown side by side, each with a halo of its
 * neighbours' balls. Those whose seams disagree are flown again with a wider halo, and the last resort is one tile.
 */
public final class ParallelFlight implements Stored {
    /** Halos are in units of the ordinary reach. Under two, no seam can pass. */
    private static final double NARROWEST_HALO = 2.25;

    /** Impacts run in long chains through what rests, and there a halo is a small part of a step's cost. */
    private static final double HALO_IN_CROWDS = 8;

    private static final double WIDEST_HALO = 32;

    /** These two balance where about one tile in 150 is flown again. The other threads wait while it is. */
    private static final double HALO_DECAY = 0.002;

    private static final double HALO_GAIN = 0.3;

    /** That is if halos add this share to the balls that are flown. Cheaper ones decay more slowly, and fail less. */
    private static final double USUAL_HALO_SHARE = 0.07;

    /** The halo adapts faster when a step has more tiles than this, up to this many times. */
    private static final double USUAL_TILES = 10;

    private static final double FASTEST_PACE = 10;

    /** Balls are compared this many times as far from a seam as any has lately reached over one. */
    private static final double BAND_MARGIN = 1.25;

    private static final double OVERHANG_DECAY = 0.01;

    /** When flying again has cost this many times the first attempt, one tile is the cheaper way. */
    private static final int MOST_RETRY_COST = 3;

    private static final int MOST_ATTEMPTS = 8;

    /** A collision takes about as long as flying this many balls that meet nothing. */
    private static final double COLLISION_COST = 16;

    /** Work is uneven if a ball costs this many times the mean in some tile. */
    private static final double UNEVEN = 1.1;

    /** Over impacts of ball on ball so far: the impulse times the distance between the centres. */
    public final ExactSum virial = new ExactSum();

    /** The same as a tensor, since it was first wanted. It is no part of the state. */
    public final TensorSum virialTensor = new TensorSum();

    public long collisions;
    public long wallCollisions;
    public long tilesFlown;
    public long tilesRedone;

    /** Whether an impact of the last step left a ball held. */
    public boolean anyHeld;

    /** Whether the last step had any impact. */
    public boolean anyImpact;

    /** How many balls the tiles of the last step read to find their own, or zero if they left some out. */
    public long ballsRead;

    /** The slots of the sleepers that the last step struck, which must now be woken. */
    public final IntArrayList struckSleepers = new IntArrayList(256);

    private final StepContext step;
    private final Balls balls;
    private final Workers workers;
    private final Tiling tiling;
    private final ClosePairs closePairs;
    private final Outliers outliers;
    private final Pool<TileTask> tasks;
    private final TileFlight[] flights;
    private final Box[] scratch;
    private final Workers.Job flyTile = this::flyNext;
    private final IntComparator dearerFirst;
    private final AtomicInteger taken = new AtomicInteger();
    private int[] byCost = {};
    private boolean uneven;
    private final Workers.Job checkTile = this::check;
    private final Workers.Job writeTile = (worker, tile) -> write(tile);
    private double halo = Tiling.FIRST_HALO;

    /** The furthest that a tile's balls have lately reached over its seams. */
    private double overhang;

    private String strategyInUse;
    private Blocks.@Nullable Pass earlyMove;

    public ParallelFlight(StepContext step, Tiling tiling, ClosePairs closePairs) {
        this.closePairs = closePairs;
        this.step = step;
        this.tiling = tiling;
        tasks = new Pool<>(() -> new TileTask(step));
        dearerFirst = (a, b) -> Double.compare(wholeCost(tasks.get(b).result), wholeCost(tasks.get(a).result));
        balls = step.balls;
        workers = step.workers;
        outliers = tiling.outliers;
        strategyInUse = tiling.strategy().name();
        flights = new TileFlight[workers.count()];
        scratch = new Box[workers.count()];
        Arrays.setAll(flights, worker -> new TileFlight(step, tiling, closePairs));
        Arrays.setAll(scratch, worker -> new Box());
    }

    public void use(Broadphase strategy) {
        tiling.use(strategy);
        strategyInUse = strategy.name();
    }

    /** The broadphase that ran the largest tile of the last step. */
    public String strategyInUse() {
        return strategyInUse;
    }

    /**
     * Finds the step's impacts, and changes nothing until {@link #commit}.
     *
     * @param quietSpeed balls that are slower have impacts only with faster ones
     * @throws StepFailure if the step needs absurdly many impacts
     */
    public void resolve(double quietSpeed) {
        tasks.clear();
        if (step.isClear() && closePairs.count() == 0) return;
        tiling.update(step.thresholds.dt, quietSpeed);
        flyAll();
        boolean leftRegion = false;
        for (int i = 0; i < tasks.size(); i++) leftRegion |= tasks.get(i).result.leftRegion;
        if (!leftRegion) return;
        tiling.region.takeAll();
        tasks.clear();
        flyAll();
    }

    /** How much of a step may be flown at once, by the speeds that it starts with. */
    public double longestStep(double dt) {
        return ImageRange.longestStep(step, dt, 0);
    }

    /** The same once its impacts are found. */
    public double longestAsFlown() {
        double speed = 0;
        for (int i = 0; i < tasks.size(); i++) speed = Math.max(speed, tasks.get(i).result.topSpeed);
        return ImageRange.longestStep(step, step.thresholds.dt, speed);
    }

    /** Once they are found, the least that a function gives for any logged impact; or else the step's length. */
    public double least(ToDoubleFunction<ImpactRecord> function) {
        double least = step.thresholds.dt;
        for (int i = 0; i < tasks.size(); i++) {
            ImpactLog impacts = tasks.get(i).result.impacts;
            for (int k = 0; k < impacts.count(); k++) least = Math.min(least, function.applyAsDouble(impacts.get(k)));
        }
        return least;
    }

    private void flyAll() {
        // A close pair acts at a distance, which no seam allows for.
        if (tiling.count() == 1 || closePairs.count() > 0 || !flyUntilSeamsAgree()) flyAsOne();
    }

    private boolean flyUntilSeamsAgree() {
        double band = Math.min(tiling.width(halo), BAND_MARGIN * Math.max(overhang, tiling.width(1)));
        for (int i = 0; i < tiling.count(); i++) tasks.add().begin(tiling.get(i), tiling.width(halo), band);
        byCost = Scratch.fit(byCost, tasks.size());
        for (int i = 0; i < tasks.size(); i++) byCost[i] = i;
        // Each task still has its result from the last step, when the tiles were much the same.
        if (uneven) IntArrays.quickSort(byCost, 0, tasks.size(), dearerFirst);
        long allowance = 0;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && allowance >= 0; attempt++) {
            taken.set(0);
            workers.run(tasks.size(), flyTile);
            long cost = 0;
            for (int i = 0; i < tasks.size(); i++) {
                if (tasks.get(i).overBudget) return false;
                if (tasks.get(i).pending) cost += tasks.get(i).result.ballsGathered;
            }
            allowance += attempt == 0 ? MOST_RETRY_COST * cost : -cost;
            workers.run(tasks.size(), checkTile);
            if (attempt == 0) adaptHalo();
            if (widenFailed() == 0) return true;
        }
        return false;
    }

    private int widenFailed() {
        int failed = 0;
        for (int i = 0; i < tasks.size(); i++) {
            if (!tasks.get(i).pending) continue;
            tasks.get(i).setHalo(2 * tasks.get(i).halo, 2 * tasks.get(i).halo);
            failed++;
        }
        tilesRedone += failed;
        return failed;
    }

    private void adaptHalo() {
        double failed = 0;
        double all = 0;
        double gathered = 0;
        for (int i = 0; i < tasks.size(); i++) {
            double cost = wholeCost(tasks.get(i).result);
            all += cost;
            gathered += tasks.get(i).result.ballsGathered;
            if (tasks.get(i).pending) failed += cost;
        }
        double pace = Math.max(1, Math.min(FASTEST_PACE, tasks.size() / USUAL_TILES));
        // Tiles that leave sleepers out do not show what their halos add.
        double added = gathered / (balls.count() + 1) - 1;
        double decay = added > 0 ? HALO_DECAY * Math.min(1, added / USUAL_HALO_SHARE) : HALO_DECAY;
        halo *= 1 + Math.min(HALO_GAIN, pace * (HALO_GAIN * failed / all - decay));
        halo = Math.max(balls.mayBeHeld ? HALO_IN_CROWDS : NARROWEST_HALO, Math.min(WIDEST_HALO, halo));
        overhang *= 1 - OVERHANG_DECAY;
        for (int i = 0; i < tasks.size(); i++)
            overhang = Math.max(overhang, tasks.get(i).overhang());
    }

    private void flyAsOne() {
        if (tiling.count() > 1) tiling.useOneTile();
        tasks.clear();
        tasks.add().begin(tiling.get(0), 0, 0);
        fly(0, tasks.get(0));
    }

    private void flyNext(int worker, int part) {
        TileTask task = tasks.get(uneven ? byCost[taken.getAndIncrement()] : part);
        if (!task.pending) return;
        try {
            task.overBudget = false;
            fly(worker, task);
            task.measureCover(outliers.ordinaryReach());
        } catch (StepFailure e) {
            // It may have been busy with false impacts in its halo. Only a tile with no seams can know.
            task.overBudget = true;
        }
    }

    private void fly(int worker, TileTask task) {
        Broadphase.Index index = tiling.index(worker);
        boolean driven = step.shapes.moving.size() > step.shapes.free.size();
        long burst = driven ? ImpactBudget.DRIVEN_BURST : ImpactBudget.BURST;
        if (step.grows) burst = ImpactBudget.GROWING_BURST;
        flights[worker].fly(index, task.gathered, burst / tasks.size(), task.result);
        task.strategy = index instanceof AutoIndex auto
                ? auto.choice()
                : tiling.strategy().name();
    }

    private void check(int worker, int tile) {
        TileTask task = tasks.get(tile);
        task.pending = !SeamCheck.agree(task, tasks, step.space, outliers.ordinaryReach(), scratch[worker]);
    }

    /**
     * Leaves each struck ball on its last path, traced back to the start of the step. Where tiles are many enough to
     * keep the threads evenly busy, each then moves its own blocks, while they are in the cache; but not among
     * sleepers, whose waking goes by where the balls start.
     */
    public void commit(Blocks.Pass moveBlock) {
        earlyMove = tasks.size() > 2 * workers.count() && balls.sleepers.count() == 0 ? moveBlock : null;
        anyHeld = false;
        for (int i = 0; i < tasks.size(); i++) {
            anyHeld |= tasks.get(i).result.anyHeld;
            if (tasks.get(i).result.anyTurning) balls.allocateSpin();
        }
        if (anyHeld) balls.allocateMotionState();
        workers.run(tasks.size(), writeTile);
        addUp();
        struckSleepers.clear();
        for (int i = 0; i < tasks.size() && balls.sleepers.count() > 0; i++)
            tasks.get(i).result.listSleepers(balls, struckSleepers);
    }

    private void write(int tile) {
        TileResult result = tasks.get(tile).result;
        Blocks.Pass early = earlyMove;
        if (early != null) result.writeAndMove(balls, early);
        else result.writeTo(balls);
    }

    private void addUp() {
        ballsRead = 0;
        step.impacts.clear();
        int largest = 0;
        double dearest = 0;
        long before = collisions;
        long onWalls = wallCollisions;
        for (int i = 0; i < tasks.size(); i++) {
            TileResult result = tasks.get(i).result;
            collisions += result.collisions;
            wallCollisions += result.wallCollisions;
            if (result.collisions > 0) virial.add(result.virial);
            if (step.wantsVirialTensor) virialTensor.add(result.virialTensor);
            if (tiling.region.isWhole()) ballsRead += result.ballsRead;
            dearest = Math.max(dearest, cost(result.collisions, result.ballsGathered));
            step.impacts.addAll(result.impacts, true);
            step.waypoints.addAll(result.waypoints);
            step.impulses.pending.addAll(result.impulses);
            if (result.ballsGathered > largest) {
                largest = result.ballsGathered;
                strategyInUse = tasks.get(i).strategy;
            }
        }
        anyImpact = anyHeld || collisions > before || wallCollisions > onWalls;
        uneven = dearest > UNEVEN * cost(collisions - before, balls.count());
        tiling.expect(halo, collisions - before, uneven, strategyInUse);
        tilesFlown += tasks.size();
        step.impacts.sort();
    }

    /** What flying a ball takes, where one that meets nothing takes 1. */
    private static double cost(long collisions, int balls) {
        return 1 + COLLISION_COST * collisions / (balls + 1);
    }

    /** The same for all the balls of a tile. */
    private static double wholeCost(TileResult result) {
        return cost(result.collisions, result.ballsGathered) * (result.ballsGathered + 1);
    }

    public FlightCosts costs() {
        FlightCosts total = new FlightCosts();
        for (TileFlight flight : flights) total.add(flight.costs);
        return total;
    }

    @Override
    public void visit(FieldVisitor fields) {
        collisions = fields.count("collisions", collisions);
        wallCollisions = fields.count("wall_collisions", wallCollisions);
    }
}
