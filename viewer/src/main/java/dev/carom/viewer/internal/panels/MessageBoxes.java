package dev.carom.viewer.internal.panels;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** Words over the picture. */
final class MessageBoxes {
    private static final double LINE = 19;
    private static final double PADDING = 12;
    private static final double MARGIN = 10;
    private static final double MAX_WIDTH = 720;

    private MessageBoxes() {}

    /** What went wrong, which stays until it is mended or put away. */
    static void error(PanelGraphics g, Rectangle2D parent, String heading, String text, PanelController controller) {
        double width = Math.min(MAX_WIDTH, parent.getWidth() - 2 * MARGIN);
        int maxLines = (int) Math.max(1, (parent.getHeight() - 2 * MARGIN - 42) / LINE);
        List<String> lines = g.size(PanelGraphics.BODY).wrap(text, width - 2 * PADDING, maxLines);
        Rectangle2D popup =
                PanelGraphics.box(Math.rint(parent.getCenterX() - width / 2), MARGIN, width, 42 + lines.size() * LINE);
        g.popup(popup, g.theme.alert());
        g.blockClicks(popup);
        String title = g.size(PanelGraphics.BODY + 1).fit(heading, width - PADDING - 32);
        g.text(title, popup.getX() + PADDING, popup.getY() + 18, PanelGraphics.LEFT, g.theme.alert());
        g.closeButton("close mistake", popup.getMaxX() - 18, popup.getY() + 18, controller::dismissError);
        write(g, lines, popup.getX() + PADDING, popup.getY() + 32);
    }

    /** A passing remark, at the foot of the picture and clear of the buttons' tips. */
    static void toast(PanelGraphics g, Rectangle2D parent, String text) {
        double available = Math.min(MAX_WIDTH, parent.getWidth() - 2 * MARGIN) - 2 * PADDING;
        List<String> lines = g.size(PanelGraphics.BODY).wrap(text, available, 4);
        double width = Math.ceil(lines.stream().mapToDouble(g::width).max().orElseThrow()) + 2 * PADDING;
        double height = lines.size() * LINE + 12;
        Rectangle2D popup = PanelGraphics.box(
                Math.rint(parent.getCenterX() - width / 2), parent.getMaxY() - height - 40, width, height);
        g.popup(popup, g.theme.line());
        write(g, lines, popup.getX() + PADDING, popup.getY() + 6);
    }

    private static void write(PanelGraphics g, List<String> lines, double left, double top) {
        g.size(PanelGraphics.BODY);
        for (int line = 0; line < lines.size(); line++) {
            g.text(lines.get(line), left, top + (line + 0.5) * LINE, PanelGraphics.LEFT, g.theme.text());
        }
    }
}
