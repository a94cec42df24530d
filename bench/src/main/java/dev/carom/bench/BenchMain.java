package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.cli.io.Failure;
import dev.carom.cli.io.VectorModule;
import dev.carom.cli.options.NumberConverters;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Locale;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine;

/** {@code carom bench}: one of the {@link Subcommands}, or else JMH. */
public final class BenchMain {
    private BenchMain() {}

    public static void main(String[] arguments) {
        VectorModule.load();
        Locale.setDefault(Locale.ROOT);
        System.exit(execute(System.out, System.err, arguments));
    }

    static int execute(PrintStream out, PrintStream err, String... arguments) {
        CommandLine commands = new CommandLine(new Subcommands(out, err))
                .registerConverter(int.class, NumberConverters::positiveCount)
                .registerConverter(double.class, new NumberConverters.Time())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(out, true, UTF_8))
                .setParameterExceptionHandler((e, unused) -> report(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> report(e, err));
        if (arguments.length > 0 && commands.getSubcommands().containsKey(arguments[0])) {
            return commands.execute(arguments);
        }
        try {
            String[] forJmh = JmhArguments.of(arguments);
            CommandLineOptions options = new CommandLineOptions(forJmh);
            if (options.shouldHelp()) commands.usage(out);
            if (JmhRun.isQuery(options)) org.openjdk.jmh.Main.main(forJmh);
            else JmhRun.run(options, arguments.length == (options.getResult().hasValue() ? 2 : 0), out, err);
            return 0;
        } catch (CommandLineOptionException | RunnerException | IOException | Failure e) {
            return report(e, err);
        }
    }

    private static int report(Exception thrown, PrintStream err) {
        Failure failure = explain(thrown);
        err.println("carom: " + failure.getMessage());
        return failure.status();
    }

    private static Failure explain(Exception thrown) {
        if (thrown instanceof NoBenchmarksException) {
            return Failure.badInput("no benchmark matches; \"carom bench -l\" lists them");
        }
        if (thrown instanceof CommandLineOptionException || thrown instanceof CommandLine.ParameterException) {
            return Failure.badInput(thrown.getMessage() + "; see \"carom bench -h\"");
        }
        Throwable cause = thrown instanceof RunnerException ? rootCause(thrown) : thrown;
        boolean hasUserMessage = cause instanceof RunnerException || cause instanceof IOException;
        return hasUserMessage ? Failure.whileRunning(String.valueOf(cause.getMessage())) : Failure.of(cause);
    }

    /** JMH carries what a benchmark threw as a cause, or as a suppressed exception of one. */
    private static Throwable rootCause(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) return rootCause(thrown.getSuppressed()[0]);
        return thrown.getCause() != null ? rootCause(thrown.getCause()) : thrown;
    }
}
