package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Locale;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine;

/** {@code carom bench}: one of the {@link Commands}, or else JMH. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(execute(System.out, System.err, arguments));
    }

    static int execute(PrintStream out, PrintStream err, String... arguments) {
        CommandLine commands = new CommandLine(new Commands(out, err))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(out, true, UTF_8))
                .setParameterExceptionHandler((e, unused) -> report(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> report(e, err));
        if (arguments.length > 0 && commands.getSubcommands().containsKey(arguments[0])) {
            return commands.execute(arguments);
        }
        try {
            CommandLineOptions options = new CommandLineOptions(arguments);
            if (options.shouldHelp()) commands.usage(out);
            if (JmhRun.onlyAsks(options)) org.openjdk.jmh.Main.main(arguments);
            else JmhRun.run(options, arguments.length == (options.getResult().hasValue() ? 2 : 0), out, err);
            return 0;
        } catch (CommandLineOptionException | RunnerException | IOException e) {
            return report(e, err);
        }
    }

    private static int report(Exception failure, PrintStream err) {
        if (failure instanceof NoBenchmarksException) {
            err.println("carom: no benchmark matches; \"carom bench -l\" lists them");
            return BAD_USAGE;
        }
        if (failure instanceof CommandLineOptionException || failure instanceof CommandLine.ParameterException) {
            err.println("carom: " + failure.getMessage() + "; see \"carom bench -h\"");
            return BAD_USAGE;
        }
        err.println("carom: " + describe(failure instanceof RunnerException ? rootCause(failure) : failure));
        return FAILED;
    }

    /** JMH carries what a benchmark threw as a cause, or as a suppressed exception of one. */
    private static Throwable rootCause(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) return rootCause(thrown.getSuppressed()[0]);
        return thrown.getCause() != null ? rootCause(thrown.getCause()) : thrown;
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) return "out of memory; allow more with JAVA_OPTS=-Xmx<size>";
        return thrown.getMessage() != null ? thrown.getMessage() : thrown.toString();
    }
}
