package dev.carom.bench.peers;

import java.io.IOException;
import java.util.List;

/** Runs workloads in one engine, on some number of threads. */
interface EngineRunner {
    /** How long the timed steps took, and the balls after them. */
    record Timing(double nanos, List<BallState> end) {}

    String name();

    int threads();

    /** Follows the note that it did not run. */
    default String needs() {
        return "";
    }

    Timing run(Workload workload) throws IOException;
}
