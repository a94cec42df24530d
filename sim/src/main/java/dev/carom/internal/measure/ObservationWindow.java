package dev.carom.internal.measure;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.World;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** The stretch of one axis over which the centres of balls are spread. */
public record ObservationWindow(double start, double length, boolean periodic) {
    /**
     * A period; or the room between two walls; or, where the balls need not fill that or there is none, as much as they
     * do take up.
     *
     * @param low the left side for the x axis, or the bottom for y
     * @param centres two or more
     */
    public static ObservationWindow of(World world, Side low, double[] centres, double meanRadius) {
        boolean alongX = low == Side.LEFT;
        Bounds bounds = world.bounds().orElse(null);
        if (bounds != null) {
            double start = alongX ? bounds.minX() : bounds.minY();
            double length = alongX ? bounds.width() : bounds.height();
            if (bounds.edge(low) == Edge.PERIODIC) return new ObservationWindow(start, length, true);
            boolean walled = bounds.edge(low) == Edge.WALL && bounds.edge(alongX ? Side.RIGHT : Side.TOP) == Edge.WALL;
            double gravity = alongX ? world.gravity().x() : world.gravity().y();
            boolean unobstructed = world.shapes().stream().allMatch(Shape::isSensor);
            if (walled && gravity == 0 && unobstructed) {
                return new ObservationWindow(start + meanRadius, length - 2 * meanRadius, false);
            }
        }
        DoubleSummaryStatistics extent = Arrays.stream(centres).summaryStatistics();
        // Points that are spread evenly fall short of each end by one gap.
        double gap = (extent.getMax() - extent.getMin()) / (centres.length - 1);
        return new ObservationWindow(extent.getMin() - gap, gap * (centres.length + 1), false);
    }

    /** The shortest separation, through periodic edges. */
    double nearest(double separation) {
        if (!periodic || Math.abs(separation) <= 0.5 * length) return separation;
        return separation - Math.copySign(length, separation);
    }

    /** The density of the chance that two points, spread evenly, have this {@link #nearest} separation. */
    public double chanceOf(double separation) {
        if (periodic) return separation <= 0.5 * length ? 1 / length : 0;
        return separation < length ? (1 - separation / length) / length : 0;
    }
}
