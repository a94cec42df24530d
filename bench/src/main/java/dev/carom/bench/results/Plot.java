package dev.carom.bench.results;

import dev.carom.cli.io.Charts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;

/** The cost of a ball-step: for one run against the number of balls, and for several from each to the next. */
public final class Plot {
    private static final int WIDTH = 1100;
    private static final int LEAST_HEIGHT = 560;
    private static final int LEGEND_LINE = 24;

    /** Each line's points, by their place on the x axis. */
    final Map<String, SortedMap<Double, Double>> lines = new LinkedHashMap<>();

    private final List<Results> runs;

    public Plot(List<Results> runs, Predicate<String> wantedName) {
        this.runs = runs;
        for (int run = 0; run < runs.size(); run++) {
            for (Score score : runs.get(run).scores()) {
                if (!(score.nanos() > 0 && score.balls() > 0) || !wantedName.test(score.name())) continue;
                String line = isHistory() ? score.name() : score.benchmark() + " " + score.describe("balls");
                lines.computeIfAbsent(line, unused -> new TreeMap<>())
                        .put(isHistory() ? run : score.balls(), score.nanos());
            }
        }
        if (lines.isEmpty()) throw new IllegalArgumentException("there is no timed benchmark to plot");
    }

    private boolean isHistory() {
        return runs.size() > 1;
    }

    public void write(Path path) throws IOException {
        Charts.write(BitmapEncoder.getBufferedImage(chart()), path);
    }

    private XYChart chart() {
        DoubleSummaryStatistics places = new DoubleSummaryStatistics();
        DoubleSummaryStatistics costs = new DoubleSummaryStatistics();
        for (SortedMap<Double, Double> points : lines.values()) {
            points.keySet().forEach(places::accept);
            points.values().forEach(costs::accept);
        }
        Origin last = runs.get(runs.size() - 1).origin();
        int height = Math.max(LEAST_HEIGHT, LEGEND_LINE * (lines.size() + 4));
        XYChart chart = Charts.ofCosts(isHistory() ? last.machine() : last.toString(), WIDTH, height, costs);
        if (isHistory()) {
            chart.setXAxisTitle("commit");
            chart.getStyler().setXAxisTickLabelsFormattingFunction(this::commitAt);
        } else {
            Charts.againstBalls(chart, places);
        }
        lines.forEach(
                (name, points) -> chart.addSeries(name, List.copyOf(points.keySet()), List.copyOf(points.values())));
        return chart;
    }

    private String commitAt(double place) {
        long run = Math.round(place);
        boolean isRun = Math.abs(place - run) < 1e-6 && run >= 0 && run < runs.size();
        return isRun ? runs.get((int) run).origin().commit() : " ";
    }
}
