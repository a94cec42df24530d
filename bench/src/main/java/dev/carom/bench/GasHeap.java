package dev.carom.bench;

import dev.carom.World;
import dev.carom.cli.io.LiveHeap;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The live heap of a running {@code gas}: the counter {@code liveBytes} over {@code liveBalls}. Ignore its time. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class GasHeap extends StepBenchmark {
    /** Enough for every buffer to reach its working size, those for sorting included. */
    private static final int STEPS = 70;

    @Param({"100000", "1000000"})
    public int balls;

    /** JMH adds these up over iterations, which leaves their quotient as it is. */
    @AuxCounters(AuxCounters.Type.EVENTS)
    @State(Scope.Thread)
    public static class HeapCounters {
        public long liveBytes;
        public long liveBalls;
    }

    @Benchmark
    public void live(HeapCounters heap) {
        // Only what is freed with the world counts, not the classes and caches that it loaded.
        heap.liveBytes = heapWithWorld() - LiveHeap.bytes();
        heap.liveBalls = balls;
    }

    private long heapWithWorld() {
        Scene scene = Worlds.gas(balls);
        try (World world = scene.newWorld()) {
            for (int step = 0; step < STEPS; step++) world.step(scene.dt());
            return LiveHeap.bytes();
        }
    }
}
