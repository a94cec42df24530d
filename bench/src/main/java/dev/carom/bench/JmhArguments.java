package dev.carom.bench;

import dev.carom.cli.io.Failure;
import dev.carom.cli.options.NumberConverters;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.TypeConversionException;

/** Lets JMH's arguments be written as the other commands' are, and refuses a parameter that JMH would ignore. */
final class JmhArguments {
    private static final OutputFormat SILENT = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);

    private JmhArguments() {}

    static CommandLineOptions parse(String[] given) throws CommandLineOptionException {
        CommandLineOptions options = new CommandLineOptions(of(given));
        Set<BenchmarkListEntry> selected = selected(options);
        Set<String> usable = parametersOf(selected);
        for (String name : parametersOf(all())) {
            if (selected.isEmpty()
                    || usable.contains(name)
                    || !options.getParameter(name).hasValue()) continue;
            throw Failure.badInput(
                    "no benchmark that you chose has the parameter " + name + "; use " + String.join(", ", usable));
        }
        return options;
    }

    static Set<BenchmarkListEntry> selected(Options options) {
        return BenchmarkList.defaultList().find(SILENT, options.getIncludes(), options.getExcludes());
    }

    static Failure noMatch() {
        return Failure.badInput("no benchmark matches; \"carom bench -l\" lists them");
    }

    static String[] of(String[] given) {
        String[] arguments = given.clone();
        for (int i = 0; i < given.length; i++) {
            if (given[i].equals("--help")) arguments[i] = "-h";
            else if (given[i].startsWith("-p=")) arguments[i] = "-p=" + parameter(given[i].substring("-p=".length()));
            else if (i > 0 && given[i - 1].equals("-p")) arguments[i] = parameter(given[i]);
        }
        return arguments;
    }

    private static String parameter(String setting) {
        String[] parts = setting.split("=", 2);
        Set<String> known = parametersOf(all());
        if (!known.contains(parts[0])) {
            throw Failure.badInput("no benchmark has the parameter " + parts[0] + "; use " + String.join(", ", known));
        }
        if (parts.length < 2 || !parts[0].equals("balls")) return setting;
        try {
            return Arrays.stream(parts[1].split(",", -1))
                    .map(count -> Integer.toString(NumberConverters.positiveCount(count)))
                    .collect(Collectors.joining(",", "balls=", ""));
        } catch (TypeConversionException e) {
            throw Failure.badInput("-p balls: " + e.getMessage());
        }
    }

    private static Set<BenchmarkListEntry> all() {
        return BenchmarkList.defaultList().getAll(SILENT, List.of());
    }

    private static Set<String> parametersOf(Set<BenchmarkListEntry> benchmarks) {
        Set<String> names = new TreeSet<>();
        for (BenchmarkListEntry benchmark : benchmarks) {
            names.addAll(benchmark.getParams().orElse(Map.of()).keySet());
        }
        return names;
    }
}
