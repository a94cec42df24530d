package dev.carom.viewer;

/** A box that grows to hold what it is shown. */
final class Extent {
    double minX = Double.POSITIVE_INFINITY;
    double minY = Double.POSITIVE_INFINITY;
    double maxX = Double.NEGATIVE_INFINITY;
    double maxY = Double.NEGATIVE_INFINITY;

    Extent clear() {
        set(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
        return this;
    }

    void set(double left, double bottom, double right, double top) {
        minX = left;
        minY = bottom;
        maxX = right;
        maxY = top;
    }

    Extent withBalls(Snapshot balls) {
        for (int ball = 0; ball < balls.count; ball++) include(balls.x[ball], balls.y[ball], balls.radius[ball]);
        return this;
    }

    /** A turning shape counts with all that it sweeps. */
    Extent withShapes(Figures shapes) {
        for (int index = 0; index < shapes.count; index++) {
            Figure figure = shapes.figure[index];
            if (shapes.spin[index] != 0) include(shapes.x[index], shapes.y[index], figure.reach);
            double cos = Math.cos(shapes.angle[index]);
            double sin = Math.sin(shapes.angle[index]);
            for (int point = 0; point < figure.x.length; point++) {
                include(
                        shapes.x[index] + figure.x[point] * cos - figure.y[point] * sin,
                        shapes.y[index] + figure.x[point] * sin + figure.y[point] * cos,
                        figure.radius);
            }
        }
        return this;
    }

    double longerSide() {
        return Math.max(maxX - minX, maxY - minY);
    }

    /** From there to the further of its left and right sides. */
    double reachAcross(double x) {
        return Math.max(x - minX, maxX - x);
    }

    /** From there to the further of its bottom and top. */
    double reachUp(double y) {
        return Math.max(y - minY, maxY - y);
    }

    boolean holds(Extent other) {
        return minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY;
    }

    void include(double x, double y, double radius) {
        minX = Math.min(minX, x - radius);
        minY = Math.min(minY, y - radius);
        maxX = Math.max(maxX, x + radius);
        maxY = Math.max(maxY, y + radius);
    }
}
