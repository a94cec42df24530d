package dev.carom.cli.compare;

import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.plot.Chart;
import dev.carom.cli.plot.Figure;
import dev.carom.cli.plot.Series;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Cost against size on logarithmic axes: a chart for each mode, on the same scales. */
final class ComparePlot {
    private static final int LEGEND_WIDTH = 130;

    private ComparePlot() {}

    static void write(String title, List<TrialResult> results, Path file) throws IOException {
        if (costs(results).isZero()) throw new IOException("cannot write " + file + ": nothing was measured");
        List<String> names =
                results.stream().map(TrialResult::broadphase).distinct().toList();
        List<Chart> charts = new ArrayList<>();
        for (TilingMode mode : TilingMode.values()) {
            Chart chart = new Chart(mode.caption, "balls", "ns per ball-step").include(costs(results));
            // Backwards, so that auto is drawn over the strategy that it picked.
            for (int i = names.size() - 1; i >= 0; i--) {
                String name = names.get(i);
                List<TrialResult> own = results.stream()
                        .filter(result -> result.isOf(name, mode))
                        .toList();
                chart.add(name, costs(own), Chart.color(i), Chart.CurveStyle.MARKERS);
            }
            charts.add(chart.logarithmic().sideLegend(LEGEND_WIDTH));
        }
        new Figure(title, "The cost of each broadphase", charts).write(file);
    }

    private static Series costs(List<TrialResult> results) {
        return Series.of(results, result -> result.trial().balls(), TrialResult::cost);
    }
}
