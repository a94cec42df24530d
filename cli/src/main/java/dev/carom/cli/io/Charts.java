package dev.carom.cli.io;

import dev.carom.internal.util.NumberText;
import dev.carom.scenes.internal.io.WholeFile;
import java.awt.AWTError;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.AxesChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;

/** What the commands' plots have in common. None needs a display. */
public final class Charts {
    private Charts() {}

    /** Call it before the work whose result is to be drawn. It refuses the option if this Java cannot draw text. */
    public static void checkFonts(String option) {
        // Otherwise AWT would try to reach whatever DISPLAY names.
        System.setProperty("java.awt.headless", "true");
        try {
            new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics().drawString("Carom", 0, 0);
        } catch (LinkageError | AWTError | InternalError | RuntimeException e) {
            throw Failure.badInput(
                    option + ": Java cannot draw text here; install fontconfig and a font, such as DejaVu");
        }
    }

    /** An empty chart for costs in this range, on a logarithmic axis. */
    public static XYChart ofCosts(String title, int width, int height, DoubleSummaryStatistics costs) {
        XYChart chart = new XYChart(width, height);
        styleForCosts(chart, title, costs);
        return chart;
    }

    /** Gives any chart that look, and that axis. */
    public static void styleForCosts(
            AxesChart<? extends AxesChartStyler, ?> chart, String title, DoubleSummaryStatistics costs) {
        chart.setTitle(title);
        chart.setYAxisTitle("ns per ball-step");
        AxesChartStyler styler = chart.getStyler();
        styler.setLocale(Locale.ROOT);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setChartTitleFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
        styler.setLegendBorderColor(Color.WHITE);
        styler.setPlotGridLinesColor(new Color(0xE4E4E4));
        styler.setPlotGridLinesStroke(new BasicStroke(1));
        styler.setYAxisLogarithmic(true);
        styler.setYAxisMin(decade(costs.getMin())).setYAxisMax(10 * decade(costs.getMax()));
        styler.setYAxisTickLabelsFormattingFunction(
                value -> value < 1 ? NumberText.rounded(value, 1) : NumberText.count(Math.round(value)));
    }

    /** Makes the x axis a logarithmic one, for numbers of balls in this range. */
    public static void againstBalls(XYChart chart, DoubleSummaryStatistics balls) {
        chart.setXAxisTitle("balls");
        XYStyler styler = chart.getStyler();
        styler.setXAxisLogarithmic(true);
        styler.setXAxisMin(decade(balls.getMin()));
        styler.setXAxisMax(10 * decade(Math.max(balls.getMin(), balls.getMax() - 1)));
        styler.setXAxisTickLabelsFormattingFunction(value -> NumberText.count(Math.round(value)));
    }

    /** Axes run over whole decades, so that they have labels even when there is one value. */
    private static double decade(double value) {
        return Math.pow(10, Math.floor(Math.log10(value)));
    }

    public static void write(BufferedImage image, Path path) throws IOException {
        WholeFile.write(path, out -> {
            // Left to itself, ImageIO would keep a temporary file.
            try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", png);
            }
        });
    }
}
