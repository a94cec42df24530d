package dev.carom.cli.plot;

import dev.carom.cli.io.Failure;
import dev.carom.scenes.internal.io.WholeFile;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** A picture with a title, a subtitle and a grid of charts. It needs no display. */
public record Figure(String title, String subtitle, List<Chart> charts) {
    private static final double PIXELS_PER_POINT = 1.5;
    private static final int MARGIN = 18;
    private static final int HEADER_HEIGHT = 72;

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

    public void write(Path file) throws IOException {
        BufferedImage image = draw();
        WholeFile.write(file, out -> {
            ImageIO.setUseCache(false);
            ImageIO.write(image, "png", out);
        });
    }

    private BufferedImage draw() {
        int columns = Math.max(1, charts.size() == 4 ? 2 : Math.min(3, charts.size()));
        int rows = (charts.size() + columns - 1) / columns;
        int cellWidth = charts.stream().mapToInt(Chart::width).max().orElse(0);
        int cellHeight = charts.stream().mapToInt(Chart::height).max().orElse(0);
        int width = 2 * MARGIN + Math.max(2 * Chart.WIDTH, columns * cellWidth);
        int height = HEADER_HEIGHT + rows * cellHeight + MARGIN;
        BufferedImage image = new BufferedImage(
                (int) (PIXELS_PER_POINT * width), (int) (PIXELS_PER_POINT * height), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, width, height);
        graphics.setColor(Chart.BLACK);
        graphics.setFont(Chart.FONT.deriveFont(Font.BOLD, 20));
        graphics.drawString(title, 2 * MARGIN, 36);
        graphics.setFont(Chart.FONT);
        graphics.drawString(subtitle, 2 * MARGIN, 57);
        for (int i = 0; i < charts.size(); i++) {
            int left = MARGIN + i % columns * cellWidth;
            int top = HEADER_HEIGHT + i / columns * cellHeight;
            charts.get(i).paint((Graphics2D) graphics.create(left, top, cellWidth, cellHeight), cellWidth, cellHeight);
        }
        graphics.dispose();
        return image;
    }
}
