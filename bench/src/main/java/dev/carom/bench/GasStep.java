package dev.carom.bench;

import dev.carom.World;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The cost of a step of {@code gas}. A gas is steady, so one world serves all iterations. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class GasStep extends StepBenchmark {
    @Param({"100", "1000", "10000", "100000", "1000000", "4000000"})
    public int balls;

    @Param({"0.1", "0.3", "0.7"})
    public String packing;

    @Param({"1", Worlds.ALL_CORES})
    public String threads;

    @Param({"on", "off"})
    public String simd;

    private World world;
    private double dt;

    /** Has JMH report the time for each collision of two balls. */
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    @State(Scope.Thread)
    public static class Impacts {
        public long collisions;

        @Setup(Level.Iteration)
        public void clear() {
            collisions = 0;
        }
    }

    @Setup
    public void build() {
        Scene scene = Worlds.gas(balls, packing);
        world = scene.newWorld(
                builder -> builder.threads(Worlds.threads(threads)).simd(Worlds.simd(simd)));
        dt = scene.dt();
    }

    @Benchmark
    public void step(Work work, Impacts impacts) {
        long before = world.collisions();
        world.step(dt);
        impacts.collisions += world.collisions() - before;
        work.ballSteps += balls;
    }

    @TearDown
    public void close() {
        world.close();
    }
}
