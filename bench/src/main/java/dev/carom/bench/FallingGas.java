package dev.carom.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A second of {@code gas} under gravity: as it starts to fall, or from t = 2, with a hot, dense layer on the floor. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class FallingGas extends RewoundBenchmark {
    private static final int STEPS = 60;

    @Param("100000")
    public int balls;

    @Param({"falling", "landing"})
    public String phase;

    @Setup
    public void setUp() {
        open(Worlds.gas(balls).with("gravity", "[0, -10]"), builder -> {});
        advance(phase.equals("falling") ? 0 : 120);
        markStart();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void steps(Work work) {
        work.ballSteps += advance(STEPS);
    }
}
