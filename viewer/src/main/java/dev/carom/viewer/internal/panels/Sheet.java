package dev.carom.viewer.internal.panels;

import java.awt.Color;
import java.awt.geom.Rectangle2D;

/** The frame of a list that lies over the picture. A click beside it puts it away. */
final class Sheet {
    static final double PADDING = 16;

    private static final double HEADER = 44;
    private static final double MARGIN = 10;

    private Sheet() {}

    /** The widest content that fits. */
    static double room(Rectangle2D over) {
        return over.getWidth() - 2 * (MARGIN + PADDING);
    }

    /** How many columns of at least that width fit, up to a limit. */
    static int columns(Rectangle2D over, double leastWidth, int most) {
        return (int) Math.max(1, Math.min(most, room(over) / leastWidth));
    }

    /** Draws the frame round content of that size, or as much as fits, and returns the place for the content. */
    static Rectangle2D draw(Pen pen, Rectangle2D over, String title, double width, double height, Runnable close) {
        pen.fill(over, Theme.veil(Color.BLACK, 110));
        pen.target("beside " + title, over, close::run);
        double across = Math.min(width + 2 * PADDING, over.getWidth() - 2 * MARGIN);
        double down = Math.min(height + HEADER + MARGIN, over.getHeight() - 2 * MARGIN);
        double left = Math.rint(over.getCenterX() - across / 2);
        double top = Math.rint(over.getCenterY() - down / 2);
        Rectangle2D plate = Pen.box(left, top, across, down);
        pen.plate(plate, pen.theme.line());
        pen.cover(plate);
        pen.size(Pen.LARGE).text(title, left + PADDING, top + 24, Pen.LEFT, pen.theme.text());
        pen.closer("close " + title, plate.getMaxX() - 22, top + 23, close::run);
        return Pen.box(left, top + HEADER, across, Math.max(1, down - HEADER - MARGIN));
    }
}
