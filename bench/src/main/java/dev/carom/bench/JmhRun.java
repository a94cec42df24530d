package dev.carom.bench;

import dev.carom.World;
import dev.carom.bench.results.Origin;
import dev.carom.bench.results.Results;
import dev.carom.cli.io.OutputFile;
import dev.carom.cli.io.Outputs;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the quick set or what JMH's arguments ask for, prints the closing table, and saves the results. */
final class JmhRun {
    private static final Path FOLDER = Path.of("bench-results");
    private static final List<String> ANY_NAME = List.of("");

    private JmhRun() {}

    static boolean onlyAsks(CommandLineOptions options) {
        return options.shouldHelp()
                || options.shouldList()
                || options.shouldListWithParams()
                || options.shouldListProfilers()
                || options.shouldListResultFormats();
    }

    static void run(CommandLineOptions given, boolean quick, PrintStream out, PrintStream err)
            throws IOException, RunnerException {
        Origin origin = Origin.here();
        Path file = namedFile(given)
                .orElse(FOLDER.resolve(origin.date().replace(":", "") + "-" + origin.commit() + ".json"));
        if (file.startsWith(FOLDER) && Files.isWritable(Path.of("."))) Files.createDirectories(FOLDER);
        OutputFile saved = Outputs.withoutScene().add("-rff", file, ANY_NAME);
        if (quick) err.println("Running the quick set; \"carom bench -l\" lists all benchmarks.");
        Collection<RunResult> runs = quick ? QuickSet.run(err) : runAsAsked(given);
        if (runs.isEmpty()) throw new RunnerException("no benchmark ran to its end");
        Results results = Results.of(runs, origin);
        out.print(ClosingTable.of(results.scores()) + "\n" + origin + vectorWarning() + "\n");
        saved.write(results::write);
        out.println("Saved in " + file);
    }

    /** A file that was asked for in another format is left to JMH. */
    private static Optional<Path> namedFile(CommandLineOptions given) {
        boolean json = given.getResultFormat().orElse(ResultFormatType.JSON) == ResultFormatType.JSON;
        return json && given.getResult().hasValue()
                ? Optional.of(Path.of(given.getResult().get()))
                : Optional.empty();
    }

    private static Collection<RunResult> runAsAsked(CommandLineOptions given) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given);
        if (given.getProfilers().isEmpty()) options.addProfiler(GCProfiler.class);
        if (!given.shouldFailOnError().hasValue()) options.shouldFailOnError(true);
        return new Runner(options.build()).run();
    }

    private static String vectorWarning() {
        try (World world = World.builder().build()) {
            return world.simd() ? "" : "; this JVM has no vector path, so simd=on may have run without it";
        }
    }
}
