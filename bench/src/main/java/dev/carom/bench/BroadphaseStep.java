package dev.carom.bench;

import dev.carom.Columns;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Every strategy on every scene. Some scenes disperse, and a fast strategy would get further into that than a slow
 * one, so the balls are put back at their start every few steps, untimed and without allocating.
 */
public class BroadphaseStep extends WorldBenchmark {
    private static final int REWIND_INTERVAL = 50;

    @Param({"gas", "clusters", "sizes", "channel"})
    public String scene;

    @Param({"1000", "10000", "100000"})
    public int balls;

    @Param({"auto", "grid", "hash-grid", "multi-grid", "sweep", "tree", "brute"})
    public String broadphase;

    @Param(Worlds.ALL_CORES)
    public String threads;

    private Start[] starts;

    private record Start(int id, double x, double y, double vx, double vy) {}

    @Setup
    public void setUp() {
        open(
                Scene.load(scene).withBalls(balls),
                builder -> builder.broadphase(broadphase).threads(Worlds.threads(threads)));
        Columns columns = world.columns();
        starts = new Start[columns.count()];
        for (int slot = 0; slot < starts.length; slot++) {
            starts[slot] =
                    new Start(columns.id(slot), columns.x(slot), columns.y(slot), columns.vx(slot), columns.vy(slot));
        }
    }

    @Setup(Level.Invocation)
    public void rewindIfDue() {
        if (world.steps() == 0 || world.steps() % REWIND_INTERVAL != 0) return;
        if (world.count() != starts.length) {
            // The scene adds or removes balls, which only a new world undoes.
            close();
            setUp();
        }
        Columns columns = world.columns();
        for (Start start : starts) {
            int slot = columns.slotOf(start.id());
            columns.setPosition(slot, start.x(), start.y());
            columns.setVelocity(slot, start.vx(), start.vy());
        }
        // The first step after an edit does extra work, so it is not timed.
        world.step(dt);
    }

    @Benchmark
    public void step(Work work) {
        work.ballSteps += advance(1);
    }
}
