package dev.carom.cli.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.cli.options.StepPlan;
import dev.carom.cli.options.WorldConfig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextReportTest {
    private final List<TrialResult> results = new ArrayList<>();

    private void add(String name, double nanos, boolean steady) {
        WorldConfig config = new WorldConfig("gas", List.of(), null, null, true, name);
        TrialMetrics metrics = new TrialMetrics(nanos, 0, steady, 1, 1, 1, 1, "h", 1, 3, 1, true, name);
        for (Trial.TilingMode mode : Trial.TilingMode.values()) {
            Trial trial = new Trial(config, mode, 10, StepPlan.ofSteps(0, 1, 1), 0, 1, "h");
            results.add(new TrialResult(trial, metrics, null, null));
        }
    }

    @Test
    void anUnsteadyStrategyIsNeitherRankedNorDividedBy() {
        add("sweep", 10, false);
        add("grid", 20, true);
        add("tree", 30, true);
        assertEquals(
                List.of("- sweep 10 0% unsteady", "1 grid * 20 0% 1", "2 tree 30 0% 1.5"),
                TextReport.of(Ranking.bySize(results))
                        .lines()
                        .filter(line -> line.endsWith(" h"))
                        .map(line -> line.replaceAll(" +", " ").replace(" 1 1 1 1 h", ""))
                        .distinct()
                        .toList());
    }
}
