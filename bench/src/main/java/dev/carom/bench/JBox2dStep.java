package dev.carom.bench;

import dev.carom.World;
import dev.carom.bench.peers.JBox2dWorld;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** JBox2D on the very balls of {@link GasStep}. It has one thread. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class JBox2dStep extends StepBenchmark {
    @Param({"100", "1000", "10000", "100000"})
    public int balls;

    @Param("0.3")
    public String packing;

    private JBox2dWorld gas;
    private double dt;

    @Setup
    public void build() {
        Scene scene = Worlds.gas(balls, packing);
        try (World world = scene.newWorld()) {
            gas = JBox2dWorld.elastic(world);
        }
        dt = scene.dt();
        // The first step finds every contact from nothing.
        gas.step(dt);
    }

    @Benchmark
    public void step(Work work) {
        gas.step(dt);
        work.ballSteps += balls;
    }
}
