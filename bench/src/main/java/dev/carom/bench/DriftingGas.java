package dev.carom.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A step of a periodic {@code gas} whose balls share a velocity, which should cost nothing. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class DriftingGas extends WorldBenchmark {
    @Param("100000")
    public int balls;

    @Param({"0", "100", "1000"})
    public String drift;

    @Setup
    public void setUp() {
        open(
                Worlds.gas(balls).with("bounds.edges", "periodic").with("fill.0.velocity", "[" + drift + ", 0]"),
                builder -> {});
    }

    @Benchmark
    public void step(Work work) {
        work.ballSteps += advance(1);
    }
}
