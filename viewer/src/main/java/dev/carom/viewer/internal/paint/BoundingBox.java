package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.ShapeGeometry;
import dev.carom.viewer.internal.frame.ShapePoses;

/** A box that grows to hold what it is shown. */
final class BoundingBox {
    double minX = Double.POSITIVE_INFINITY;
    double minY = Double.POSITIVE_INFINITY;
    double maxX = Double.NEGATIVE_INFINITY;
    double maxY = Double.NEGATIVE_INFINITY;

    BoundingBox clear() {
        set(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
        return this;
    }

    void set(double left, double bottom, double right, double top) {
        minX = left;
        minY = bottom;
        maxX = right;
        maxY = top;
    }

    BoundingBox withBalls(Frame balls) {
        for (int ball = 0; ball < balls.count; ball++) include(balls.x[ball], balls.y[ball], balls.radius[ball]);
        return this;
    }

    /** A turning shape counts with all that it sweeps. */
    BoundingBox withShapes(ShapePoses shapes) {
        for (int index = 0; index < shapes.count; index++) {
            ShapeGeometry shape = shapes.geometry[index];
            if (shapes.spin[index] != 0) include(shapes.x[index], shapes.y[index], shape.boundingRadius);
            double cos = Math.cos(shapes.angle[index]);
            double sin = Math.sin(shapes.angle[index]);
            for (int point = 0; point < shape.x.length; point++) {
                include(
                        shapes.x[index] + shape.x[point] * cos - shape.y[point] * sin,
                        shapes.y[index] + shape.x[point] * sin + shape.y[point] * cos,
                        shape.radius);
            }
        }
        return this;
    }

    double longerSide() {
        return Math.max(maxX - minX, maxY - minY);
    }

    /** From there to the further of its left and right sides. */
    double maxDistanceX(double x) {
        return Math.max(x - minX, maxX - x);
    }

    /** From there to the further of its bottom and top. */
    double maxDistanceY(double y) {
        return Math.max(y - minY, maxY - y);
    }

    boolean contains(BoundingBox other) {
        return minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY;
    }

    void include(double x, double y, double radius) {
        minX = Math.min(minX, x - radius);
        minY = Math.min(minY, y - radius);
        maxX = Math.max(maxX, x + radius);
        maxY = Math.max(maxY, y + radius);
    }
}
