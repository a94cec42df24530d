package dev.carom.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** The fall and landing of {@code pile}: steps 1 to 900, or more for a taller one. An operation is all of them. */
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 4, time = 1)
public class PileLanding extends PileBenchmark {
    @Override
    int untimedSteps() {
        return 0;
    }

    @Benchmark
    public void steps(Work work) {
        work.ballSteps += advance(Worlds.landingSteps(balls));
    }
}
