package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.SplitMix64;

/**
 * Chooses the axis on which fewer discs overlap, by trying the pairs of a sample. Extent and variance would both
 * mislead: two upright columns far apart are widest along x, and yet must be swept along y.
 */
final class SweepAxis {
    /** With half the root of the count as a sample, trying its pairs takes an eighth of a test for each disc. */
    private static final double SAMPLE_PER_ROOT = 0.5;

    /** Keeps a small tile's sample large enough to mean something. */
    private static final int MIN_SAMPLE = 8;

    private float[] intervals = {};

    boolean prefersX(Paths paths) {
        int size = MIN_SAMPLE + (int) (SAMPLE_PER_ROOT * Math.sqrt(paths.count()));
        intervals = Scratch.fit(intervals, size, 2);
        int onX = overlaps(paths, paths.x(), paths.dx(), size);
        int onY = overlaps(paths, paths.y(), paths.dy(), size);
        return onX != onY ? onX < onY : paths.maxX() - paths.minX() >= paths.maxY() - paths.minY();
    }

    private int overlaps(Paths paths, float[] start, float[] travel, int size) {
        int overlaps = 0;
        for (int i = 0; i < size; i++) {
            // Not at even steps, which would alias with the rows of a lattice.
            int disc = (int) (((SplitMix64.scramble(i) >>> 32) * paths.count()) >>> 32);
            float low = SweptInterval.low(start[disc], travel[disc], paths.radius()[disc]);
            float high = SweptInterval.high(start[disc], travel[disc], paths.radius()[disc]);
            intervals[2 * i] = low;
            intervals[2 * i + 1] = high;
            for (int j = 0; j < i; j++)
                overlaps += SweptInterval.bothNonNegative(high - intervals[2 * j], intervals[2 * j + 1] - low);
        }
        return overlaps;
    }
}
