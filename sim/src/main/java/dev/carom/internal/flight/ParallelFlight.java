package dev.carom.internal.flight;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.broadphase.AutoIndex;
import dev.carom.internal.pairs.GapLimit;
import dev.carom.internal.pairs.ProximityListener;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.Outliers;
import dev.carom.internal.tiles.Tile;
import dev.carom.internal.tiles.Tiler;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.util.Pool;

/**
 * Resolves a step's impacts on all threads. Tiles are flown side by side; those whose seams disagree are flown again
 * with a wider halo; and the last resort is one tile with no seams.
 */
public final class ParallelFlight {
    /** Halos are in units of the ordinary reach. Under two, no seam can pass. */
    private static final double NARROWEST_HALO = 2.25;

    private static final double FIRST_HALO = 5.5;
    private static final double WIDEST_HALO = 32;

    /** These two balance where about one tile in 1,500 is flown again. The other threads wait while it is. */
    private static final double HALO_DECAY = 0.9998;

    private static final double HALO_GAIN = 0.3;

    /** When flying again has cost this many times the first attempt, one tile is the cheaper way. */
    private static final int MOST_RETRY_COST = 3;

    private static final int MOST_ATTEMPTS = 8;
    private static final int STEPS_PER_LAYOUT = 16;

    private final StepContext step;
    private final Balls balls;
    private final Space space;
    private final Workers workers;
    private final Outliers outliers;
    private final Tiler tiler;
    private final Pool<Tile> tiles;
    private final TileFlight[] flights;
    private final Box[] scratch;
    private final Workers.Job flyTile = this::fly;
    private final Workers.Job checkTile = this::check;
    private final Workers.Job writeTile = this::write;
    private final Workers.Job surveyTile = this::survey;
    private GapLimit gapLimit = new GapLimit();
    private ProximityListener[] listeners = {};
    private Broadphase strategy;
    private double dt;
    private double halo = FIRST_HALO;
    private int stepsToLayout;
    private long lastCollisions;
    private String strategyInUse;

    public final ExactSum virial = new ExactSum();
    public long collisions;
    public long wallCollisions;
    public long tilesFlown;
    public long tilesRedone;

    /** Whether an impact of the last step left a ball held. */
    public boolean anyHeld;

    /** How many balls the tiles of the last step read to find their own. */
    public long ballsRead;

    /** A tile size of zero lets the engine choose. */
    public ParallelFlight(StepContext step, Workers workers, Broadphase strategy, int tileSize) {
        this.step = step;
        balls = step.balls;
        space = step.space;
        this.workers = workers;
        this.strategy = strategy;
        strategyInUse = strategy.name();
        outliers = step.outliers;
        tiler = new Tiler(balls, step.blocks, space, outliers, workers.count(), tileSize);
        tiles = tiler.tiles;
        flights = new TileFlight[workers.count()];
        scratch = new Box[workers.count()];
        for (int worker = 0; worker < flights.length; worker++) {
            flights[worker] = new TileFlight(step, strategy.newIndex());
            scratch[worker] = new Box();
        }
    }

    public void use(Broadphase next) {
        for (TileFlight flight : flights) flight.use(next.newIndex());
        strategy = next;
        strategyInUse = next.name();
    }

    public Broadphase strategy() {
        return strategy;
    }

    /** The strategy that ran the largest tile of the last step. */
    public String strategyInUse() {
        return strategyInUse;
    }

    /** Says that balls were added or moved by hand, so that the tiles may no longer suit them. */
    public void invalidate() {
        stepsToLayout = 0;
    }

    /**
     * Finds the step's impacts, and leaves each struck ball on its last course. If this throws, it changes nothing.
     *
     * @throws Effort.Exhausted if the step needs absurdly many impacts
     */
    public void resolve(double duration) {
        if (step.isClear()) {
            step.impacts.clear();
            anyHeld = false;
            ballsRead = 0;
            return;
        }
        layOut(duration);
        if (tiles.size() == 1 || !flyUntilSeamsAgree()) flyAsOne();
        allocateColumns();
        workers.run(tiles.size(), writeTile);
        addUp();
    }

    private void layOut(double duration) {
        dt = duration;
        outliers.choose(dt, balls.motionState.isAllocated() ? space.fall(dt) : 0);
        if (!step.shapes.free.isEmpty()) {
            // A free shape carries each impact to all the balls that touch it, so no seam can be trusted.
            tiler.layOutOne();
            invalidate();
        } else if (stepsToLayout-- <= 0 || outliers.count() > 0) {
            tiler.layOut(halo * outliers.ordinaryReach(), lastCollisions);
            stepsToLayout = STEPS_PER_LAYOUT;
        }
    }

    private void allocateColumns() {
        anyHeld = false;
        for (int i = 0; i < tiles.size(); i++) {
            anyHeld |= tiles.get(i).result.anyHeld;
            if (tiles.get(i).result.anyTurning) balls.allocateSpin();
        }
        if (anyHeld) balls.allocateMotionState();
    }

    private boolean flyUntilSeamsAgree() {
        for (int i = 0; i < tiles.size(); i++) {
            tiles.get(i).setHalo(halo * outliers.ordinaryReach());
            tiles.get(i).pending = true;
        }
        long allowance = 0;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && allowance >= 0; attempt++) {
            workers.run(tiles.size(), flyTile);
            long cost = 0;
            for (int i = 0; i < tiles.size(); i++) {
                if (tiles.get(i).exhausted) return false;
                if (tiles.get(i).pending) cost += tiles.get(i).result.ballsGathered;
            }
            allowance += attempt == 0 ? MOST_RETRY_COST * cost : -cost;
            workers.run(tiles.size(), checkTile);
            int failed = widenFailed();
            if (attempt == 0) adaptHalo(failed);
            if (failed == 0) return true;
        }
        return false;
    }

    private int widenFailed() {
        int failed = 0;
        for (int i = 0; i < tiles.size(); i++) {
            if (!tiles.get(i).pending) continue;
            tiles.get(i).setHalo(2 * tiles.get(i).halo);
            failed++;
        }
        tilesRedone += failed;
        return failed;
    }

    private void adaptHalo(int failed) {
        halo *= HALO_DECAY + HALO_GAIN * failed / tiles.size();
        halo = Math.max(NARROWEST_HALO, Math.min(WIDEST_HALO, halo));
    }

    private void flyAsOne() {
        if (tiles.size() > 1) {
            tiler.layOutOne();
            invalidate();
        }
        tiles.get(0).setHalo(0);
        fly(flights[0], tiles.get(0));
    }

    private void fly(int worker, int index) {
        Tile tile = tiles.get(index);
        if (!tile.pending) return;
        try {
            tile.exhausted = false;
            fly(flights[worker], tile);
            tile.measureCover(outliers.ordinaryReach());
        } catch (ImpactBudget.Exceeded e) {
            // It may have been busy with false impacts in its halo. Only a tile with no seams can know.
            tile.exhausted = true;
        }
    }

    private void fly(TileFlight flight, Tile tile) {
        flight.fly(tile.gathered, dt, ImpactBudget.BURST / tiles.size(), tile.result);
        tile.strategy = flight.index() instanceof AutoIndex auto ? auto.choice() : strategy.name();
    }

    private void check(int worker, int index) {
        Tile tile = tiles.get(index);
        tile.pending = !SeamCheck.agree(tile, tiles, space, outliers.ordinaryReach(), scratch[worker]);
    }

    @SuppressWarnings("UnusedVariable") // Every job is told its worker.
    private void write(int worker, int index) {
        tiles.get(index).result.writeTo(balls);
    }

    private void addUp() {
        ballsRead = 0;
        step.impacts.clear();
        int largest = 0;
        lastCollisions = 0;
        for (int i = 0; i < tiles.size(); i++) {
            TileResult result = tiles.get(i).result;
            lastCollisions += result.collisions;
            wallCollisions += result.wallCollisions;
            if (result.collisions > 0) virial.add(result.virial);
            ballsRead += result.ballsRead;
            step.impacts.addAll(result.impacts);
            step.impulses.pending.addAll(result.impulses);
            if (result.ballsGathered > largest) {
                largest = result.ballsGathered;
                strategyInUse = tiles.get(i).strategy;
            }
        }
        collisions += lastCollisions;
        tilesFlown += tiles.size();
        step.impacts.sort();
    }

    public FlightCosts tally() {
        FlightCosts total = new FlightCosts();
        for (TileFlight flight : flights) total.add(flight.costs);
        return total;
    }

    /** Proposes all that is close together, to one taker for each thread. */
    public void propose(GapLimit howClose, ProximityListener[] threadListeners) {
        if (step.isClear()) return;
        gapLimit = howClose;
        listeners = threadListeners;
        layOut(gapLimit.dt);
        for (int i = 0; i < tiles.size(); i++) tiles.get(i).setHalo((2 + GapLimit.WIDEST) * outliers.ordinaryReach());
        workers.run(tiles.size(), surveyTile);
    }

    private void survey(int worker, int index) {
        Tile tile = tiles.get(index);
        flights[worker].propose(tile.gathered, tile.result.owned, gapLimit, listeners[worker]);
    }

    /** Draws the strategy's cells or nodes, tile by tile. */
    public void outline(Broadphase.Outline out) {
        layOut(0);
        for (int i = 0; i < tiles.size(); i++) flights[0].outline(tiles.get(i).result.owned, out);
    }
}
