package dev.carom.bench;

import dev.carom.Snapshot;
import dev.carom.World;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The settled {@code pile}: the mean of the 300 steps after its landing. Every call takes them all, from one state. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class PileStep extends StepBenchmark {
    private static final int STEPS = 300;

    @Param({"10000", "100000"})
    public int balls;

    @Param({"1", Worlds.ALL_CORES})
    public String threads;

    private World world;
    private double dt;
    private Snapshot settled;

    @Setup
    public void build() {
        Scene scene = Worlds.pile(balls);
        world = Worlds.landed(scene, threads);
        dt = scene.dt();
        settled = world.snapshot();
    }

    @Setup(Level.Invocation)
    public void rewind() {
        world.restore(settled);
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void steps(Work work) {
        for (int step = 0; step < STEPS; step++) world.step(dt);
        work.ballSteps += (long) STEPS * balls;
    }

    @TearDown
    public void close() {
        world.close();
    }
}
