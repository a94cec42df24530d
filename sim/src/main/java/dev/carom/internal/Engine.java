package dev.carom.internal;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.contacts.Overlaps;
import dev.carom.internal.contacts.Resting;
import dev.carom.internal.impacts.Effort;
import dev.carom.internal.impacts.Stage;
import dev.carom.internal.log.HitLog;
import dev.carom.internal.measure.ExactSum;
import dev.carom.internal.measure.Totals;
import dev.carom.internal.random.Dice;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Pace;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Drift;
import dev.carom.internal.storage.Kicks;
import dev.carom.internal.storage.SpatialOrder;
import dev.carom.internal.storage.Undo;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.TiledFlight;

/** The parts of a world, and the step that runs them in turn. It trusts its input. */
public final class Engine {
    /** In radii. At this, a step of a thousand bounces still keeps its energy to about 1e-9. */
    private static final double LONGEST_FALL = 0x1p26;

    public final Balls balls = new Balls();
    public final Space space;
    public final Workers workers;
    public final Totals totals;
    public final TiledFlight flight;
    public final Shapes shapes;

    /** The impacts of the last step, in their true order. */
    public final HitLog hits = new HitLog();

    /** The rate at which the velocities of balls decay. */
    public double drag;

    /** For what heated walls draw. */
    public long seed;

    public long contactNanos;
    public long moveNanos;

    private final Blocks blocks;
    private final Stage stage;
    private final SpatialOrder order;
    private final Resting resting;
    private final Kicks kicks;
    private final Undo undo = new Undo(balls);
    private final Drift drift;
    private long steps;

    /** What a step leaves for the next, beside the balls and the shapes. */
    public static final class Saved {
        private final Resting.Saved contacts;
        private final ExactSum virial = new ExactSum();
        private final Pace pace = new Pace();
        private final long collisions;
        private final long wallCollisions;
        private final long steps;

        private Saved(Engine engine) {
            contacts = engine.resting.save();
            virial.add(engine.flight.virial);
            collisions = engine.flight.collisions;
            wallCollisions = engine.flight.wallCollisions;
            pace.copyFrom(engine.stage.rest.pace);
            steps = engine.steps;
        }
    }

    public Engine(Space space, int threads, boolean simd, Broadphase strategy, int tileSize) {
        this.space = space;
        shapes = new Shapes(space);
        workers = new Workers(threads);
        totals = new Totals(balls, space, shapes);
        blocks = new Blocks(balls, workers, simd);
        stage = new Stage(balls, blocks, space, shapes, hits);
        order = new SpatialOrder(balls, blocks, workers);
        kicks = new Kicks(balls, blocks);
        drift = new Drift(balls, blocks, space);
        flight = new TiledFlight(stage, workers, strategy, tileSize);
        resting = new Resting(stage, flight, workers);
    }

    /** Whether the Vector API is there: it takes {@code --add-modules=jdk.incubator.vector}. */
    public static boolean hasVectors() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() && VectorSupport.isFast();
    }

    /** Takes a step. If it throws, it has changed nothing. */
    public void advance(double dt) {
        order.refreshIfStale();
        begin(dt);
        checkFall(dt);
        long start = System.nanoTime();
        undo.keepIf(resting.look() || kicks.areNeeded(drag));
        try {
            resting.settle();
            kicks.kick(dt / 2, drag);
            resting.solve();
            blocks.refresh();
            contactNanos += System.nanoTime() - start;
            flight.resolve(dt);
        } catch (RuntimeException | Error e) {
            undo.putBack();
            blocks.invalidate();
            throw e;
        }
        resting.commit(flight.anyHeld);
        order.charge(flight.ballsRead);
        move(dt);
        stage.rest.pace.record(dt);
        steps++;
    }

    private void begin(double dt) {
        blocks.refresh();
        shapes.begin(dt);
        stage.rest.begin(dt);
        stage.luck = Dice.scramble(Dice.scramble(seed) + steps);
    }

    /** Walls and shapes are met in a frame that falls all through the step, where rounding grows with the fall. */
    private void checkFall(double dt) {
        if (space.fall(dt) <= LONGEST_FALL * blocks.whole().maxRadius || balls.count() == 0) return;
        if (shapes.isEmpty() && space.depthInWalls(0, 0, 0) == Double.NEGATIVE_INFINITY) return;
        throw new Effort.Exhausted("in a step this long a ball could fall over 60 million radii, and its bounces "
                + "would lose their precision; take shorter steps");
    }

    private void move(double dt) {
        long start = System.nanoTime();
        shapes.land();
        drift.moveAll(dt);
        kicks.kick(dt / 2, drag);
        kicks.endPushes();
        drift.removeLeavers();
        moveNanos += System.nanoTime() - start;
    }

    public Saved save() {
        return new Saved(this);
    }

    /** Call this after putting back the balls and the shapes. */
    public void restore(Saved saved) {
        shapes.changed();
        ballsAdded();
        resting.restore(saved.contacts);
        flight.virial.clear();
        flight.virial.add(saved.virial);
        flight.collisions = saved.collisions;
        flight.wallCollisions = saved.wallCollisions;
        stage.rest.pace.copyFrom(saved.pace);
        steps = saved.steps;
    }

    /** The summary of where the balls are, up to date. */
    public Blocks blocks() {
        blocks.refresh();
        return blocks;
    }

    /** Says that velocities were set by hand. */
    public void ballsChanged() {
        blocks.invalidate();
    }

    /** Says that balls were added or removed. */
    public void ballsAdded() {
        blocks.invalidate();
        flight.invalidate();
        resting.watch();
    }

    /** Says that a ball or a shape that was there already has been moved or resized by hand. */
    public void ballsMoved() {
        ballsAdded();
        resting.watchForOverlaps();
    }

    public double deepestOverlap() {
        return overlaps().deepest();
    }

    public int overlappingBalls() {
        return overlaps().balls();
    }

    private Overlaps overlaps() {
        begin(0);
        return Overlaps.measure(stage, flight, workers.count());
    }

    public void outline(Broadphase.Outline out) {
        blocks.refresh();
        if (balls.count() > 0) flight.outline(out);
    }
}
