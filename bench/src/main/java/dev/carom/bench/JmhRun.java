package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.bench.results.Provenance;
import dev.carom.bench.results.Results;
import dev.carom.cli.io.OutputValidator;
import dev.carom.cli.io.VectorModule;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.CompilerProfiler;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Optional;
import org.openjdk.jmh.util.UnCloseablePrintStream;

/** Runs the quick set or what JMH's arguments ask for, prints the summary table, and saves the results. */
final class JmhRun {
    private static final Path FOLDER = Path.of("bench-results");

    /** Hides {@code -rff} and {@code -rf} from JMH, which would overwrite the file in place. */
    private static final class OptionsWithoutResultFile extends OptionsBuilder {
        private static final long serialVersionUID = 1;

        @Override
        public Optional<String> getResult() {
            return Optional.none();
        }

        @Override
        public Optional<ResultFormatType> getResultFormat() {
            return Optional.none();
        }
    }

    private JmhRun() {}

    static boolean isQuery(CommandLineOptions options) {
        return options.shouldHelp()
                || options.shouldList()
                || options.shouldListWithParams()
                || options.shouldListProfilers()
                || options.shouldListResultFormats();
    }

    static void run(CommandLineOptions given, boolean quick, PrintStream out, PrintStream err)
            throws IOException, RunnerException {
        Provenance provenance = Provenance.current();
        Path file = namesJsonFile(given)
                ? Path.of(given.getResult().get())
                : FOLDER.resolve(provenance.date().replace(":", "") + "-" + provenance.commit() + ".json");
        if (file.startsWith(FOLDER) && Files.isWritable(Path.of("."))) Files.createDirectories(FOLDER);
        new OutputValidator().check("-rff", List.of(file), List.of(".json"));
        if (quick) err.println("Running the quick set; \"carom bench -l\" lists all benchmarks.");
        List<RunResult> runs = new ArrayList<>();
        try {
            if (quick) QuickSet.run(runs, err);
            else runSelected(given, runs, err);
        } finally {
            // A case that fails does not lose those before it.
            if (!runs.isEmpty()) report(Results.of(runs, provenance), file, out);
        }
        if (runs.isEmpty()) throw new RunnerException("no benchmark ran to its end");
    }

    private static void report(Results results, Path file, PrintStream out) throws IOException {
        try {
            results.write(file);
            out.println("Saved in " + file);
        } finally {
            out.print(results.provenance() + "\n" + SummaryTable.of(results.scores()));
        }
    }

    /** A file that was asked for in another format is left to JMH. */
    private static boolean namesJsonFile(CommandLineOptions given) {
        return given.getResult().hasValue()
                && given.getResultFormat().orElse(ResultFormatType.JSON) == ResultFormatType.JSON;
    }

    private static void runSelected(CommandLineOptions given, List<RunResult> runs, PrintStream err)
            throws IOException, RunnerException {
        OptionsBuilder options = namesJsonFile(given) ? new OptionsWithoutResultFile() : new OptionsBuilder();
        options.parent(given);
        if (given.getProfilers().isEmpty())
            options.addProfiler(GCProfiler.class).addProfiler(CompilerProfiler.class);
        if (given.getJvmArgsAppend().hasValue()) {
            // JMH would put these in place of the benchmarks' own flag.
            options.jvmArgsAppend(Stream.concat(Stream.of(VectorModule.FLAG), given.getJvmArgsAppend().get().stream())
                    .toArray(String[]::new));
        }
        if (!given.shouldFailOnError().hasValue()) options.shouldFailOnError(true);
        try (PrintStream log = given.getOutput().hasValue()
                ? new PrintStream(given.getOutput().get(), UTF_8)
                : new UnCloseablePrintStream(err, UTF_8)) {
            OutputFormat format = OutputFormatFactory.createFormatInstance(
                    log, given.verbosity().orElse(VerboseMode.NORMAL));
            Collection<RunResult> all = new Runner(options.build(), collecting(format, runs)).run();
            runs.clear();
            runs.addAll(all);
        }
    }

    /** JMH returns its results only if all succeed, but passes each to its output format. */
    private static OutputFormat collecting(OutputFormat format, List<RunResult> runs) {
        InvocationHandler listener = (proxy, method, arguments) -> {
            if (method.getName().equals("endBenchmark") && arguments[0] instanceof BenchmarkResult result) {
                runs.add(byFork(result));
            }
            return method.invoke(format, arguments);
        };
        return (OutputFormat) Proxy.newProxyInstance(
                OutputFormat.class.getClassLoader(), new Class<?>[] {OutputFormat.class}, listener);
    }

    /** The output format gets the iterations of all forks in one list. */
    private static RunResult byFork(BenchmarkResult merged) {
        List<IterationResult> iterations = List.copyOf(merged.getIterationResults());
        int each = merged.getParams().getMeasurement().getCount();
        List<BenchmarkResult> forks = new ArrayList<>();
        for (int from = 0; from < iterations.size(); from += each) {
            forks.add(new BenchmarkResult(
                    merged.getParams(), iterations.subList(from, Math.min(iterations.size(), from + each))));
        }
        return new RunResult(merged.getParams(), forks);
    }
}
