package dev.carom.viewer.internal.tools;

import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.Shape;
import dev.carom.World;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;

/** Finds the rectangle in which a world plays, which gives its sliders their scale. */
final class WorldExtent {
    /** The minimum size, in the largest radius, so that a single row of balls has an area. */
    private static final double MIN_SIZE_IN_RADII = 20;

    private WorldExtent() {}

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
        double spanX = xs.getMax() - xs.getMin();
        double spanY = ys.getMax() - ys.getMin();
        double minSize = Math.max(MIN_SIZE_IN_RADII * largest, Math.max(spanX, spanY) / 4);
        double width = Math.max(spanX, minSize);
        double height = Math.max(spanY, minSize);
        return new Rectangle2D.Double(
                xs.getMin() - (width - spanX) / 2, ys.getMin() - (height - spanY) / 2, width, height);
    }
}
