package dev.carom.cli.run;

import dev.carom.internal.util.NumberText;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** One chart of a {@link Sheet}: a heading, a row of keys, and curves on a pair of axes. */
final class Panel {
    static final int WIDTH = 470;
    static final int HEIGHT = 370;
    static final int INDENT = 12;

    private static final int HEADING_HEIGHT = 42;

    private static final int LONGEST_KEY = 14;
    private static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    private record Curve(String name, Series series, Color color, BasicStroke stroke, boolean filled) {}

    private final String heading;
    private final String xTitle;
    private final String yTitle;
    private final List<Curve> curves = new ArrayList<>();
    private String note = "";
    private boolean logarithmic;

    Panel(String heading, String xTitle, String yTitle) {
        this.heading = heading;
        this.xTitle = xTitle;
        this.yTitle = yTitle;
    }

    /** A few words beside the heading. */
    Panel note(String words) {
        note = words;
        return this;
    }

    Panel logarithmic() {
        logarithmic = true;
        return this;
    }

    Panel line(String name, Series series, Color color) {
        return add(new Curve(name, series, color, solid(2), false));
    }

    Panel thinLine(String name, Series series, Color color) {
        return add(new Curve(name, series, color, solid(1), false));
    }

    Panel area(String name, Series series, Color color) {
        return add(new Curve(name, series, color, solid(1), true));
    }

    /** A dashed line to compare with. */
    Panel guide(String name, Series series, Color color) {
        float[] dashes = {5, 4};
        BasicStroke dashed = new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
        return add(new Curve(name, series, color, dashed, false));
    }

    private static BasicStroke solid(float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private Panel add(Curve curve) {
        if (curve.series().points().size() > 1) curves.add(curve);
        return this;
    }

    boolean isBlank() {
        return curves.stream().allMatch(curve -> curve.series().isZero());
    }

    void paint(Graphics2D graphics) {
        Graphics2D below = (Graphics2D) graphics.create(0, HEADING_HEIGHT, WIDTH, HEIGHT - HEADING_HEIGHT);
        chart().paint(below, WIDTH, HEIGHT - HEADING_HEIGHT);
        below.dispose();
        graphics.setColor(Sheet.INK);
        graphics.setFont(SMALL.deriveFont(Font.BOLD, 15));
        graphics.drawString(heading, INDENT, 18);
        int left = INDENT + graphics.getFontMetrics().stringWidth(heading) + 12;
        graphics.setColor(Sheet.GREY);
        graphics.setFont(SMALL);
        graphics.drawString(note, left, 18);
        if (curves.size() > 1) paintKeys(graphics);
    }

    private void paintKeys(Graphics2D graphics) {
        int left = INDENT;
        for (Curve curve : curves) {
            graphics.setColor(curve.color());
            graphics.setStroke(curve.stroke());
            graphics.drawLine(left, 34, left + 14, 34);
            graphics.setColor(Sheet.GREY);
            String name =
                    curve.name().length() > LONGEST_KEY ? curve.name().substring(0, LONGEST_KEY) + "…" : curve.name();
            graphics.drawString(name, left + 19, 38);
            left += 33 + graphics.getFontMetrics().stringWidth(name);
        }
    }

    private XYChart chart() {
        XYChart chart = new XYChart(WIDTH, HEIGHT - HEADING_HEIGHT);
        style(chart.getStyler());
        DoubleSummaryStatistics xs = range(Series::xs);
        DoubleSummaryStatistics ys = range(Series::ys);
        double xUnit = unit(xs);
        double yUnit = unit(ys);
        chart.setXAxisTitle(inUnits(xTitle, xUnit));
        chart.setYAxisTitle(inUnits(yTitle, yUnit));
        if (!logarithmic) {
            // From zero, or the rounding of what is conserved would fill the panel.
            chart.getStyler().setYAxisMin(1.08 * Math.min(0, ys.getMin()) / yUnit);
            chart.getStyler().setYAxisMax(1.08 * Math.max(0, ys.getMax()) / yUnit);
        }
        for (int i = 0; i < curves.size(); i++) {
            Curve curve = curves.get(i);
            XYSeries series = chart.addSeries(
                    Integer.toString(i),
                    curve.series().xs().map(x -> x / xUnit).toArray(),
                    curve.series().ys().map(y -> y / yUnit).toArray());
            series.setMarker(SeriesMarkers.NONE).setLineColor(curve.color()).setLineStyle(curve.stroke());
            if (!curve.filled()) continue;
            series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Area);
            series.setFillColor(new Color(curve.color().getRGB() & 0x40FFFFFF, true));
        }
        // XChart would put its ticks on evenly spaced points, not on round numbers, but for an uneven one unseen.
        double[] uneven = {(xs.getMin() + (xs.getMax() - xs.getMin()) / Math.PI) / xUnit};
        chart.addSeries("uneven", uneven, new double[] {ys.getMax() / yUnit}).setMarker(SeriesMarkers.NONE);
        return chart;
    }

    /** Ticks are sums of steps, so one that is meant for zero can be just beside it. */
    private String label(double value) {
        return NumberText.rounded(!logarithmic && Math.abs(value) < 1e-12 ? 0 : value, 10);
    }

    private DoubleSummaryStatistics range(Function<Series, DoubleStream> axis) {
        return curves.stream().map(Curve::series).flatMapToDouble(axis).summaryStatistics();
    }

    /** A power of a thousand that keeps the labels short, for atoms and planets alike. */
    private double unit(DoubleSummaryStatistics range) {
        double size = Math.max(-range.getMin(), range.getMax());
        if (size >= 0.01 && size < 10_000) return 1;
        return logarithmic && size > 1e-6 && size < 1e9 ? 1 : Math.pow(1000, Math.floor(Math.log10(size) / 3));
    }

    private static String inUnits(String title, double unit) {
        return unit == 1 ? title : title + " (× " + NumberText.rounded(unit, 1) + ")";
    }

    private void style(XYStyler styler) {
        styler.setLocale(Locale.ROOT);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setChartFontColor(Sheet.GREY);
        styler.setChartTitleVisible(false);
        styler.setLegendVisible(false);
        styler.setPlotBorderColor(new Color(0xD5D9DE));
        styler.setPlotGridLinesColor(new Color(0xECEEF1));
        styler.setPlotGridLinesStroke(new BasicStroke(1));
        styler.setPlotContentSize(0.97);
        styler.setPlotMargin(0);
        styler.setAxisTicksLineVisible(false);
        styler.setAxisTicksMarksVisible(false);
        styler.setAxisTickLabelsColor(Sheet.GREY);
        styler.setAxisTickLabelsFont(SMALL.deriveFont(11f));
        styler.setAxisTitleFont(SMALL);
        styler.setAxisTitlePadding(6);
        styler.setXAxisLogarithmic(logarithmic);
        styler.setYAxisLogarithmic(logarithmic);
        styler.setXAxisTickLabelsFormattingFunction(value -> label(value));
        styler.setYAxisTickLabelsFormattingFunction(value -> label(value));
    }
}
