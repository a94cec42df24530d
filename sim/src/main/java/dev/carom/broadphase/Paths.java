package dev.carom.broadphase;

/**
 * Discs that move in straight lines: disc {@code i} goes from {@code (x[i], y[i])} by {@code (dx[i], dy[i])}.
 *
 * <p>The units are the engine's own, chosen so that no number is above 4 in size. Each radius is at least
 * 2<sup>-22</sup> of every number here, and includes a margin for rounding, so plain float arithmetic is safe. The
 * arrays may be longer than {@link #count()}, and must not be written to.
 */
public interface Paths {
    /** How many discs there are. */
    int count();

    /** Where the centres start. */
    float[] x();

    /** Where the centres start. */
    float[] y();

    /** How far the centres move. */
    float[] dx();

    /** How far the centres move. */
    float[] dy();

    /** The radii, all above 0. */
    float[] radius();

    /** No centre starts left of this. */
    float minX();

    /** No centre starts below this. */
    float minY();

    /** No centre starts right of this. */
    float maxX();

    /** No centre starts above this. */
    float maxY();

    /** No radius is above this. */
    float maxRadius();

    /** True only if every radius is {@link #maxRadius()}, so that none need be read. */
    default boolean haveOneRadius() {
        return false;
    }

    /** No disc moves further than this along either axis. */
    float maxTravel();

    /** A quick test that is true of every pair that touches on its way, and of few others. */
    default boolean canTouch(int a, int b) {
        return canTouch(
                x()[b] - x()[a], y()[b] - y()[a], dx()[b] - dx()[a], dy()[b] - dy()[a], radius()[a] + radius()[b]);
    }

    /** The same test, for discs that start (x, y) apart, shift by (dx, dy) against each other, and touch at reach. */
    static boolean canTouch(float x, float y, float dx, float dy, float reach) {
        // The squared distance is convex in time, so its tangent at the start is never above it.
        float slope = x * dx + y * dy;
        return x * x + y * y + (slope - Math.abs(slope)) < reach * reach;
    }
}
