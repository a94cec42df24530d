package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;

/**
 * Uniformly random points of a zone, in an order that keeps to the cache.
 *
 * <p>The points come in passes. A pass cuts the zone into blocks of equal area and draws as many points in each, block
 * after block. It is sized to place half of the balls that are left, so it ends before they run out and no part of the
 * zone is favoured. Even density over long distances also spares relaxation its slowest work.
 */
final class StratifiedSampler {
    /** Enough that the blocks leave no trace to the eye. */
    private static final int BALLS_PER_BLOCK = 64;

    double x;
    double y;

    private final Zone zone;
    private final SplitMix64 random;
    /** Whether points are drawn by angle and distance, because few of the box's would be in the ring. */
    private final boolean polar;

    private int columns;
    private int rows;
    private int column;
    private int row;
    private long pointsPerBlock;
    private long drawnInBlock;
    private int leftAtStart;

    StratifiedSampler(Zone zone, SplitMix64 random) {
        this.zone = zone;
        this.random = random;
        polar = 2 * zone.ringArea() < zone.boxArea();
    }

    /**
     * Sets x and y to the next point, and tells whether a ball of that radius lies inside the zone there.
     *
     * @param left how many balls are still to be placed
     */
    boolean next(double radius, int left) {
        if (drawnInBlock == pointsPerBlock) nextBlock(left);
        drawnInBlock++;
        double across = (column + random.uniform()) / columns;
        double up = (row + random.uniform()) / rows;
        if (polar) {
            double near = zone.nearest(radius);
            double far = zone.farthest(radius);
            double distance = Math.sqrt(near * near + up * (far - near) * (far + near));
            x = zone.centerX() + distance * StrictMath.cos(2 * Math.PI * across);
            y = zone.centerY() + distance * StrictMath.sin(2 * Math.PI * across);
        } else {
            x = zone.x().at(across, radius);
            y = zone.y().at(up, radius);
        }
        return zone.holds(x, y, radius);
    }

    private void nextBlock(int left) {
        drawnInBlock = 0;
        if (++column < columns) return;
        column = 0;
        if (++row < rows) return;
        row = 0;
        startPass(left);
    }

    private void startPass(int left) {
        double pointsPerBall = (double) pointsPerBlock * columns * rows / Math.max(1, leftAtStart - left);
        leftAtStart = left;
        int blocks = Math.max(1, left / (2 * BALLS_PER_BLOCK));
        double aspect = polar
                ? Math.PI * (zone.outer() + zone.inner()) / (zone.outer() - zone.inner())
                : zone.x().length() / zone.y().length();
        columns = (int) Math.max(1, Math.min(blocks, Math.sqrt(blocks * aspect)));
        rows = blocks / columns;
        pointsPerBlock = (long) (BALLS_PER_BLOCK * Math.max(1, Math.min(pointsPerBall, BALLS_PER_BLOCK)));
    }
}
