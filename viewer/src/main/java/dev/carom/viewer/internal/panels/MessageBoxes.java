package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.raster.Fonts;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Messages over the picture. */
final class MessageBoxes {
    private static final double LINE = 19;
    private static final double PADDING = 12;
    private static final double MARGIN = 10;
    private static final double MAX_WIDTH = 720;

    private MessageBoxes() {}

    /** It stays until the cause is fixed or the user closes it. */
    static void error(Gui g, Rectangle2D parent, Status.ErrorReport error) {
        double width = Math.min(MAX_WIDTH, parent.getWidth() - 2 * MARGIN);
        int maxLines = (int) Math.max(1, (parent.getHeight() - 2 * MARGIN - 42) / LINE);
        List<String> lines = Fonts.wrap(error.text(), width - 2 * PADDING, maxLines, g.size(Gui.BODY)::width);
        double left = Math.rint(parent.getCenterX() - width / 2);
        Rectangle2D popup = g.popup(left, MARGIN, width, 42 + lines.size() * LINE, g.theme.alert());
        g.blockClicks(popup);
        String title = Fonts.truncate(error.heading(), width - PADDING - 32, g.size(Gui.BODY + 1)::width);
        g.text(title, popup.getX() + PADDING, popup.getY() + 18, Gui.LEFT, g.theme.alert());
        g.closeButton("close error", popup.getMaxX() - 18, popup.getY() + 18, g.controller::dismissError);
        g.size(Gui.BODY).lines(lines, left + PADDING, popup.getY() + 32 + LINE / 2, LINE, g.theme.text());
    }

    /** A short-lived message, at the bottom of the picture and above the tooltips. */
    static void toast(Gui g, Rectangle2D parent, String text) {
        double available = Math.min(MAX_WIDTH, parent.getWidth() - 2 * MARGIN) - 2 * PADDING;
        List<String> lines = Fonts.wrap(text, available, 4, g.size(Gui.BODY)::width);
        double width = Math.ceil(lines.stream().mapToDouble(g::width).max().orElseThrow()) + 2 * PADDING;
        double height = lines.size() * LINE + 12;
        double left = Math.rint(parent.getCenterX() - width / 2);
        Rectangle2D popup = g.popup(left, parent.getMaxY() - height - 40, width, height, g.theme.line());
        g.lines(lines, left + PADDING, popup.getY() + 6 + LINE / 2, LINE, g.theme.text());
    }
}
