package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;

/** The inner loops of the grid, over its discs in cell order. {@link VectorGridKernel} is the SIMD version. */
class GridKernel {
    /** How many of the following discs one sweep tests a disc against: a bit for each. */
    static final int OFFSETS = Integer.SIZE;

    /** Vector loads run past the last disc by less than this. */
    static final int PADDING = 128;

    float[] x = {};
    float[] y = {};
    float[] dx = {};
    float[] dy = {};
    float[] radius = {};

    /** Each disc's index in the paths. */
    int[] path = {};

    /** Bit k says that the disc can touch the one k places after the first that the sweep tested. */
    int[] hits = {};

    long tested;

    final void reserve(int discs) {
        int padded = discs + PADDING;
        x = Scratch.fit(x, padded, 1);
        y = Scratch.fit(y, padded, 1);
        dx = Scratch.fit(dx, padded, 1);
        dy = Scratch.fit(dy, padded, 1);
        radius = Scratch.fit(radius, padded, 1);
        path = Scratch.fit(path, padded);
        hits = Scratch.fit(hits, padded);
    }

    /**
     * From one disc on, writes twice the cell of the bottom of its path, plus one if that crosses into the next strip.
     */
    void computeCells(Paths paths, GridLayout layout, int from, int[] cells) {
        float[] startX = paths.x();
        float[] startY = paths.y();
        float[] travelY = paths.dy();
        float[] radii = paths.radius();
        for (int i = from; i < paths.count(); i++) {
            float middle = startY[i] + 0.5f * travelY[i];
            float halfHeight = radii[i] + 0.5f * Math.abs(travelY[i]);
            int row = layout.row(middle - halfHeight);
            cells[i] = 2 * (row * layout.columns + layout.column(startX[i])) + layout.row(middle + halfHeight) - row;
        }
    }

    /**
     * Tests each disc of a strip against those that follow it, from the given offset on, until one is further than
     * {@code window} along x. Bits for discs past the strip's end mean nothing.
     *
     * @return whether some disc ran out of bits first
     */
    boolean sweep(int from, int to, int firstOffset, float window) {
        boolean unfinished = false;
        for (int a = from; a < to; a++) {
            int first = a + firstOffset;
            int end = Math.min(to, first + OFFSETS);
            int found = 0;
            int b = first;
            for (; b < end && x[b] - x[a] <= window; b++) {
                if (Paths.canTouch(x[b] - x[a], y[b] - y[a], dx[b] - dx[a], dy[b] - dy[a], radius[a] + radius[b])) {
                    found |= 1 << (b - first);
                }
            }
            hits[a] = found;
            tested += b - first;
            unfinished |= b == first + OFFSETS;
        }
        return unfinished;
    }

    /** Adds those of a run of discs whose squares touch the box. */
    void near(int from, int to, float minX, float minY, float maxX, float maxY, IntList out) {
        for (int i = from; i < to; i++) {
            if (y[i] + radius[i] >= minY
                    && y[i] - radius[i] <= maxY
                    && x[i] + radius[i] >= minX
                    && x[i] - radius[i] <= maxX) {
                out.add(path[i]);
            }
        }
    }
}
