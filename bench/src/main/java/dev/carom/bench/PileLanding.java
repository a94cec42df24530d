package dev.carom.bench;

import dev.carom.Snapshot;
import dev.carom.World;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The fall and landing of {@code pile}: the mean of steps 1 to 900. Every call takes all of them, from the start. */
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class PileLanding extends StepBenchmark {
    @Param({"10000", "100000"})
    public int balls;

    @Param({"1", Worlds.ALL_CORES})
    public String threads;

    private World world;
    private double dt;
    private Snapshot start;

    @Setup
    public void build() {
        Scene scene = Worlds.pile(balls);
        world = scene.newWorld(builder -> builder.threads(Worlds.threads(threads)));
        dt = scene.dt();
        start = world.snapshot();
    }

    @Setup(Level.Invocation)
    public void rewind() {
        world.restore(start);
    }

    @Benchmark
    @OperationsPerInvocation(Worlds.LANDING_STEPS)
    public void steps(Work work) {
        for (int step = 0; step < Worlds.LANDING_STEPS; step++) world.step(dt);
        work.ballSteps += (long) Worlds.LANDING_STEPS * balls;
    }

    @TearDown
    public void close() {
        world.close();
    }
}
