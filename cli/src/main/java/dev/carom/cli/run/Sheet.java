package dev.carom.cli.run;

import dev.carom.cli.io.Charts;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A picture with a title, a line of facts and a grid of panels. It needs no display. */
record Sheet(String title, String facts, List<Panel> panels) {
    static final Color INK = new Color(0x222831);
    static final Color GREY = new Color(0x59616C);

    private static final double PIXELS_PER_POINT = 1.5;
    private static final int MARGIN = 18;
    private static final int HEADER_HEIGHT = 78;

    void write(Path path) throws IOException {
        Charts.write(draw(), path);
    }

    private BufferedImage draw() {
        int columns = panels.size() == 3 || panels.size() > 4 ? 3 : 2;
        int rows = (panels.size() + columns - 1) / columns;
        int width = MARGIN + columns * (Panel.WIDTH + MARGIN);
        int height = HEADER_HEIGHT + rows * (Panel.HEIGHT + MARGIN);
        BufferedImage image = new BufferedImage(
                (int) (PIXELS_PER_POINT * width), (int) (PIXELS_PER_POINT * height), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, width, height);
        drawHeader(graphics);
        for (int i = 0; i < panels.size(); i++) {
            int left = MARGIN + i % columns * (Panel.WIDTH + MARGIN);
            int top = HEADER_HEIGHT + i / columns * (Panel.HEIGHT + MARGIN);
            Graphics2D own = (Graphics2D) graphics.create(left, top, Panel.WIDTH, Panel.HEIGHT);
            panels.get(i).paint(own);
            own.dispose();
        }
        graphics.dispose();
        return image;
    }

    private void drawHeader(Graphics2D graphics) {
        graphics.setColor(INK);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 20));
        graphics.drawString(title, MARGIN + Panel.INDENT, 36);
        graphics.setColor(GREY);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        graphics.drawString(panels.isEmpty() ? facts + ": nothing to draw" : facts, MARGIN + Panel.INDENT, 57);
    }
}
