package dev.carom.bench.results;

import dev.carom.cli.io.Charts;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.AxesChart;
import org.knowm.xchart.style.AxesChartStyler;

/** The cost of a ball-step: for one run against the number of balls, and for several from each to the next. */
public final class Plot {
    private static final int WIDTH = 1100;
    private static final int LEAST_HEIGHT = 560;
    private static final int LEGEND_LINE = 24;
    private static final int MOST_LEVEL_LABELS = 5;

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
        if (lines.isEmpty())
            throw new IllegalArgumentException("there is no timed benchmark to plot, or none that --only matches");
    }

    private boolean isHistory() {
        return runs.size() > 1;
    }

    public void write(Path path) throws IOException {
        DoubleSummaryStatistics places = new DoubleSummaryStatistics();
        DoubleSummaryStatistics costs = new DoubleSummaryStatistics();
        for (SortedMap<Double, Double> points : lines.values()) {
            points.keySet().forEach(places::accept);
            points.values().forEach(costs::accept);
        }
        AxesChart<? extends AxesChartStyler, ?> chart =
                isHistory() ? history() : places.getMin() == places.getMax() ? bars(places.getMin()) : curves(places);
        Charts.styleForCosts(chart, title(), costs);
        Charts.write(BitmapEncoder.getBufferedImage(chart), path);
    }

    String title() {
        if (!isHistory()) return runs.get(0).provenance().toString();
        List<String> machines =
                runs.stream().map(run -> run.provenance().machine()).distinct().toList();
        return machines.size() == 1
                ? machines.get(0)
                : "From " + machines.size() + " different machines, so a change says little about the code";
    }

    private int height() {
        return Math.max(LEAST_HEIGHT, LEGEND_LINE * (lines.size() + 4));
    }

    private XYChart curves(DoubleSummaryStatistics balls) {
        XYChart chart = new XYChart(WIDTH, height());
        Charts.againstBalls(chart, balls);
        lines.forEach(
                (name, points) -> chart.addSeries(name, List.copyOf(points.keySet()), List.copyOf(points.values())));
        return chart;
    }

    private CategoryChart bars(double balls) {
        CategoryChart chart = new CategoryChart(WIDTH, height());
        List<String> size = List.of(NumberText.count(Math.round(balls)) + " balls");
        lines.forEach((name, points) -> chart.addSeries(name, size, List.copyOf(points.values())));
        return chart;
    }

    private CategoryChart history() {
        CategoryChart chart = new CategoryChart(WIDTH, height());
        chart.setXAxisTitle("commit");
        chart.getStyler()
                .setDefaultSeriesRenderStyle(CategorySeriesRenderStyle.Line)
                .setOverlapped(true);
        if (runs.size() > MOST_LEVEL_LABELS) chart.getStyler().setXAxisLabelRotation(90);
        List<String> commits = IntStream.range(0, runs.size())
                .mapToObj(run -> (run + 1) + ": " + runs.get(run).provenance().commit())
                .toList();
        lines.forEach((name, points) -> chart.addSeries(
                name,
                commits,
                IntStream.range(0, runs.size())
                        .mapToObj(run -> points.getOrDefault((double) run, Double.NaN))
                        .toList()));
        return chart;
    }
}
