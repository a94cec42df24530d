package dev.carom.cli.compare;

import dev.carom.internal.util.NumberText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of every strategy on one world, in the order in which the engine lists the strategies. */
record Ranking(int balls, List<TrialResult> results) {
    static List<Ranking> bySize(List<TrialResult> results) {
        Map<Integer, List<TrialResult>> sizes = results.stream()
                .collect(Collectors.groupingBy(
                        result -> result.trial().balls(), LinkedHashMap::new, Collectors.toList()));
        return sizes.entrySet().stream()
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
        Map<String, Long> votes = measured().stream()
                .collect(Collectors.groupingBy(TrialMetrics::hash, LinkedHashMap::new, Collectors.counting()));
        return votes.entrySet().stream()
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .map(best -> best.getKey().equals(metrics.hash()))
                .orElse(true);
    }

    /** A sentence for each strategy that failed or disagrees. */
    List<String> problems() {
        List<String> problems = new ArrayList<>();
        String size = " at " + NumberText.count(balls, "ball") + ": ";
        for (TrialResult result : results) {
            String name = result.trial().broadphase();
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
