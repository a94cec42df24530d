package dev.carom.bench.against;

import dev.carom.bench.results.Score;
import dev.carom.cli.io.Failure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.Options;

/** A benchmark's method, by its full name, with one value for each parameter. */
record BenchmarkCase(String method, Map<String, String> parameters) {
    /** Every combination of the values that were given, or else of the benchmark's own. */
    static List<BenchmarkCase> allOf(BenchmarkListEntry benchmark, Options given) {
        List<BenchmarkCase> cases = List.of(new BenchmarkCase(benchmark.getUsername(), Map.of()));
        for (Map.Entry<String, String[]> parameter :
                benchmark.getParams().orElse(Map.of()).entrySet()) {
            Collection<String> values = given.getParameter(parameter.getKey()).orElse(List.of(parameter.getValue()));
            List<BenchmarkCase> longer = new ArrayList<>();
            for (BenchmarkCase shorter : cases) {
                for (String value : values) longer.add(shorter.with(parameter.getKey(), value));
            }
            cases = longer;
        }
        return cases;
    }

    BenchmarkCase with(String key, String value) {
        Map<String, String> more = new TreeMap<>(parameters);
        more.put(key, value);
        return new BenchmarkCase(method, more);
    }

    String name() {
        return new Score(Score.classOf(method), parameters, Map.of()).name();
    }

    /** Refuses a build that lacks the benchmark, or that would ignore one of the parameters. */
    BenchmarkListEntry in(Build build) {
        BenchmarkListEntry found = build.benchmarks().stream()
                .filter(benchmark -> benchmark.getUsername().equals(method))
                .findFirst()
                .orElseThrow(() -> Failure.badInput(build.name() + " has no benchmark " + method));
        for (String key : parameters.keySet()) {
            if (found.getParams().orElse(Map.of()).containsKey(key)) continue;
            throw Failure.badInput("in " + build.name() + ", " + Score.classOf(method) + " has no parameter " + key);
        }
        return found;
    }
}
