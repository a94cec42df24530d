package dev.carom.internal.fill;

import dev.carom.internal.util.NumberText;
import java.util.Optional;

/**
 * Where balls may lie: the part of a box that is between two distances from a point. A plain box has an infinite outer
 * radius, and only a plain box wraps. A fill's region is one, and so is what the bounds leave of that.
 */
public record Zone(Interval x, Interval y, double centerX, double centerY, double inner, double outer) {
    /** Enough to find the area of a clipped ring to about a percent, and of a clipped disc far better. */
    private static final int SLICES = 4096;

    public static Zone box(double minX, double minY, double maxX, double maxY) {
        double centerX = (minX + maxX) / 2 + 0.0;
        double centerY = (minY + maxY) / 2 + 0.0;
        return new Zone(between(minX, maxX), between(minY, maxY), centerX, centerY, 0, Double.POSITIVE_INFINITY);
    }

    public static Zone ring(double x, double y, double inner, double outer) {
        return new Zone(
                between(x - outer, x + outer), between(y - outer, y + outer), x + 0.0, y + 0.0, inner + 0.0, outer);
    }

    /** Adding zero, here and above, turns -0.0 into 0.0, so that zones of the same shape are equal. */
    private static Interval between(double min, double max) {
        return new Interval(min + 0.0, max + 0.0, false);
    }

    /** What its ring and a box have in common, if they meet. */
    Optional<Zone> within(Interval x, Interval y) {
        if (x.length() <= 0 || y.length() <= 0) return Optional.empty();
        double nearest = length(x.distanceTo(centerX), y.distanceTo(centerY));
        double farthest = length(x.farthestFrom(centerX), y.farthestFrom(centerY));
        if (nearest >= outer || farthest <= inner) return Optional.empty();
        if (nearest >= inner && farthest <= outer) {
            return Optional.of(new Zone(x, y, 0, 0, 0, Double.POSITIVE_INFINITY));
        }
        Interval tightX = around(x, centerX, halfChord(outer, y.distanceTo(centerY)));
        Interval tightY = around(y, centerY, halfChord(outer, x.distanceTo(centerX)));
        if (tightX.length() <= 0 || tightY.length() <= 0) return Optional.empty();
        return Optional.of(new Zone(tightX, tightY, centerX, centerY, inner, outer));
    }

    private static Interval around(Interval axis, double center, double reach) {
        double from = Math.max(axis.min(), center - reach);
        double to = Math.min(axis.max(), center + reach);
        return new Interval(from, to, false);
    }

    /** Half of the chord that passes that far from a circle's centre; zero if it misses. */
    static double halfChord(double radius, double offset) {
        if (offset == 0) return radius;
        return Math.sqrt(Math.max(0, (radius - offset) * (radius + offset)));
    }

    double distanceFromCenter(double atX, double atY) {
        return length(atX - centerX, atY - centerY);
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Worked out on each call. */
    double area() {
        if (isBox()) return boxArea();
        boolean whole = x.equals(new Interval(centerX - outer, centerX + outer, false))
                && y.equals(new Interval(centerY - outer, centerY + outer, false));
        if (whole) return ringArea();
        double widths = 0;
        for (int slice = 0; slice < SLICES; slice++) {
            double offset = y.min() - centerY + (slice + 0.5) / SLICES * y.length();
            widths += widthWithin(halfChord(outer, offset)) - widthWithin(halfChord(inner, offset));
        }
        return widths / SLICES * y.length();
    }

    private double widthWithin(double reach) {
        return Math.max(0, Math.min(x.max() - centerX, reach) - Math.max(x.min() - centerX, -reach));
    }

    /** The diameter of the largest ball that fits; for a clipped disc or ring, an upper bound. */
    double breadth() {
        return Math.min(Math.min(x.length(), y.length()), inner > 0 ? outer - inner : 2 * outer);
    }

    /** Whether coordinates here are too coarse to tell where in its own radius such a ball lies. */
    boolean isTooCoarseFor(double radius) {
        return Math.ulp(Math.max(x.farthestFrom(0), y.farthestFrom(0))) > radius * Discs.CLEARANCE;
    }

    /** About how long the edge is that balls cannot cross. */
    double perimeter() {
        double box = (y.wraps() ? 0 : 2 * x.length()) + (x.wraps() ? 0 : 2 * y.length());
        return Math.min(box * (1 + inner / outer), 2 * Math.PI * (inner + outer));
    }

    boolean isBox() {
        return outer == Double.POSITIVE_INFINITY;
    }

    double boxArea() {
        return x.length() * y.length();
    }

    double ringArea() {
        return Math.PI * (outer - inner) * (outer + inner);
    }

    /** Whether such a ball lies wholly inside. */
    boolean holds(double atX, double atY, double radius) {
        if (!x.holds(atX, radius) || !y.holds(atY, radius)) return false;
        if (isBox()) return true;
        double distance = distanceFromCenter(atX, atY);
        return outer - distance >= radius && (inner == 0 || distance - inner >= radius);
    }

    /** False only if no part of the zone is that near the point. */
    boolean isWithin(double reach, double atX, double atY) {
        if (x.distanceTo(atX) > reach || y.distanceTo(atY) > reach) return false;
        if (isBox()) return true;
        double distance = distanceFromCenter(atX, atY);
        return distance - outer <= reach && inner - distance <= reach;
    }

    /** How far from the centre a ball of that radius stays, at least. */
    double nearest(double radius) {
        return inner == 0 ? 0 : Math.min(inner + radius * (1 + Discs.CLEARANCE), (inner + outer) / 2);
    }

    /** How far from the centre a ball of that radius gets, at most. */
    double farthest(double radius) {
        return Math.max(outer - radius * (1 + Discs.CLEARANCE), nearest(radius));
    }

    /** Moves a ball inside. In a corner between a circle and a straight side, it may take several calls. */
    void confine(Discs discs, int ball) {
        double radius = discs.radius[ball];
        if (!isBox()) {
            double dx = discs.x[ball] - centerX;
            double dy = discs.y[ball] - centerY;
            double distance = length(dx, dy);
            double allowed = Math.max(nearest(radius), Math.min(farthest(radius), distance));
            if (allowed != distance && distance > 0) {
                discs.moveTo(ball, centerX + dx * (allowed / distance), centerY + dy * (allowed / distance));
            }
        }
        discs.moveTo(ball, x.confine(discs.x[ball], radius), y.confine(discs.y[ball], radius));
    }

    @Override
    public String toString() {
        if (isBox()) {
            return "box from " + NumberText.point(x.min(), y.min()) + " to " + NumberText.point(x.max(), y.max());
        }
        String shape = inner == 0 ? "disc of radius " : "ring of radius " + NumberText.exact(inner) + " to ";
        return shape + NumberText.exact(outer) + " around " + NumberText.point(centerX, centerY);
    }
}
