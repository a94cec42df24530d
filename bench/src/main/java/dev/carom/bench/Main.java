package dev.carom.bench;

import dev.carom.World;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** {@code carom bench}: the quick set, or JMH with the given arguments; then the closing table. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Locale.setDefault(Locale.ROOT);
        System.exit(execute(System.out, System.err, arguments));
    }

    static int execute(PrintStream out, PrintStream err, String... arguments) throws IOException {
        try {
            CommandLineOptions options = new CommandLineOptions(arguments);
            if (onlyAsks(options)) {
                org.openjdk.jmh.Main.main(arguments);
                return 0;
            }
            if (arguments.length == 0) err.println("Running the quick set; \"carom bench -l\" lists all benchmarks.");
            List<Score> scores = arguments.length == 0 ? QuickSet.run(err) : run(options);
            out.print(ClosingTable.of(scores) + "\n" + platform() + "\n");
            out.flush();
            return 0;
        } catch (CommandLineOptionException e) {
            err.println("carom: " + e.getMessage() + "; see \"carom bench -h\"");
            return BAD_USAGE;
        } catch (NoBenchmarksException e) {
            err.println("carom: no benchmark matches; \"carom bench -l\" lists them");
            return BAD_USAGE;
        } catch (RunnerException e) {
            err.println("carom: " + rootCause(e));
            return FAILED;
        }
    }

    private static boolean onlyAsks(CommandLineOptions options) {
        return options.shouldHelp()
                || options.shouldList()
                || options.shouldListWithParams()
                || options.shouldListProfilers()
                || options.shouldListResultFormats();
    }

    private static List<Score> run(CommandLineOptions given) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given);
        if (given.getProfilers().isEmpty()) options.addProfiler(GCProfiler.class);
        if (!given.shouldFailOnError().hasValue()) options.shouldFailOnError(true);
        return new Runner(options.build()).run().stream().map(Score::of).toList();
    }

    /** JMH carries what a benchmark threw as a cause, or as a suppressed exception of one. */
    private static String rootCause(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) return rootCause(thrown.getSuppressed()[0]);
        if (thrown.getCause() != null) return rootCause(thrown.getCause());
        if (thrown instanceof OutOfMemoryError) return "out of memory; allow more with JAVA_OPTS=-Xmx<size>";
        return thrown.getMessage() != null ? thrown.getMessage() : thrown.toString();
    }

    private static String platform() {
        try (World world = World.builder().build()) {
            return "Java " + Runtime.version() + ", " + Worlds.threads(Worlds.ALL_CORES) + " cores"
                    + (world.simd() ? "" : "; this JVM has no vector path, so simd=on may have run without it");
        }
    }
}
