package dev.carom.bench;

import dev.carom.World;
import dev.carom.bench.peers.JBox2dWorld;
import org.openjdk.jmh.annotations.Benchmark;

/** A step of JBox2D, which has one thread. */
@SuppressWarnings("NullAway.Init") // Each subclass's set-up calls copy.
public abstract class JBox2dBenchmark extends StepBenchmark {
    private JBox2dWorld world;
    private double dt;
    private int count;

    /** Closes the original. */
    final void copy(World original, double dt) {
        try (original) {
            world = new JBox2dWorld(original);
            count = original.count();
        }
        this.dt = dt;
        // The first step finds every contact from nothing.
        world.step(dt);
    }

    @Benchmark
    public void step(Work work) {
        world.step(dt);
        work.ballSteps += count;
    }
}
