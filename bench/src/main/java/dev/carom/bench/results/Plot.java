package dev.carom.bench.results;

import java.awt.AWTError;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.style.XYStyler;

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
        // Otherwise AWT would try to reach whatever DISPLAY names.
        System.setProperty("java.awt.headless", "true");
        try {
            BufferedImage image = BitmapEncoder.getBufferedImage(chart());
            try (OutputStream out = Files.newOutputStream(path)) {
                ImageIO.write(image, "png", out);
            }
        } catch (LinkageError | InternalError | AWTError e) {
            throw new IOException("Java cannot draw text here; install fontconfig and a font, such as DejaVu", e);
        }
    }

    private XYChart chart() {
        Origin last = runs.get(runs.size() - 1).origin();
        XYChart chart = new XYChartBuilder()
                .width(WIDTH)
                .height(Math.max(LEAST_HEIGHT, LEGEND_LINE * (lines.size() + 4)))
                .title(isHistory() ? last.machine() : last.toString())
                .xAxisTitle(isHistory() ? "commit" : "balls")
                .yAxisTitle("ns per ball-step")
                .build();
        style(chart.getStyler());
        scale(chart.getStyler());
        lines.forEach(
                (name, points) -> chart.addSeries(name, List.copyOf(points.keySet()), List.copyOf(points.values())));
        return chart;
    }

    private static void style(XYStyler styler) {
        styler.setLocale(Locale.ROOT);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setChartTitleFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
        styler.setLegendBorderColor(Color.WHITE);
        styler.setPlotGridLinesColor(new Color(0xE4E4E4));
        styler.setPlotGridLinesStroke(new BasicStroke(1));
    }

    /** In whole decades, so that an axis has labels even when it has one value. */
    private void scale(XYStyler styler) {
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        lines.values()
                .forEach(points -> points.forEach((x, y) -> {
                    xs.accept(x);
                    ys.accept(y);
                }));
        styler.setYAxisLogarithmic(true).setYAxisMin(decade(ys.getMin())).setYAxisMax(10 * decade(ys.getMax()));
        styler.setYAxisDecimalPattern("#,##0.###");
        if (isHistory()) {
            styler.setXAxisTickLabelsFormattingFunction(this::commitAt);
        } else {
            styler.setXAxisLogarithmic(true).setXAxisMin(decade(xs.getMin()));
            styler.setXAxisMax(10 * decade(Math.max(xs.getMin(), xs.getMax() - 1)))
                    .setXAxisDecimalPattern("#,##0");
        }
    }

    private String commitAt(double place) {
        long run = Math.round(place);
        boolean isRun = Math.abs(place - run) < 1e-6 && run >= 0 && run < runs.size();
        return isRun ? runs.get((int) run).origin().commit() : " ";
    }

    private static double decade(double value) {
        return Math.pow(10, Math.floor(Math.log10(value)));
    }
}
