package dev.carom.viewer.internal.panels;

import dev.carom.internal.util.NumberText;
import dev.carom.viewer.internal.raster.Fonts;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The immediate-mode context of one frame: it draws in the window's units, and collects the hit regions. */
final class Gui {
    /** A part of the window that receives mouse events. It is known by its name from frame to frame. */
    record HitRegion(String name, Rectangle2D area, Gesture gesture) {}

    static final double LEFT = 0;
    static final double CENTER = 0.5;
    static final double RIGHT = 1;

    static final float SMALL = 12;
    static final float BODY = 14;
    static final float LARGE = 18;

    final Graphics2D graphics;
    final Theme theme;
    final PanelController controller;
    final List<HitRegion> regions = new ArrayList<>();
    private final String hovered;
    private float textSize = BODY;

    Gui(Graphics2D graphics, Theme theme, PanelController controller, String hovered) {
        this.graphics = graphics;
        this.theme = theme;
        this.controller = controller;
        this.hovered = hovered;
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        // Glyphs are placed on whole pixels, so fractional widths would space them unevenly.
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_OFF);
    }

    /** Rounded to so many digits, with an exponent from a million upwards. */
    static String number(double value, int digits) {
        return NumberText.grouped(value, digits, 6);
    }

    static Rectangle2D box(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x, y, width, height);
    }

    static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    static Shape round(Rectangle2D box, double radius) {
        return new RoundRectangle2D.Double(
                box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * radius, 2 * radius);
    }

    void fill(Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(shape);
    }

    void stroke(Shape shape, Color color, double width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    void line(double x1, double y1, double x2, double y2, Color color, double width) {
        stroke(new Line2D.Double(x1, y1, x2, y2), color, width);
    }

    /** Draws the background of a box over the picture, and returns the box. */
    Rectangle2D popup(double x, double y, double width, double height, Color edge) {
        fill(round(box(x - 1, y - 1, width + 2, height + 2), 8), edge);
        fill(round(box(x, y, width, height), 7), theme.panel());
        return box(x, y, width, height);
    }

    /** Adds the visible part of the area as a hit region, and returns whether the pointer is on it. */
    boolean addRegion(String name, Rectangle2D area, Gesture gesture) {
        regions.add(new HitRegion(name, visiblePart(area), gesture));
        return name.equals(hovered);
    }

    /** The same, for a region that acts when a button is pressed and released on it. */
    boolean addRegion(String name, Rectangle2D area, Runnable click) {
        Rectangle2D visible = visiblePart(area);
        return addRegion(name, area, Gesture.onRelease(event -> {
            if (visible.contains(event.getX(), event.getY())) click.run();
        }));
    }

    private Rectangle2D visiblePart(Rectangle2D area) {
        return graphics.getClip() == null
                ? area
                : area.createIntersection(graphics.getClip().getBounds2D());
    }

    /** Keeps clicks on the area from reaching the world. */
    void blockClicks(Rectangle2D area) {
        addRegion("", area, () -> {});
    }

    /** A button's background. It returns whether the pointer is on it. */
    boolean button(String name, Rectangle2D area, boolean on, Runnable action) {
        boolean under = addRegion(name, area, action);
        if (on) fill(round(area, 6), Theme.withAlpha(theme.accent(), under ? 60 : 40));
        else if (under) fill(round(area, 6), Theme.withAlpha(theme.text(), 24));
        return under;
    }

    /** A cross, centred there. */
    void closeButton(String name, double x, double y, Runnable action) {
        button(name, box(x - 10, y - 10, 20, 20), false, action);
        line(x - 3.5, y - 3.5, x + 3.5, y + 3.5, theme.faint(), 1.4);
        line(x - 3.5, y + 3.5, x + 3.5, y - 3.5, theme.faint(), 1.4);
    }

    Gui size(float points) {
        textSize = points;
        return this;
    }

    double width(String text) {
        Font font = Fonts.forText(text, textSize);
        return font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    }

    /** Draws a line of text whose middle is at that height, and returns its width. */
    double text(String text, double x, double middle, double alignment, Color color) {
        double width = width(text);
        graphics.setFont(Fonts.forText(text, textSize));
        graphics.setColor(color);
        graphics.drawString(text, (float) (x - alignment * width), (float) Math.rint(middle + 0.32 * textSize));
        return width;
    }

    /** Lines that are so far apart, with the first one's middle at that height. */
    void lines(List<String> lines, double left, double middle, double spacing, Color color) {
        for (int line = 0; line < lines.size(); line++)
            text(lines.get(line), left, middle + line * spacing, LEFT, color);
    }
}
