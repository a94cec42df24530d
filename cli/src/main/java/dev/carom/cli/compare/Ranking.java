package dev.carom.cli.compare;

import dev.carom.internal.util.NumberText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of every strategy on one world, in the order in which the engine lists the strategies. */
record Ranking(int balls, List<TrialResult> results) {
    static List<Ranking> bySize(List<TrialResult> results) {
        return results.stream()
                .collect(Collectors.groupingBy(TrialResult::balls, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(size -> new Ranking(size.getKey(), size.getValue()))
                .toList();
    }

    /** Fastest first. */
    List<TrialResult> ranked(TilingMode mode) {
        return results.stream()
                .sorted(Comparator.comparingDouble(result -> result.in(mode).cost()))
                .toList();
    }

    List<TrialMetrics> measured() {
        return results.stream()
                .flatMap(result ->
                        Stream.of(result.tiled().metrics(), result.alone().metrics()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether these figures have the commonest hash. A tie goes to the earlier strategy, so to a built-in one. */
    boolean agrees(TrialMetrics metrics) {
        List<String> hashes = measured().stream().map(TrialMetrics::hash).toList();
        return metrics.hash()
                .equals(Collections.max(hashes, Comparator.comparingInt(hash -> Collections.frequency(hashes, hash))));
    }

    /** A sentence for each strategy that failed or disagrees. */
    List<String> problems() {
        List<String> problems = new ArrayList<>();
        String size = " at " + NumberText.count(balls, "ball") + ": ";
        for (TrialResult result : results) {
            String name = result.broadphase();
            for (TilingMode mode : TilingMode.values()) {
                TrialOutcome outcome = result.in(mode);
                if (outcome.failed() != null) {
                    problems.add(name + " failed" + size + outcome.failed());
                    break;
                } else if (outcome.metrics() != null && !agrees(outcome.metrics())) {
                    problems.add("hashes differ" + size + name + " disagrees with the rest, so it misses some pairs");
                    break;
                }
            }
        }
        return problems;
    }
}
