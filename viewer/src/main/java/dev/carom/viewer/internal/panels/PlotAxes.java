package dev.carom.viewer.internal.panels;

import java.awt.geom.Rectangle2D;

/** A plot's frame, and the mapping of its numbers to the window. */
record PlotAxes(Rectangle2D frame, double minX, double maxX, double minY, double maxY) {
    double x(double value) {
        return frame.getX() + frame.getWidth() * (maxX > minX ? (value - minX) / (maxX - minX) : 0);
    }

    double y(double value) {
        return frame.getMaxY() - frame.getHeight() * (maxY > minY ? (value - minY) / (maxY - minY) : 0);
    }

    void draw(PanelGraphics g, String nameOfX) {
        g.fill(frame, g.theme.inset());
        g.fill(PanelGraphics.box(frame.getX(), Math.rint(y(0)), frame.getWidth(), 1), g.theme.line());
        double left = frame.getX() - 5;
        g.size(PanelGraphics.SMALL - 1);
        g.text(NumberLabels.tick(maxY), left, frame.getY() + 4, PanelGraphics.RIGHT, g.theme.faint());
        g.text(NumberLabels.tick(minY), left, frame.getMaxY() - 4, PanelGraphics.RIGHT, g.theme.faint());
        double below = frame.getMaxY() + 9;
        g.text(NumberLabels.brief(minX, 4), frame.getX(), below, PanelGraphics.LEFT, g.theme.faint());
        g.text(nameOfX, frame.getCenterX(), below, PanelGraphics.CENTER, g.theme.faint());
        g.text(NumberLabels.brief(maxX, 4), frame.getMaxX(), below, PanelGraphics.RIGHT, g.theme.faint());
    }
}
