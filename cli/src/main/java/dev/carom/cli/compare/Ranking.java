package dev.carom.cli.compare;

import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.internal.util.NumberText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The results of every strategy on one world, in the order in which the engine lists the strategies. */
record Ranking(int balls, List<TrialResult> results) {
    static Collection<Ranking> bySize(List<TrialResult> results) {
        Map<Integer, Ranking> sizes = new LinkedHashMap<>();
        for (TrialResult result : results) {
            Ranking size =
                    sizes.computeIfAbsent(result.trial().balls(), balls -> new Ranking(balls, new ArrayList<>()));
            size.results.add(result);
        }
        return sizes.values();
    }

    /** Fastest first. */
    List<TrialResult> ranked(TilingMode mode) {
        return results.stream()
                .filter(result -> result.trial().mode() == mode)
                .sorted(Comparator.comparingDouble(TrialResult::cost))
                .toList();
    }

    List<TrialMetrics> measured() {
        return results.stream()
                .map(TrialResult::metrics)
                .filter(Objects::nonNull)
                .toList();
    }

    /** A sentence for each strategy that failed or disagrees. */
    Collection<String> problems() {
        Map<String, String> problems = new LinkedHashMap<>();
        String size = " at " + NumberText.count(balls, "ball") + ": ";
        for (TrialResult result : results) {
            String name = result.broadphase();
            if (result.failed() != null) problems.putIfAbsent(name, name + " failed" + size + result.failed());
            if (result.agrees()) continue;
            problems.putIfAbsent(
                    name,
                    "hashes differ" + size + name + " disagrees with " + Trial.REFERENCE + ", so it misses some pairs");
        }
        return problems.values();
    }
}
