package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.gauges.BallReading;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;

/** The numbers of the chosen ball. */
final class BallInspector {
    private static final double WIDTH = 204;
    private static final double ROW = 17;
    private static final double PADDING = 12;
    private static final double MARGIN = 10;
    private static final double HEADER = 32;
    private static final double FOOTER = 36;

    private BallInspector() {}

    static void draw(PanelGraphics g, Rectangle2D picture, BallReading ball, PanelController controller) {
        List<Map.Entry<String, String>> rows = List.of(
                Map.entry("position", pair(ball.x(), ball.y())),
                Map.entry("velocity", pair(ball.vx(), ball.vy())),
                Map.entry("speed", one(ball.speed())),
                Map.entry("kinetic energy", one(ball.kineticEnergy())),
                Map.entry("radius", one(ball.radius())),
                Map.entry("mass", one(ball.mass())),
                Map.entry("spin", one(ball.spin())),
                Map.entry("restitution", one(ball.restitution())),
                Map.entry("friction", one(ball.friction())),
                Map.entry("layer", String.valueOf(ball.layer())));
        // In a small window it keeps to the top half, since a followed ball is in the middle.
        boolean roomy = picture.getWidth() / 2 > WIDTH + 3 * MARGIN;
        double available = picture.getHeight() * (roomy ? 1 : 0.5) - 2 * MARGIN - HEADER - FOOTER;
        int shown = (int) Math.max(3, Math.min(rows.size(), available / ROW));
        Rectangle2D popup = PanelGraphics.box(MARGIN, MARGIN, WIDTH, HEADER + shown * ROW + FOOTER);
        g.popup(popup, g.theme.line());
        g.blockClicks(popup);
        double left = popup.getX() + PADDING;
        String title = (ball.fixed() ? "Fixed ball " : "Ball ")
                + ball.id()
                + (ball.name().isEmpty() ? "" : ": ");
        title = g.size(PanelGraphics.BODY + 1).fit(title + ball.name(), WIDTH - PADDING - 30);
        g.text(title, left, popup.getY() + 17, PanelGraphics.LEFT, g.theme.text());
        g.closeButton("close card", popup.getMaxX() - 16, popup.getY() + 17, controller::deselect);
        g.size(PanelGraphics.SMALL + 1);
        for (int row = 0; row < shown; row++) {
            double y = popup.getY() + HEADER + (row + 0.5) * ROW;
            g.text(rows.get(row).getKey(), left, y, PanelGraphics.LEFT, g.theme.faint());
            g.text(rows.get(row).getValue(), popup.getMaxX() - PADDING, y, PanelGraphics.RIGHT, g.theme.text());
        }
        double width = WIDTH / 2 - PADDING - 3;
        button(g, Command.FOLLOW, PanelGraphics.box(left, popup.getMaxY() - 31, width, 22), controller);
        button(g, Command.DELETE, PanelGraphics.box(left + width + 6, popup.getMaxY() - 31, width, 22), controller);
    }

    private static void button(PanelGraphics g, Command command, Rectangle2D area, PanelController controller) {
        boolean on = controller.isOn(command);
        if (!on) g.fill(PanelGraphics.round(area, 6), Theme.withAlpha(g.theme.text(), 18));
        g.button(command.name(), area, on, () -> controller.execute(command));
        g.text(
                command.label,
                area.getCenterX(),
                area.getCenterY(),
                PanelGraphics.CENTER,
                on ? g.theme.accent() : g.theme.text());
    }

    private static String one(double value) {
        return NumberLabels.brief(value, 4);
    }

    private static String pair(double x, double y) {
        return one(x) + ",  " + one(y);
    }
}
