package dev.carom.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The settled {@code pile}, kept awake: the mean of the 300 steps after its landing. Every call takes them all. */
public class PileStep extends PileBenchmark {
    private static final int STEPS = 300;

    @Override
    int untimedSteps() {
        return Worlds.landingSteps(balls);
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void steps(Work work) {
        work.ballSteps += advance(STEPS);
    }
}
