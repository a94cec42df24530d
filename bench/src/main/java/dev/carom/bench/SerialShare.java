package dev.carom.bench;

import dev.carom.internal.Internals;
import dev.carom.internal.threads.Workers;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The share of the work in a step of {@code gas} that is not handed to the threads: serial over total nanos. */
public class SerialShare extends WorldBenchmark {
    private static final int THREADS = 2;

    @Param("1000000")
    public int balls;

    /** JMH adds these up over iterations, which leaves their quotient as it is. */
    @AuxCounters(AuxCounters.Type.EVENTS)
    @State(Scope.Thread)
    public static class WorkCounters {
        public long serialNanos;
        public long totalNanos;
    }

    @Setup
    public void setUp() {
        open(Worlds.gas(balls), builder -> builder.threads(THREADS));
    }

    @Benchmark
    public void step(Work work, WorkCounters counters) {
        Workers workers = Internals.engine(world).step.workers;
        long start = System.nanoTime();
        long sharedBefore = workers.sharedNanos;
        work.ballSteps += advance(1);
        long shared = workers.sharedNanos - sharedBefore;
        long serial = System.nanoTime() - start - shared;
        counters.serialNanos += serial;
        counters.totalNanos += serial + THREADS * shared;
    }
}
