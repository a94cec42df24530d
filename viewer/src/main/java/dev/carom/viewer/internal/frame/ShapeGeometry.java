package dev.carom.viewer.internal.frame;

import dev.carom.Shape;

/** A shape's points and colours. It is immutable, so both threads may hold it. */
public final class ShapeGeometry {
    /** The points, from the centre at angle zero. */
    public final double[] x;

    public final double[] y;
    public final boolean closed;
    public final boolean filled;
    public final boolean sensor;
    /** Half of the thickness. */
    public final double radius;

    public final double boundingRadius;

    public final int fillColor;
    public final int lineColor;

    ShapeGeometry(Shape shape, ShapeColors colors) {
        x = new double[shape.pointCount()];
        y = new double[shape.pointCount()];
        double cos = Math.cos(shape.angle());
        double sin = Math.sin(shape.angle());
        double furthest = 0;
        for (int point = 0; point < x.length; point++) {
            double dx = shape.pointX(point) - shape.x();
            double dy = shape.pointY(point) - shape.y();
            x[point] = dx * cos + dy * sin;
            y[point] = dy * cos - dx * sin;
            furthest = Math.max(furthest, Math.hypot(dx, dy));
        }
        filled = shape.kind() == Shape.Kind.POLYGON || shape.isSensor();
        closed = filled || shape.isClosed();
        sensor = shape.isSensor();
        radius = shape.thickness() / 2;
        boundingRadius = furthest + radius;
        fillColor = colors.fill(shape);
        lineColor = colors.line(shape);
    }
}
