package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import dev.carom.Shape;
import dev.carom.viewer.internal.raster.ColorMath;

/** A shape's points and colours. It is immutable, so both threads may hold it. */
public final class ShapeGeometry {
    private static final int FREE = 0xe08a3c;
    private static final int SENSOR = 0x2fb86b;

    /** A thin shape is all outline, so an outline's lightness differs from the background's by this much at least. */
    private static final double MIN_CONTRAST = 0.4;

    /** A solid whose lightness differs from it by more has a dimmer outline, since a brighter one would not show. */
    private static final double STARK = 0.8;

    /** The points, from the centre at angle zero. */
    public final double[] x;

    public final double[] y;
    public final boolean closed;
    public final boolean filled;
    public final boolean sensor;
    public final boolean free;
    /** Half of the thickness. */
    public final double radius;

    public final double boundingRadius;

    final int ownColor;
    public final int fillColor;
    public final int lineColor;

    /** With no colour of its own, it is grey if nothing can push it, orange if free, and green if a sensor. */
    ShapeGeometry(Shape shape, int ownColor, int background) {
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
        free = shape.isFree();
        radius = shape.thickness() / 2;
        boundingRadius = furthest + radius;
        this.ownColor = ownColor;
        int foreground = ColorMath.foreground(background);
        boolean grey = ownColor == Columns.NO_COLOR && !sensor && !shape.isFree();
        int color = ownColor != Columns.NO_COLOR ? ownColor : sensor ? SENSOR : FREE;
        if (grey) lineColor = ColorMath.mix(background, foreground, 200);
        else if (filled && contrast(color, background) > STARK) lineColor = ColorMath.mix(color, background, 80);
        else lineColor = withContrast(color, background);
        if (sensor) fillColor = ColorMath.mix(background, lineColor, 48);
        else fillColor = grey ? ColorMath.mix(background, foreground, 90) : color;
    }

    private static int withContrast(int color, int background) {
        for (int alpha = 40; ; alpha += 8) {
            int mixed = ColorMath.mix(color, ColorMath.foreground(background), alpha);
            if (contrast(mixed, background) >= MIN_CONTRAST || alpha == ColorMath.FULL) return mixed;
        }
    }

    private static double contrast(int color, int background) {
        return Math.abs(ColorMath.lightness(color) - ColorMath.lightness(background));
    }
}
