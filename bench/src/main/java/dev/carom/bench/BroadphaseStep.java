package dev.carom.bench;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Every strategy on every scene. Some scenes disperse, and a fast strategy would get further into that than a slow
 * one, so the balls are put back at their start every few steps, off the clock and without allocating.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class BroadphaseStep extends StepBenchmark {
    private static final int STRETCH_STEPS = 50;

    @Param({"gas", "clusters", "sizes", "channel"})
    public String scene;

    @Param({"1000", "10000", "100000"})
    public int balls;

    @Param({"auto", "grid", "hash-grid", "multi-grid", "sweep", "tree", "brute"})
    public String broadphase;

    @Param(Worlds.ALL_CORES)
    public String threads;

    private World world;
    private double dt;
    private Start[] starts;

    private record Start(int id, double x, double y, double vx, double vy) {}

    @Setup
    public void build() {
        Scene scaled = Scene.load(scene).withBalls(balls);
        world = scaled.newWorld(builder -> builder.broadphase(broadphase).threads(Worlds.threads(threads)));
        dt = scaled.dt();
        Columns now = world.columns();
        starts = new Start[now.count()];
        for (int slot = 0; slot < starts.length; slot++) {
            starts[slot] = new Start(now.id(slot), now.x(slot), now.y(slot), now.vx(slot), now.vy(slot));
        }
    }

    @Setup(Level.Invocation)
    public void rewindIfDue() {
        if (world.steps() == 0 || world.steps() % STRETCH_STEPS != 0) return;
        Columns columns = world.columns();
        for (Start start : starts) {
            int slot = columns.slotOf(start.id());
            columns.setPosition(slot, start.x(), start.y());
            columns.setVelocity(slot, start.vx(), start.vy());
        }
        // Whatever the engine does about balls that were moved by hand is no part of a steady step.
        world.step(dt);
    }

    @Benchmark
    public void step(Work work) {
        world.step(dt);
        work.ballSteps += world.count();
    }

    @TearDown
    public void close() {
        world.close();
    }
}
