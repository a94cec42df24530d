package dev.carom.bench;

import dev.carom.World;
import dev.carom.bench.peers.JBox2dWorld;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** JBox2D on the very pile of {@link PileStep}. Carom lands it, since JBox2D would take minutes. It has one thread. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class JBox2dPileStep extends StepBenchmark {
    @Param({"10000", "100000"})
    public int balls;

    private JBox2dWorld pile;
    private double dt;

    @Setup
    public void build() {
        Scene scene = Worlds.pile(balls);
        try (World world = Worlds.landed(scene, Worlds.ALL_CORES)) {
            pile = JBox2dWorld.resting(world);
        }
        dt = scene.dt();
        // The first step finds every contact from nothing.
        pile.step(dt);
    }

    @Benchmark
    public void step(Work work) {
        pile.step(dt);
        work.ballSteps += balls;
    }
}
