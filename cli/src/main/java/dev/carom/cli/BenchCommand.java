package dev.carom.cli;

import dev.carom.cli.io.Failure;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** The entry of {@code bench} in the help. The launcher starts another jar for it, which alone has JMH and peers. */
@Command(
        name = "bench",
        description = "Runs the JMH benchmarks; with no argument, a quick set.",
        footer = {"  carom bench", "  carom bench -l", "  carom bench GasStep -p balls=1000000"})
final class BenchCommand implements Runnable {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public void run() {
        throw Failure.badInput("the benchmarks are built from Carom's sources; in their folder, run: ./carom bench "
                + String.join(" ", arguments));
    }
}
