package dev.carom.cli.compare;

import dev.carom.cli.io.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of every strategy on one world, in the order in which the engine lists the strategies. */
record Standings(int balls, List<Result> results) {
    static List<Standings> bySize(List<Result> results) {
        Map<Integer, List<Result>> sizes = results.stream()
                .collect(Collectors.groupingBy(
                        result -> result.trial().balls(), LinkedHashMap::new, Collectors.toList()));
        return sizes.entrySet().stream()
                .map(size -> new Standings(size.getKey(), size.getValue()))
                .toList();
    }

    /** Fastest first. */
    List<Result> ranked(Mode mode) {
        return results.stream()
                .sorted(Comparator.comparingDouble(result -> result.in(mode).cost()))
                .toList();
    }

    List<Figures> measured() {
        return results.stream()
                .flatMap(result ->
                        Stream.of(result.tiled().figures(), result.alone().figures()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether these figures have the commonest hash. A tie goes to the earlier strategy, so to a built-in one. */
    boolean agrees(Figures figures) {
        Map<String, Long> votes = measured().stream()
                .collect(Collectors.groupingBy(Figures::hash, LinkedHashMap::new, Collectors.counting()));
        return votes.entrySet().stream()
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .map(best -> best.getKey().equals(figures.hash()))
                .orElse(true);
    }

    /** A sentence for each strategy that failed or disagrees. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        String size = " at " + Text.count(balls, "ball") + ": ";
        for (Result result : results) {
            String name = result.trial().broadphase();
            for (Mode mode : Mode.values()) {
                Outcome outcome = result.in(mode);
                if (outcome.failed() != null) {
                    faults.add(name + " failed" + size + outcome.failed());
                    break;
                } else if (outcome.figures() != null && !agrees(outcome.figures())) {
                    faults.add("hashes differ" + size + name + " disagrees with the rest, so it misses some pairs");
                    break;
                }
            }
        }
        return faults;
    }
}
