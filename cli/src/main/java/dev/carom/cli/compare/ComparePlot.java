package dev.carom.cli.compare;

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
        if (costs(results, TilingMode.TILED).isZero()) {
            throw new IOException("cannot write " + file + ": nothing was measured");
        }
        List<String> names =
                results.stream().map(TrialResult::broadphase).distinct().toList();
        List<Chart> charts = new ArrayList<>();
        for (TilingMode mode : TilingMode.values()) {
            Chart chart = new Chart(mode.caption, "balls", "ns per ball-step");
            for (TilingMode any : TilingMode.values()) chart.include(costs(results, any));
            // Backwards, so that auto is drawn over the strategy that it picked.
            for (int i = names.size() - 1; i >= 0; i--) {
                String name = names.get(i);
                List<TrialResult> own = results.stream()
                        .filter(result -> result.broadphase().equals(name))
                        .toList();
                chart.add(name, costs(own, mode), Chart.color(i), Chart.CurveStyle.MARKERS);
            }
            charts.add(chart.logarithmic().sideLegend(LEGEND_WIDTH));
        }
        new Figure(title, "The cost of each broadphase", charts).write(file);
    }

    private static Series costs(List<TrialResult> results, TilingMode mode) {
        return Series.of(results, TrialResult::balls, result -> result.in(mode).cost());
    }
}
