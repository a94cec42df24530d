package dev.carom.cli.compare;

import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.plot.Chart;
import dev.carom.cli.plot.CostChart;
import dev.carom.cli.plot.Figure;
import dev.carom.cli.plot.Series;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Cost against size on logarithmic axes: a chart for each mode, on the same scales. */
final class ComparePlot {
    private ComparePlot() {}

    static void write(String title, List<TrialResult> results, Path file) throws IOException {
        if (costs(results).isZero()) throw new IOException("cannot write " + file + ": nothing was measured");
        List<Chart> charts = new ArrayList<>();
        for (TilingMode mode : TilingMode.values()) {
            Map<String, Series> lines = new LinkedHashMap<>();
            for (TrialResult result : results) {
                lines.computeIfAbsent(
                        result.broadphase(),
                        name -> costs(results.stream()
                                .filter(other -> other.isOf(name, mode))
                                .toList()));
            }
            charts.add(CostChart.of(mode.caption, lines, List.of()).includeY(costs(results)));
        }
        new Figure(title, "The cost of each broadphase", charts).write(file);
    }

    private static Series costs(List<TrialResult> results) {
        return Series.of(results, result -> result.trial().balls(), TrialResult::cost);
    }
}
