package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.gauges.BallFacts;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;

/** The numbers of the chosen ball. */
final class Card {
    private static final double WIDTH = 204;
    private static final double ROW = 17;
    private static final double PADDING = 12;
    private static final double MARGIN = 10;
    private static final double HEADER = 32;
    private static final double FOOTER = 36;

    private Card() {}

    static void draw(Pen pen, Rectangle2D picture, BallFacts ball, Desk desk) {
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
        double room = picture.getHeight() * (roomy ? 1 : 0.5) - 2 * MARGIN - HEADER - FOOTER;
        int shown = (int) Math.max(3, Math.min(rows.size(), room / ROW));
        Rectangle2D plate = Pen.box(MARGIN, MARGIN, WIDTH, HEADER + shown * ROW + FOOTER);
        pen.plate(plate, pen.theme.line());
        pen.cover(plate);
        double left = plate.getX() + PADDING;
        String title = (ball.fixed() ? "Fixed ball " : "Ball ")
                + ball.id()
                + (ball.name().isEmpty() ? "" : ": ");
        title = pen.size(Pen.BODY + 1).fit(title + ball.name(), WIDTH - PADDING - 30);
        pen.text(title, left, plate.getY() + 17, Pen.LEFT, pen.theme.text());
        pen.closer("close card", plate.getMaxX() - 16, plate.getY() + 17, desk::letGo);
        pen.size(Pen.SMALL + 1);
        for (int row = 0; row < shown; row++) {
            double y = plate.getY() + HEADER + (row + 0.5) * ROW;
            pen.text(rows.get(row).getKey(), left, y, Pen.LEFT, pen.theme.faint());
            pen.text(rows.get(row).getValue(), plate.getMaxX() - PADDING, y, Pen.RIGHT, pen.theme.text());
        }
        double width = WIDTH / 2 - PADDING - 3;
        button(pen, Command.FOLLOW, Pen.box(left, plate.getMaxY() - 31, width, 22), desk);
        button(pen, Command.DELETE, Pen.box(left + width + 6, plate.getMaxY() - 31, width, 22), desk);
    }

    private static void button(Pen pen, Command command, Rectangle2D area, Desk desk) {
        boolean on = desk.isOn(command);
        if (!on) pen.fill(Pen.round(area, 6), Theme.veil(pen.theme.text(), 18));
        pen.button(command.name(), area, on, () -> desk.obey(command));
        pen.text(
                command.label,
                area.getCenterX(),
                area.getCenterY(),
                Pen.CENTER,
                on ? pen.theme.accent() : pen.theme.text());
    }

    private static String one(double value) {
        return Numbers.brief(value, 4);
    }

    private static String pair(double x, double y) {
        return one(x) + ",  " + one(y);
    }
}
