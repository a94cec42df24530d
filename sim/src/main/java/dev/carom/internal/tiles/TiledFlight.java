package dev.carom.internal.tiles;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.broadphase.AutoIndex;
import dev.carom.internal.impacts.Closeness;
import dev.carom.internal.impacts.Effort;
import dev.carom.internal.impacts.Flight;
import dev.carom.internal.impacts.Outcome;
import dev.carom.internal.impacts.Proposals;
import dev.carom.internal.impacts.Stage;
import dev.carom.internal.impacts.Strays;
import dev.carom.internal.impacts.Tally;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Pool;
import dev.carom.internal.threads.Workers;

/**
 * Resolves a step's impacts on all threads. Tiles are flown side by side; those whose seams disagree are flown again
 * with a wider halo; and the last resort is one tile with no seams.
 */
public final class TiledFlight {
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

    private final Stage stage;
    private final Balls balls;
    private final Space space;
    private final Workers workers;
    private final Strays strays;
    private final Tiler tiler;
    private final Pool<Tile> tiles;
    private final Flight[] flights;
    private final Box[] scratch;
    private final Workers.Job flyTile = this::fly;
    private final Workers.Job checkTile = this::check;
    private final Workers.Job writeTile = this::write;
    private final Workers.Job surveyTile = this::survey;
    private Closeness closeness = new Closeness();
    private Proposals[] proposals = {};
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
    public TiledFlight(Stage stage, Workers workers, Broadphase strategy, int tileSize) {
        this.stage = stage;
        balls = stage.balls;
        space = stage.space;
        this.workers = workers;
        this.strategy = strategy;
        strategyInUse = strategy.name();
        strays = stage.strays;
        tiler = new Tiler(balls, stage.blocks, space, strays, workers.count(), tileSize);
        tiles = tiler.tiles;
        flights = new Flight[workers.count()];
        scratch = new Box[workers.count()];
        for (int worker = 0; worker < flights.length; worker++) {
            flights[worker] = new Flight(stage, strategy.newIndex());
            scratch[worker] = new Box();
        }
    }

    public void use(Broadphase next) {
        for (Flight flight : flights) flight.use(next.newIndex());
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
        if (stage.isClear()) {
            stage.hits.clear();
            anyHeld = false;
            ballsRead = 0;
            return;
        }
        layOut(duration);
        if (tiles.size() == 1 || !flyUntilSeamsAgree()) flyAsOne();
        wakeColumns();
        workers.run(tiles.size(), writeTile);
        addUp();
    }

    private void layOut(double duration) {
        dt = duration;
        strays.choose(dt, balls.footing.isAwake() ? space.fall(dt) : 0);
        if (!stage.shapes.free.isEmpty()) {
            // A free shape carries each impact to all the balls that touch it, so no seam can be trusted.
            tiler.layOutOne();
            invalidate();
        } else if (stepsToLayout-- <= 0 || strays.count() > 0) {
            tiler.layOut(halo * strays.ordinaryReach(), lastCollisions);
            stepsToLayout = STEPS_PER_LAYOUT;
        }
    }

    private void wakeColumns() {
        anyHeld = false;
        for (int i = 0; i < tiles.size(); i++) {
            anyHeld |= tiles.get(i).outcome.anyHeld;
            if (tiles.get(i).outcome.anyTurning) balls.wakeSpin();
        }
        if (anyHeld) balls.wakeFooting();
    }

    private boolean flyUntilSeamsAgree() {
        for (int i = 0; i < tiles.size(); i++) {
            tiles.get(i).setHalo(halo * strays.ordinaryReach());
            tiles.get(i).pending = true;
        }
        long allowance = 0;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && allowance >= 0; attempt++) {
            workers.run(tiles.size(), flyTile);
            long cost = 0;
            for (int i = 0; i < tiles.size(); i++) {
                if (tiles.get(i).exhausted) return false;
                if (tiles.get(i).pending) cost += tiles.get(i).outcome.ballsGathered;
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
            tile.measureCover(strays.ordinaryReach());
        } catch (Effort.Exhausted e) {
            // It may have been busy with false impacts in its halo. Only a tile with no seams can know.
            tile.exhausted = true;
        }
    }

    private void fly(Flight flight, Tile tile) {
        flight.fly(tile.gathered, dt, Effort.BURST / tiles.size(), tile.outcome);
        tile.strategy = flight.index() instanceof AutoIndex auto ? auto.choice() : strategy.name();
    }

    private void check(int worker, int index) {
        Tile tile = tiles.get(index);
        tile.pending = !Seams.agree(tile, tiles, space, strays.ordinaryReach(), scratch[worker]);
    }

    @SuppressWarnings("UnusedVariable") // Every job is told its worker.
    private void write(int worker, int index) {
        tiles.get(index).outcome.writeTo(balls);
    }

    private void addUp() {
        ballsRead = 0;
        stage.hits.clear();
        int largest = 0;
        lastCollisions = 0;
        for (int i = 0; i < tiles.size(); i++) {
            Outcome outcome = tiles.get(i).outcome;
            lastCollisions += outcome.collisions;
            wallCollisions += outcome.wallCollisions;
            if (outcome.collisions > 0) virial.add(outcome.virial);
            ballsRead += outcome.ballsRead;
            stage.hits.addAll(outcome.hits);
            stage.impulses.pending.addAll(outcome.impulses);
            if (outcome.ballsGathered > largest) {
                largest = outcome.ballsGathered;
                strategyInUse = tiles.get(i).strategy;
            }
        }
        collisions += lastCollisions;
        tilesFlown += tiles.size();
        stage.hits.sort();
    }

    public Tally tally() {
        Tally total = new Tally();
        for (Flight flight : flights) total.add(flight.tally);
        return total;
    }

    /** Proposes all that is close together, to one taker for each thread. */
    public void propose(Closeness howClose, Proposals[] takers) {
        if (stage.isClear()) return;
        closeness = howClose;
        proposals = takers;
        layOut(closeness.dt);
        for (int i = 0; i < tiles.size(); i++) tiles.get(i).setHalo((2 + Closeness.WIDEST) * strays.ordinaryReach());
        workers.run(tiles.size(), surveyTile);
    }

    private void survey(int worker, int index) {
        Tile tile = tiles.get(index);
        flights[worker].propose(tile.gathered, tile.outcome.owned, closeness, proposals[worker]);
    }

    /** Draws the strategy's cells or nodes, tile by tile. */
    public void outline(Broadphase.Outline out) {
        layOut(0);
        for (int i = 0; i < tiles.size(); i++) flights[0].outline(tiles.get(i).outcome.owned, out);
    }
}
