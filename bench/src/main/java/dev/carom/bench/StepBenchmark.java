package dev.carom.bench;

import dev.carom.cli.io.VectorModule;
import dev.carom.internal.util.VectorSupport;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** JMH's default settings for every benchmark, and the counter of ball-steps. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = VectorModule.FLAG)
@State(Scope.Thread)
public abstract class StepBenchmark {
    static {
        // Each of JMH's forks is a new JVM.
        VectorModule.load();
        // JMH's own warm-up compiles the kernels.
        VectorSupport.useAtOnce();
    }

    /** JMH resets the count before each iteration, and reports the time for each ball-step as {@code ballSteps}. */
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    @State(Scope.Thread)
    public static class Work {
        public long ballSteps;
    }

    /** For a benchmark with the parameter {@code simd}: only its own JVM can tell whether {@code on} could be had. */
    @AuxCounters(AuxCounters.Type.EVENTS)
    @State(Scope.Thread)
    public static class VectorCheck {
        public long noVectors() {
            return VectorSupport.isAvailable() ? 0 : 1;
        }
    }
}
