package dev.carom.internal;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.log.HitLog;
import dev.carom.internal.measure.Totals;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.Drift;
import dev.carom.internal.storage.SpatialOrder;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.tiles.TiledFlight;

/** The parts of a world, and the step that runs them in turn. It trusts its input. */
public final class Engine {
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

    public long moveNanos;

    private final Blocks blocks;
    private final SpatialOrder order;
    private final Drift drift;

    public Engine(Space space, int threads, boolean simd, Broadphase strategy, int tileSize) {
        this.space = space;
        shapes = new Shapes(space);
        workers = new Workers(threads);
        totals = new Totals(balls, space);
        blocks = new Blocks(balls, workers, simd);
        order = new SpatialOrder(balls, blocks, workers);
        drift = new Drift(balls, blocks, space);
        flight = new TiledFlight(balls, blocks, space, workers, strategy, tileSize);
    }

    /** Whether the Vector API is there: it takes {@code --add-modules=jdk.incubator.vector}. */
    public static boolean hasVectors() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() && VectorSupport.isFast();
    }

    public void advance(double dt) {
        order.refreshIfStale();
        blocks.refresh();
        flight.resolve(dt);
        order.charge(flight.ballsRead);
        long start = System.nanoTime();
        drift.moveAll(dt);
        drift.removeLeavers();
        moveNanos += System.nanoTime() - start;
    }

    /** The summary of where the balls are, up to date. */
    public Blocks blocks() {
        blocks.refresh();
        return blocks;
    }

    /** Says that velocities or radii were set by hand. */
    public void ballsChanged() {
        blocks.invalidate();
    }

    /** Says that balls were added, removed or put somewhere else. */
    public void ballsMoved() {
        blocks.invalidate();
        flight.invalidate();
    }

    public double deepestOverlap() {
        blocks.refresh();
        return balls.count() == 0 ? 0 : flight.deepestOverlap();
    }

    public void outline(Broadphase.Outline out) {
        blocks.refresh();
        if (balls.count() > 0) flight.outline(out);
    }
}
