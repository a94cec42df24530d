package dev.carom.bench.peers;

import java.io.IOException;
import java.util.List;

/** An engine on some number of threads. */
interface Contender {
    /** What the timed steps of a heat took, and the balls after them. */
    record Lap(double nanos, List<Disc> end) {}

    String name();

    int threads();

    Lap run(Heat heat) throws IOException;
}
