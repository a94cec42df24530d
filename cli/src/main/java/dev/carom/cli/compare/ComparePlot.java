package dev.carom.cli.compare;

import dev.carom.cli.io.Charts;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Cost against size on logarithmic axes: a panel for each mode, on the same scales. */
final class ComparePlot {
    private static final int PANEL_WIDTH = 700;
    private static final int HEIGHT = 560;

    /** Okabe and Ito's colours, which stay apart for colour-blind readers, with grey in place of yellow. */
    private static final int[] COLORS = {0x000000, 0x0072B2, 0x56B4E9, 0x009E73, 0xE69F00, 0xCC79A7, 0xD55E00, 0x999999
    };

    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.TRIANGLE_DOWN);

    private ComparePlot() {}

    static void write(String title, List<TrialResult> results, Path path) throws IOException {
        if (results.stream().allMatch(result -> result.tiled().metrics() == null)) {
            throw new IOException("cannot write " + path + ": nothing was measured");
        }
        Charts.write(draw(title, results), path);
    }

    private static BufferedImage draw(String title, List<TrialResult> results) {
        BufferedImage image =
                new BufferedImage(PANEL_WIDTH * TilingMode.values().length, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, image.getWidth(), HEIGHT);
        int left = 0;
        for (TilingMode mode : TilingMode.values()) {
            XYChart panel = panel(title + ", " + mode.caption(), results, mode);
            if (!panel.getSeriesCollection().isEmpty()) {
                graphics.drawImage(BitmapEncoder.getBufferedImage(panel), left, 0, null);
            }
            left += PANEL_WIDTH;
        }
        graphics.dispose();
        return image;
    }

    private static XYChart panel(String title, List<TrialResult> results, TilingMode mode) {
        XYChart chart = axes(title, results);
        List<String> names = results.stream()
                .map(result -> result.trial().broadphase())
                .distinct()
                .toList();
        // Backwards, so that auto is drawn over the strategy that it picked.
        for (int i = names.size() - 1; i >= 0; i--) {
            String name = names.get(i);
            List<TrialResult> points = results.stream()
                    .filter(result -> result.trial().broadphase().equals(name))
                    .filter(result -> Double.isFinite(result.in(mode).cost()))
                    .toList();
            if (points.isEmpty()) continue;
            XYSeries series = chart.addSeries(
                    name,
                    points.stream()
                            .mapToDouble(result -> result.trial().balls())
                            .toArray(),
                    points.stream()
                            .mapToDouble(result -> result.in(mode).cost())
                            .toArray());
            Color color = new Color(COLORS[i % COLORS.length]);
            series.setMarker(MARKERS.get(i % MARKERS.size())).setMarkerColor(color);
            series.setLineColor(color).setLineStyle(name.equals("auto") ? SeriesLines.DASH_DASH : new BasicStroke(2));
        }
        return chart;
    }

    private static XYChart axes(String title, List<TrialResult> results) {
        DoubleSummaryStatistics balls =
                results.stream().mapToDouble(result -> result.trial().balls()).summaryStatistics();
        DoubleSummaryStatistics costs = results.stream()
                .flatMapToDouble(result ->
                        DoubleStream.of(result.tiled().cost(), result.alone().cost()))
                .filter(Double::isFinite)
                .summaryStatistics();
        XYChart chart = Charts.ofCosts(title, PANEL_WIDTH, HEIGHT, costs);
        Charts.againstBalls(chart, balls);
        return chart;
    }
}
