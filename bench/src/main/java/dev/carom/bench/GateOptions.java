package dev.carom.bench;

import dev.carom.bench.results.Comparison;
import java.io.IOException;
import java.io.PrintStream;
import picocli.CommandLine.Option;

/** How a comparison is judged and printed. */
final class GateOptions {
    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            description = "Exits with 1 if a row is surely slower by more than this. Default: 5.")
    double percent = 5;

    @Option(names = "--json", description = "Prints the comparison as one JSON object.")
    boolean json;

    double threshold() {
        return 1 + percent / 100;
    }

    /** Returns the exit status. */
    int report(Comparison comparison, PrintStream out) throws IOException {
        out.print(json ? comparison.json() : comparison.text());
        return comparison.slower() > 0 ? 1 : 0;
    }
}
