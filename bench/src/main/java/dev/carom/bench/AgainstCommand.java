package dev.carom.bench;

import dev.carom.bench.against.Build;
import dev.carom.bench.against.ForkPairs;
import dev.carom.bench.results.Change;
import dev.carom.bench.results.Comparison;
import dev.carom.bench.results.Provenance;
import dev.carom.cli.io.Failure;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

@Command(
        name = "carom bench",
        customSynopsis = "carom bench --against REV [--threshold PERCENT] [--json] [JMH arguments]",
        description =
                "Builds that commit outside the working tree, lets both builds' forks take turns, and compares them.")
final class AgainstCommand implements Callable<Integer> {
    static final String OPTION = "--against";

    /** If no benchmark is named, {@link GasStep} runs with those of these that are not given. */
    private static final Map<String, String> DEFAULT_ROW =
            Map.of("balls", "100k", "packing", "0.3", "threads", "all", "simd", "on");

    /** JMH's options that have a meaning here. Each takes one value. */
    private static final List<String> JMH_OPTIONS =
            List.of("-p", "-e", "-f", "-i", "-r", "-wi", "-w", "-jvmArgs", "-jvmArgsAppend", "-jvmArgsPrepend");

    private final PrintStream out;
    private final PrintStream err;

    @Option(names = OPTION, paramLabel = "REV", required = true, description = "A commit, branch or tag.")
    String revision = "";

    @Mixin
    GateOptions gate = new GateOptions();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @Unmatched
    List<String> forJmh = new ArrayList<>();

    AgainstCommand(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() throws IOException, CommandLineOptionException {
        CommandLineOptions options = jmhOptions();
        Provenance here = Provenance.current();
        String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        if (cache.isEmpty()) cache = System.getProperty("user.home") + "/.cache";
        Build before = Build.of(revision, Provenance.sources(), Path.of(cache, "carom"), err);
        List<Change> changes = new ForkPairs(before, Build.workingTree(), options, gate.threshold(), err)
                .compare(JmhArguments.selected(options));
        return gate.report(new Comparison(before.name(), here.toString(), changes, List.of()), out);
    }

    private CommandLineOptions jmhOptions() throws CommandLineOptionException {
        for (int i = 0; i < forJmh.size(); i++) {
            String word = forJmh.get(i);
            boolean isValue = i > 0 && JMH_OPTIONS.contains(forJmh.get(i - 1));
            if (isValue || !word.startsWith("-") || JMH_OPTIONS.contains(word.split("=", 2)[0])) continue;
            throw Failure.badInput(OPTION + " does not take " + word + "; of JMH's options it takes "
                    + String.join(", ", JMH_OPTIONS));
        }
        CommandLineOptions options = withDefaultRow(forJmh);
        if (options.getForkCount().orElse(1) == 0) throw Failure.badInput(OPTION + " needs forks, but -f is 0");
        if (JmhArguments.selected(options).isEmpty()) throw JmhArguments.noMatch();
        return options;
    }

    static CommandLineOptions withDefaultRow(List<String> given) throws CommandLineOptionException {
        CommandLineOptions options = JmhArguments.parse(given.toArray(String[]::new));
        if (!options.getIncludes().isEmpty() || !options.getExcludes().isEmpty()) return options;
        List<String> words = new ArrayList<>(List.of("GasStep"));
        words.addAll(given);
        DEFAULT_ROW.forEach((key, value) -> {
            if (!options.getParameter(key).hasValue()) words.addAll(List.of("-p", key + "=" + value));
        });
        return JmhArguments.parse(words.toArray(String[]::new));
    }
}
