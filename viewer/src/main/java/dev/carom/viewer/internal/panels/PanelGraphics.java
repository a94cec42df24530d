package dev.carom.viewer.internal.panels;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Draws one frame's panels, in the window's units whatever the screen's density, and notes what may be clicked. */
final class PanelGraphics {
    static final double LEFT = 0;
    static final double CENTER = 0.5;
    static final double RIGHT = 1;

    static final float SMALL = 12;
    static final float BODY = 14;
    static final float LARGE = 18;

    private static final String ELLIPSIS = "\u2026";

    final Graphics2D graphics;
    final Theme theme;
    final List<HitRegion> regions = new ArrayList<>();
    private final Font baseFont;
    private final String hovered;
    private Font font;

    PanelGraphics(Graphics2D graphics, Font baseFont, Theme theme, String hovered) {
        this.graphics = graphics;
        this.baseFont = baseFont;
        this.theme = theme;
        this.hovered = hovered;
        font = baseFont.deriveFont(BODY);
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

    /** Something that floats over the picture. */
    void popup(Rectangle2D box, Color edge) {
        Rectangle2D rim = box(box.getX() - 1, box.getY() - 1, box.getWidth() + 2, box.getHeight() + 2);
        fill(round(rim, 8), edge);
        fill(round(box, 7), theme.panel());
    }

    /** Makes the area answer the mouse as far as it can be seen, and returns whether the pointer is on it. */
    boolean addRegion(String name, Rectangle2D area, HitRegion.Action action) {
        Shape clip = graphics.getClip();
        regions.add(new HitRegion(name, clip == null ? area : area.createIntersection(clip.getBounds2D()), action));
        return name.equals(hovered);
    }

    /** Keeps clicks on the area from reaching the world. */
    void blockClicks(Rectangle2D area) {
        addRegion("", area, () -> {});
    }

    /** A button's background. It returns whether the pointer is on it. */
    boolean button(String name, Rectangle2D area, boolean on, HitRegion.Action action) {
        boolean under = addRegion(name, area, action);
        if (on) fill(round(area, 6), Theme.withAlpha(theme.accent(), under ? 60 : 40));
        else if (under) fill(round(area, 6), Theme.withAlpha(theme.text(), 24));
        return under;
    }

    /** The cross that puts a panel away, centred there. */
    void closeButton(String name, double x, double y, HitRegion.Action action) {
        button(name, box(x - 10, y - 10, 20, 20), false, action);
        line(x - 3.5, y - 3.5, x + 3.5, y + 3.5, theme.faint(), 1.4);
        line(x - 3.5, y + 3.5, x + 3.5, y - 3.5, theme.faint(), 1.4);
    }

    PanelGraphics size(float points) {
        if (font.getSize2D() != points) font = baseFont.deriveFont(points);
        return this;
    }

    /** A user's words may be in a script that the face lacks. */
    private Font fontFor(String text) {
        return font.canDisplayUpTo(text) < 0 ? font : new Font(Font.SANS_SERIF, Font.PLAIN, font.getSize() - 1);
    }

    double width(String text) {
        return fontFor(text)
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    /** Writes a line whose middle is at that height, and returns its width. */
    double text(String text, double x, double middle, double alignment, Color color) {
        double width = width(text);
        graphics.setFont(fontFor(text));
        graphics.setColor(color);
        graphics.drawString(text, (float) (x - alignment * width), (float) Math.rint(middle + 0.32 * font.getSize2D()));
        return width;
    }

    /** The words, cut short if they are wider than that. */
    String fit(String text, double available) {
        if (width(text) <= available) return text;
        return text.substring(0, fittingLength(text, available - width(ELLIPSIS)))
                        .stripTrailing()
                + ELLIPSIS;
    }

    /** Lines no wider than that, broken at spaces, or within a word that is too long, such as a path. */
    List<String> wrap(String text, double available, int maxLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.replaceAll("\\s+", " ").strip();
        while (width(rest) > available && lines.size() < maxLines - 1 && rest.length() > 1) {
            int end = Math.max(1, fittingLength(rest, available));
            int space = rest.lastIndexOf(' ', end);
            lines.add(rest.substring(0, space > 0 ? space : end));
            rest = rest.substring(space > 0 ? space + 1 : end);
        }
        lines.add(fit(rest, available));
        return lines;
    }

    private int fittingLength(String text, double available) {
        int end = 0;
        while (end < text.length() && width(text.substring(0, text.offsetByCodePoints(end, 1))) <= available) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }
}
