package dev.carom.viewer.internal.panels;

import java.awt.Color;
import java.awt.geom.Rectangle2D;

/** The frame of a modal dialog over the picture. A click beside it closes it. */
final class DialogBox {
    static final double PADDING = 16;

    private static final double HEADER = 44;
    private static final double MARGIN = 10;

    private DialogBox() {}

    /** The widest content that fits. */
    static double maxWidth(Rectangle2D parent) {
        return parent.getWidth() - 2 * (MARGIN + PADDING);
    }

    /** How many columns of at least that width fit, up to a limit. */
    static int columns(Rectangle2D parent, double minWidth, int max) {
        return (int) Math.max(1, Math.min(max, maxWidth(parent) / minWidth));
    }

    /** Draws the frame round content of that size, or as much as fits, and returns the place for the content. */
    static Rectangle2D draw(Gui g, Rectangle2D parent, Command command, double width, double height) {
        Runnable close = () -> g.controller.execute(command);
        g.fill(parent, Theme.withAlpha(Color.BLACK, 110));
        g.addRegion("beside " + command.label, parent, close);
        double boxWidth = Math.min(width + 2 * PADDING, parent.getWidth() - 2 * MARGIN);
        double boxHeight = Math.min(height + HEADER + MARGIN, parent.getHeight() - 2 * MARGIN);
        double left = Math.rint(parent.getCenterX() - boxWidth / 2);
        double top = Math.rint(parent.getCenterY() - boxHeight / 2);
        Rectangle2D popup = g.popup(left, top, boxWidth, boxHeight, g.theme.line());
        g.blockClicks(popup);
        g.size(Gui.LARGE).text(command.label, left + PADDING, top + 24, Gui.LEFT, g.theme.text());
        g.closeButton("close " + command.label, popup.getMaxX() - 22, top + 23, close);
        return Gui.box(left, top + HEADER, boxWidth, Math.max(1, boxHeight - HEADER - MARGIN));
    }
}
