package dev.carom.internal.fill;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.internal.util.NumberText;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A box, or a disc or a ring and the box around it.
 *
 * @param inner zero but for a ring
 * @param outer infinite for a box
 */
public record RegionDef(Interval x, Interval y, double centerX, double centerY, double inner, double outer) {
    public static RegionDef box(double minX, double minY, double maxX, double maxY) {
        return new RegionDef(
                between(minX, maxX),
                between(minY, maxY),
                (minX + maxX) / 2 + 0.0,
                (minY + maxY) / 2 + 0.0,
                0,
                Double.POSITIVE_INFINITY);
    }

    public static RegionDef ring(double x, double y, double inner, double outer) {
        return new RegionDef(
                between(x - outer, x + outer), between(y - outer, y + outer), x + 0.0, y + 0.0, inner + 0.0, outer);
    }

    /** Adding zero, here and above, turns -0.0 into 0.0, so that regions of the same shape are equal. */
    private static Interval between(double min, double max) {
        return new Interval(min + 0.0, max + 0.0, false);
    }

    /** What a world's bounds, if it has any, leave of it. */
    Zone clipTo(@Nullable Bounds bounds) {
        Zone whole = zone(x, y)
                .orElseThrow(() -> refusal("is too small for coordinates of that size; move it nearer the origin"));
        if (bounds == null) return whole;
        Interval alongX = clip(x, bounds.minX(), bounds.edge(Side.LEFT), bounds.maxX(), bounds.edge(Side.RIGHT));
        Interval alongY = clip(y, bounds.minY(), bounds.edge(Side.BOTTOM), bounds.maxY(), bounds.edge(Side.TOP));
        return zone(alongX, alongY)
                .orElseThrow(() -> refusal("lies outside the bounds; move the region, or widen the bounds"));
    }

    private Optional<Zone> zone(Interval alongX, Interval alongY) {
        return Zone.of(alongX, alongY, centerX, centerY, inner, outer);
    }

    private static Interval clip(Interval region, double min, Edge atMin, double max, Edge atMax) {
        double from = atMin == Edge.OPEN ? region.min() : Math.max(region.min(), min + 0.0);
        double to = atMax == Edge.OPEN ? region.max() : Math.min(region.max(), max + 0.0);
        return new Interval(from, to, atMin == Edge.PERIODIC && from == min && to == max);
    }

    private IllegalArgumentException refusal(String problem) {
        return new IllegalArgumentException("its region, the " + this + ", " + problem);
    }

    double distanceFromCenter(double atX, double atY) {
        return Zone.length(atX - centerX, atY - centerY);
    }

    @Override
    public String toString() {
        if (Double.isInfinite(outer)) {
            return "box from " + NumberText.point(x.min(), y.min()) + " to " + NumberText.point(x.max(), y.max());
        }
        String shape = inner == 0 ? "disc of radius " : "ring of radius " + NumberText.exact(inner) + " to ";
        return shape + NumberText.exact(outer) + " around " + NumberText.point(centerX, centerY);
    }
}
