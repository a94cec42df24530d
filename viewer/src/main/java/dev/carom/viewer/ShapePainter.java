package dev.carom.viewer;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Paints shapes at their true thickness, each with an outline. */
final class ShapePainter {
    /** In points. A shape that is no thicker than two of these is all outline. */
    private static final double OUTLINE = 1.5;
    /** Half of the width, in points, of a shape that has no thickness. */
    private static final double THINNEST = 1;

    private final Raster raster;
    private final Strokes strokes;
    private final Interiors interiors;
    private double[] x = {};
    private double[] y = {};

    ShapePainter(Raster raster) {
        this.raster = raster;
        strokes = new Strokes(raster);
        interiors = new Interiors(raster);
    }

    /** Paints either the sensors, which go under everything since all passes through them, or the rest. */
    void paint(Figures figures, Camera camera, boolean sensors) {
        for (int index = 0; index < figures.count; index++) {
            if (figures.figure[index].sensor == sensors) paint(figures, index, camera);
        }
    }

    private void paint(Figures figures, int index, Camera camera) {
        Figure figure = figures.figure[index];
        double centerX = camera.screenX(figures.x[index]);
        double centerY = camera.screenY(figures.y[index]);
        if (!raster.touches(centerX, centerY, figure.reach * camera.scale() + 2 * THINNEST * raster.density)) return;
        project(figure, centerX, centerY, figures.angle[index], camera.scale());
        double radius = Math.max(THINNEST * raster.density, figure.radius * camera.scale());
        if (radius > (OUTLINE + 0.5) * raster.density) {
            outline(figure, radius);
            if (figure.filled) interiors.fill(x, y, figure.x.length, figure.fillColor);
            stroke(figure, radius - OUTLINE * raster.density, figure.fillColor);
        } else {
            if (figure.filled) interiors.fill(x, y, figure.x.length, figure.fillColor);
            outline(figure, radius);
        }
    }

    private void project(Figure figure, double centerX, double centerY, double angle, double scale) {
        x = DoubleArrays.grow(x, figure.x.length, 0);
        y = DoubleArrays.grow(y, figure.x.length, 0);
        double cos = Math.cos(angle) * scale;
        double sin = Math.sin(angle) * scale;
        for (int point = 0; point < figure.x.length; point++) {
            x[point] = centerX + (figure.x[point] * cos - figure.y[point] * sin);
            y[point] = centerY - (figure.x[point] * sin + figure.y[point] * cos);
        }
    }

    private void outline(Figure figure, double radius) {
        if (!figure.sensor) {
            stroke(figure, radius, figure.lineColor);
            return;
        }
        double soFar = 0;
        for (int piece = 0; piece < pieces(figure); piece++) {
            soFar = piece(figure, piece).dashed(radius, figure.lineColor, soFar);
        }
    }

    private void stroke(Figure figure, double radius, int color) {
        for (int piece = 0; piece < pieces(figure); piece++)
            piece(figure, piece).solid(radius, color);
    }

    private static int pieces(Figure figure) {
        return figure.closed ? figure.x.length : figure.x.length - 1;
    }

    private Strokes piece(Figure figure, int from) {
        int to = (from + 1) % figure.x.length;
        return strokes.between(x[from], y[from], x[to], y[to]);
    }
}
