package dev.carom.internal.fill;

import dev.carom.internal.space.Space;
import dev.carom.internal.util.SplitMix64;
import java.util.List;

/** A zone, and the fixed balls and shapes that new ones must keep clear of. */
final class FreeSpace {
    /** What equal discs cover at most: π / √12. */
    private static final double MAX_FRACTION = Math.PI / Math.sqrt(12);

    /** What discs of mixed sizes cover a little before they jam. */
    private static final double MAX_MIXED_FRACTION = 0.8;

    /** The strip along a wall that a crystal wastes, in radii: the mean of a flat side's and a ragged one's. */
    private static final double LOST_AT_WALL = 0.3;

    private static final int PROBES = 20_000;

    final Zone zone;
    final double area;
    final PlacementGrid fixed;
    final ShapeObstacles shapes;

    /** About how much of the zone no fixed ball or shape covers. */
    final double freeArea;

    /** An empty one. */
    FreeSpace(Zone zone) {
        this(zone, new Discs(0), new ShapeObstacles(zone, List.of(), new Space()));
    }

    FreeSpace(Zone zone, Discs obstacles, ShapeObstacles shapes) {
        this.shapes = shapes;
        this.zone = zone;
        area = zone.area();
        fixed = new PlacementGrid(zone, area, obstacles);
        for (int ball = 0; ball < obstacles.count(); ball++) fixed.add(ball);
        freeArea = isEmpty() ? area : area * freeFraction();
    }

    /** Probed, since obstacles may overlap each other and the rim. Errs high, so that no refusal is wrong. */
    private double freeFraction() {
        StratifiedSampler sampler = new StratifiedSampler(zone, new SplitMix64(0));
        int inside = 0;
        int free = 0;
        for (int probe = 0; probe < PROBES; probe++) {
            if (!sampler.next(0, 1)) continue;
            inside++;
            if (depth(sampler.x, sampler.y, 0, 0) == 0) free++;
        }
        if (free == inside) return 1;
        double deviation = Math.sqrt((free + 1.0) * (inside - free) / inside);
        return Math.min(1, (free + 4 * deviation) / inside);
    }

    /** Whether so many balls, with that area in all, are not worth trying. One alone can cover all of a disc. */
    boolean isTooSmallFor(long balls, double theirArea) {
        return theirArea > freeArea * (balls == 1 ? 1 + Discs.CLEARANCE : MAX_FRACTION);
    }

    /** About how many balls of that mean area fit. */
    double capacity(double areaOfOne, boolean equal) {
        double wasted = LOST_AT_WALL * Math.sqrt(areaOfOne / Math.PI) * zone.perimeter();
        return Math.max(0, 1 - wasted / area) * freeArea * (equal ? MAX_FRACTION : MAX_MIXED_FRACTION) / areaOfOne;
    }

    /** Whether such a ball would lie inside the zone and clear of all that is fixed. */
    boolean admits(double x, double y, double radius, double gap) {
        return zone.holds(x, y, radius) && depth(x, y, radius, gap) == 0;
    }

    /** How deep such a ball would lie in a fixed ball or a shape, with the gap counted as overlap. */
    double depth(double x, double y, double radius, double gap) {
        return Math.max(fixed.depth(x, y, radius, gap), shapes.depth(x, y, radius, gap));
    }

    private boolean isEmpty() {
        return fixed.discs.count() == 0 && shapes.isEmpty();
    }

    boolean isPlainBox() {
        return zone.isBox() && isEmpty();
    }
}
