package dev.carom;

import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A part of the plane for a {@link Fill} to put its balls in: a box, a disc or a ring. Immutable. */
public final class Region {
    /** The middle, from which a fill's expansion is measured. */
    final double centerX;

    final double centerY;
    /** The box itself, or the one around a disc or a ring. */
    final double minX;

    final double minY;
    final double maxX;
    final double maxY;
    /** Zero but for a ring. */
    final double inner;
    /** Infinite for a box. */
    final double outer;

    private Region(double minX, double minY, double maxX, double maxY, double x, double y, double inner, double outer) {
        // Adding zero turns -0.0 into 0.0, so that regions of the same shape are equal.
        this.minX = minX + 0.0;
        this.minY = minY + 0.0;
        this.maxX = maxX + 0.0;
        this.maxY = maxY + 0.0;
        this.centerX = x + 0.0;
        this.centerY = y + 0.0;
        this.inner = inner + 0.0;
        this.outer = outer;
    }

    /**
     * A rectangle.
     *
     * @throws IllegalArgumentException if a number is not finite, or the rectangle has no area
     */
    public static Region box(double minX, double minY, double maxX, double maxY) {
        checkSpan("x", minX, maxX);
        checkSpan("y", minY, maxY);
        return new Region(minX, minY, maxX, maxY, (minX + maxX) / 2, (minY + maxY) / 2, 0, Double.POSITIVE_INFINITY);
    }

    /**
     * All within that distance of a point.
     *
     * @throws IllegalArgumentException if a number is not finite, or the radius is not above 0
     */
    public static Region disc(double x, double y, double radius) {
        return ring(x, y, 0, Checks.positive("the region's radius", radius));
    }

    /**
     * All between two distances from a point.
     *
     * @throws IllegalArgumentException if a number is not finite, or unless {@code 0 <= inner < outer}
     */
    public static Region ring(double x, double y, double inner, double outer) {
        Checks.finite("the region's center x", x);
        Checks.finite("the region's center y", y);
        if (Checks.finite("the ring's inner radius", inner) < 0) {
            throw new IllegalArgumentException(
                    "the ring's inner radius must be 0 or more, but is " + NumberText.exact(inner));
        }
        if (Checks.positive("the ring's outer radius", outer) <= inner) {
            throw new IllegalArgumentException("the ring's outer radius (" + NumberText.exact(outer)
                    + ") must be above its inner radius (" + NumberText.exact(inner) + ")");
        }
        return new Region(x - outer, y - outer, x + outer, y + outer, x, y, inner, outer);
    }

    private static void checkSpan(String axis, double min, double max) {
        if (Checks.finite("the region's min " + axis, min) >= Checks.finite("the region's max " + axis, max)) {
            throw new IllegalArgumentException("the region's max " + axis + " (" + NumberText.exact(max)
                    + ") must be above its min " + axis + " (" + NumberText.exact(min) + ")");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region that
                && minX == that.minX
                && minY == that.minY
                && maxX == that.maxX
                && maxY == that.maxY
                && centerX == that.centerX
                && centerY == that.centerY
                && inner == that.inner
                && outer == that.outer;
    }

    @Override
    public int hashCode() {
        return Objects.hash(minX, minY, maxX, maxY, inner, outer);
    }

    @Override
    public String toString() {
        if (Double.isInfinite(outer))
            return "box from " + NumberText.point(minX, minY) + " to " + NumberText.point(maxX, maxY);
        String shape = inner == 0 ? "disc of radius " : "ring of radius " + NumberText.exact(inner) + " to ";
        return shape + NumberText.exact(outer) + " around " + NumberText.point(centerX, centerY);
    }
}
