package dev.carom.viewer.internal.hands;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Shape;
import dev.carom.World;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;

/** Finds the rectangle in which a world plays, which gives its sliders their scale. */
final class Arena {
    /** Bare balls get at least this many of the largest radius each way, so that a row of them has an area. */
    private static final double LEAST_RADII = 20;

    private Arena() {}

    /** The bounds, or else what holds the shapes and balls. */
    static Rectangle2D of(World world) {
        Bounds bounds = world.bounds().orElse(null);
        if (bounds != null)
            return new Rectangle2D.Double(bounds.minX(), bounds.minY(), bounds.width(), bounds.height());
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        for (Shape shape : world.shapes()) {
            for (int point = 0; point < shape.pointCount(); point++) {
                xs.accept(shape.pointX(point));
                ys.accept(shape.pointY(point));
            }
        }
        Columns balls = world.columns();
        double largest = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            xs.accept(balls.x(slot));
            ys.accept(balls.y(slot));
            largest = Math.max(largest, balls.radius(slot));
        }
        if (xs.getCount() == 0) return new Rectangle2D.Double(-0.5, -0.5, 1, 1);
        double across = xs.getMax() - xs.getMin();
        double up = ys.getMax() - ys.getMin();
        double least = Math.max(LEAST_RADII * largest, Math.max(across, up) / 4);
        double width = Math.max(across, least);
        double height = Math.max(up, least);
        return new Rectangle2D.Double(
                xs.getMin() - (width - across) / 2, ys.getMin() - (height - up) / 2, width, height);
    }
}
