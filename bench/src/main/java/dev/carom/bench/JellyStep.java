package dev.carom.bench;

import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Two seconds of {@code jelly}, with three springs a ball: as it falls, from t = 2, or as it lands, from t = 13. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class JellyStep extends RewoundBenchmark {
    private static final int STEPS = 120;

    @Param("10000")
    public int balls;

    @Param({"falling", "landing"})
    public String phase;

    @Setup
    public void setUp() {
        open(Scene.load("jelly").withBalls(balls), builder -> {});
        advance(phase.equals("falling") ? 120 : 780);
        markStart();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void steps(Work work) {
        work.ballSteps += advance(STEPS);
    }
}
