package dev.carom.bench;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of a step of {@code gas}. Once it has settled a gas is steady, so one world serves all iterations. */
public class GasStep extends WorldBenchmark {
    @Param({"100", "1000", "10000", "100000", "1000000", "4000000"})
    public int balls;

    @Param({"0.1", "0.3", "0.7"})
    public String packing;

    @Param({"1", Worlds.ALL_CORES})
    public String threads;

    @Param({"on", "off"})
    public String simd;

    /** Has JMH report the time for each collision of two balls. */
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    @State(Scope.Thread)
    public static class CollisionCounter {
        public long collisions;
    }

    @Setup
    public void setUp() {
        open(
                Worlds.gas(balls, packing),
                builder -> builder.threads(Worlds.threads(threads)).simd(Worlds.simd(simd)));
        advance(settlingSteps(Double.parseDouble(packing)));
    }

    /** A dense gas starts with too many collisions: by 25% at a packing of 0.7, and by 4% at 0.6. */
    private static int settlingSteps(double packing) {
        return packing > 0.6 ? 300 : packing > 0.3 ? 40 : 0;
    }

    @Benchmark
    public void step(Work work, CollisionCounter counter, VectorCheck unused) {
        long before = world.collisions();
        work.ballSteps += advance(1);
        counter.collisions += world.collisions() - before;
    }
}
