package dev.carom.bench.peers;

import java.io.IOException;
import java.util.List;

/** An engine on some number of threads. */
interface EngineRunner {
    /** What the timed steps of a heat took, and the balls after them. */
    record Timing(double nanos, List<BallState> end) {}

    String name();

    int threads();

    Timing run(Workload workload) throws IOException;
}
