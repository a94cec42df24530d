package dev.carom.viewer.internal.panels;

import java.awt.geom.Rectangle2D;

/** A plot's frame, and the mapping of its numbers to the window. */
record Axes(Rectangle2D frame, double minX, double maxX, double minY, double maxY) {
    double x(double value) {
        return frame.getX() + frame.getWidth() * (maxX > minX ? (value - minX) / (maxX - minX) : 0);
    }

    double y(double value) {
        return frame.getMaxY() - frame.getHeight() * (maxY > minY ? (value - minY) / (maxY - minY) : 0);
    }

    void draw(Pen pen, String nameOfX) {
        pen.fill(frame, pen.theme.well());
        pen.fill(Pen.box(frame.getX(), Math.rint(y(0)), frame.getWidth(), 1), pen.theme.line());
        double left = frame.getX() - 5;
        pen.size(Pen.SMALL - 1);
        pen.text(Numbers.tick(maxY), left, frame.getY() + 4, Pen.RIGHT, pen.theme.faint());
        pen.text(Numbers.tick(minY), left, frame.getMaxY() - 4, Pen.RIGHT, pen.theme.faint());
        double below = frame.getMaxY() + 9;
        pen.text(Numbers.brief(minX, 4), frame.getX(), below, Pen.LEFT, pen.theme.faint());
        pen.text(nameOfX, frame.getCenterX(), below, Pen.CENTER, pen.theme.faint());
        pen.text(Numbers.brief(maxX, 4), frame.getMaxX(), below, Pen.RIGHT, pen.theme.faint());
    }
}
