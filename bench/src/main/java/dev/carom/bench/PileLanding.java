package dev.carom.bench;

import dev.carom.Snapshot;
import dev.carom.World;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The fall and landing of {@code pile}: steps 1 to 900, or more for a taller one. An operation is all of them. */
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
    public void steps(Work work) {
        for (int step = 0; step < Worlds.landingSteps(balls); step++) world.step(dt);
        work.ballSteps += (long) Worlds.landingSteps(balls) * balls;
    }

    @TearDown
    public void close() {
        world.close();
    }
}
