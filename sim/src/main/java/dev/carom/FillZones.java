package dev.carom;

import dev.carom.internal.fill.Interval;
import dev.carom.internal.fill.Zone;
import java.util.Optional;

/** Works out what a world's bounds leave of a region. */
final class FillZones {
    private FillZones() {}

    /** The fill's own region, or else the bounds. */
    static Region region(Fill fill, Optional<Bounds> bounds) {
        Region own = fill.keys.region;
        if (own != null) return own;
        return bounds.map(box -> Region.box(box.minX(), box.minY(), box.maxX(), box.maxY()))
                .orElseThrow(() -> new IllegalArgumentException(
                        "the world has no bounds to fill; give the fill a region, or the world bounds"));
    }

    static Zone clip(Region region, Optional<Bounds> bounds) {
        Interval x = new Interval(region.minX, region.maxX, false);
        Interval y = new Interval(region.minY, region.maxY, false);
        if (zone(region, x, y).isEmpty()) {
            throw new IllegalArgumentException("its region, the " + region
                    + ", is too small for coordinates of that size; move it nearer the origin");
        }
        if (bounds.isPresent()) {
            Bounds box = bounds.get();
            x = clip(x, box.minX(), box.edge(Side.LEFT), box.maxX(), box.edge(Side.RIGHT));
            y = clip(y, box.minY(), box.edge(Side.BOTTOM), box.maxY(), box.edge(Side.TOP));
        }
        return zone(region, x, y)
                .orElseThrow(() -> new IllegalArgumentException("its region, the " + region
                        + ", lies outside the bounds; move the region, or widen the bounds"));
    }

    private static Optional<Zone> zone(Region region, Interval x, Interval y) {
        return Zone.of(x, y, region.centerX, region.centerY, region.inner, region.outer);
    }

    private static Interval clip(Interval region, double min, Edge atMin, double max, Edge atMax) {
        // Adding zero turns -0.0 into 0.0, so that zones of the same shape are equal.
        double from = atMin == Edge.OPEN ? region.min() : Math.max(region.min(), min + 0.0);
        double to = atMax == Edge.OPEN ? region.max() : Math.min(region.max(), max + 0.0);
        return new Interval(from, to, atMin == Edge.PERIODIC && from == min && to == max);
    }
}
