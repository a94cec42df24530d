package dev.carom.viewer.internal.panels;

import dev.carom.internal.util.NumberText;
import java.awt.geom.Rectangle2D;

/** A plot's frame, and the mapping of its numbers to the window. */
record PlotAxes(Rectangle2D frame, double minX, double maxX, double minY, double maxY) {
    double x(double value) {
        return frame.getX() + frame.getWidth() * (maxX > minX ? (value - minX) / (maxX - minX) : 0);
    }

    double y(double value) {
        return frame.getMaxY() - frame.getHeight() * (maxY > minY ? (value - minY) / (maxY - minY) : 0);
    }

    void draw(Gui g, String nameOfX) {
        g.fill(frame, g.theme.inset());
        g.fill(Gui.box(frame.getX(), Math.rint(y(0)), frame.getWidth(), 1), g.theme.line());
        double left = frame.getX() - 5;
        g.size(Gui.SMALL - 1);
        g.text(tick(maxY), left, frame.getY() + 4, Gui.RIGHT, g.theme.faint());
        g.text(tick(minY), left, frame.getMaxY() - 4, Gui.RIGHT, g.theme.faint());
        double below = frame.getMaxY() + 9;
        g.text(Gui.number(minX, 4), frame.getX(), below, Gui.LEFT, g.theme.faint());
        g.text(nameOfX, frame.getCenterX(), below, Gui.CENTER, g.theme.faint());
        g.text(Gui.number(maxX, 4), frame.getMaxX(), below, Gui.RIGHT, g.theme.faint());
    }

    /** Short enough for the gutter. */
    private static String tick(double value) {
        double size = Math.abs(value);
        if (size >= 1e4 && size < 1e6) return Gui.number(value / 1e3, 2) + "k";
        return NumberText.grouped(value, 2, size < 1e-3 ? -4 : 4);
    }
}
