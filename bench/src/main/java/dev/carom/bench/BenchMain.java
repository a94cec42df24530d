package dev.carom.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.bench.against.ForkMain;
import dev.carom.bench.process.WorkFolder;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.VectorModule;
import dev.carom.cli.options.NumberConverters;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Locale;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine;

/** {@code carom bench}: the {@link AgainstCommand}, one of the {@link Subcommands}, or else JMH. */
public final class BenchMain {
    private BenchMain() {}

    public static void main(String[] arguments) {
        VectorModule.load();
        Locale.setDefault(Locale.ROOT);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            // Or the main thread would report the end of its forks as their failure.
            System.err.close();
            WorkFolder.abandonAll();
        }));
        System.exit(execute(System.out, System.err, arguments));
    }

    static int execute(PrintStream out, PrintStream err, String... arguments) {
        boolean against =
                Arrays.stream(arguments).anyMatch(word -> word.split("=", 2)[0].equals(AgainstCommand.OPTION));
        CommandLine commands = new CommandLine(against ? new AgainstCommand(out, err) : new Subcommands(out, err))
                .registerConverter(int.class, NumberConverters::positiveCount)
                .registerConverter(double.class, new NumberConverters.Time())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(out, true, UTF_8))
                .setParameterExceptionHandler((e, unused) -> report(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> report(e, err));
        if (against || (arguments.length > 0 && commands.getSubcommands().containsKey(arguments[0]))) {
            return commands.execute(arguments);
        }
        try {
            CommandLineOptions options = JmhArguments.parse(arguments);
            if (options.shouldHelp()) commands.usage(out);
            if (JmhRun.isQuery(options)) org.openjdk.jmh.Main.main(JmhArguments.of(arguments));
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
        if (thrown instanceof NoBenchmarksException) return JmhArguments.noMatch();
        if (thrown instanceof CommandLineOptionException || thrown instanceof CommandLine.ParameterException) {
            return Failure.badInput(thrown.getMessage() + "; see \"carom bench -h\"");
        }
        Throwable cause = thrown instanceof RunnerException ? ForkMain.rootCause(thrown) : thrown;
        boolean hasUserMessage = cause instanceof RunnerException || cause instanceof IOException;
        return hasUserMessage ? Failure.whileRunning(String.valueOf(cause.getMessage())) : Failure.of(cause);
    }
}
