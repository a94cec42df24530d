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

    private static final int FIRST_TAG = Float.floatToRawIntBits(Float.MIN_NORMAL);

    /** The disc that bounds each path, in the order of the paths. */
    float[] boundX = {};

    float[] boundY = {};
    float[] boundRadius = {};

    /** The same by place. */
    float[] x = {};

    float[] y = {};
    float[] radius = {};

    /** Each disc's index in the paths, as its {@link #tag}, which is negative in the upper of two strips. */
    float[] tags = {};

    /** By place in the strip. Bit k says that the disc overlaps the one k places after the first that was tested. */
    int[] hits = {};

    long tested;

    final void reserveBounds(int paths) {
        boundX = Scratch.fit(boundX, paths, 1);
        boundY = Scratch.fit(boundY, paths, 1);
        boundRadius = Scratch.fit(boundRadius, paths, 1);
    }

    final void reserve(int discs) {
        int padded = discs + PADDING;
        x = Scratch.fit(x, padded, 1);
        y = Scratch.fit(y, padded, 1);
        radius = Scratch.fit(radius, padded, 1);
        tags = Scratch.fit(tags, padded, 1);
        hits = Scratch.fit(hits, padded);
    }

    /**
     * Bounds the paths from one on, and writes twice the cell of each disc's bottom, plus one if its top is in the next
     * strip.
     */
    void computeCells(Paths paths, GridLayout layout, int from, int[] cells) {
        float[] startX = paths.x();
        float[] startY = paths.y();
        float[] shiftX = paths.dx();
        float[] shiftY = paths.dy();
        float[] radii = paths.radius();
        for (int i = from; i < paths.count(); i++) {
            float middleX = startX[i] + 0.5f * shiftX[i];
            float middleY = startY[i] + 0.5f * shiftY[i];
            float reach = radii[i] + 0.5f * (float) Math.sqrt(shiftX[i] * shiftX[i] + shiftY[i] * shiftY[i]);
            boundX[i] = middleX;
            boundY[i] = middleY;
            boundRadius[i] = reach;
            int row = layout.row(middleY - reach);
            cells[i] = 2 * (row * layout.columns + layout.column(middleX)) + layout.row(middleY + reach) - row;
        }
    }

    /**
     * Lists the indexes below a limit whose values have a bit of the mask, and returns how many. Both arrays must be
     * padded: a few more values may be read, and a few more entries spoiled.
     */
    int list(int[] values, int mask, int to, int[] out) {
        int count = 0;
        for (int i = 0; i < to; i++) {
            int bits = values[i] & mask;
            out[count] = i;
            count += (bits | -bits) >>> 31;
        }
        return count;
    }

    /** A normal float for each disc. Java 17 cannot be relied on to let a vector of ints choose among floats. */
    static float tag(int disc) {
        return Float.intBitsToFloat(FIRST_TAG + disc);
    }

    final int disc(int place) {
        return (Float.floatToRawIntBits(tags[place]) & Integer.MAX_VALUE) - FIRST_TAG;
    }

    /** One if the discs at two places are both from the strip below, and so have met there; and otherwise zero. */
    final int areRepeated(int place, int other) {
        return (Float.floatToRawIntBits(tags[place]) & Float.floatToRawIntBits(tags[other])) >>> 31;
    }

    final void copyInOrder(int places) {
        for (int place = 0; place < places; place++) {
            int disc = disc(place);
            x[place] = boundX[disc];
            y[place] = boundY[disc];
            radius[place] = boundRadius[disc];
        }
    }

    /** One if two discs this far apart overlap, and otherwise zero. */
    static int overlap(float apartX, float apartY, float reach) {
        return Float.floatToRawIntBits(apartX * apartX + apartY * apartY - reach * reach) >>> 31;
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
            float ax = x[a];
            float ay = y[a];
            float ar = radius[a];
            int found = 0;
            int b = first;
            // Asking after each disc whether to go on would cost more than testing a few in vain.
            for (; b < end && x[b] - ax <= window; b += 4) {
                int four = overlap(x[b] - ax, y[b] - ay, radius[b] + ar)
                        | overlap(x[b + 1] - ax, y[b + 1] - ay, radius[b + 1] + ar) << 1
                        | overlap(x[b + 2] - ax, y[b + 2] - ay, radius[b + 2] + ar) << 2
                        | overlap(x[b + 3] - ax, y[b + 3] - ay, radius[b + 3] + ar) << 3;
                found |= four << (b - first);
            }
            hits[a - from] = found;
            tested += b - first;
            unfinished |= b == first + OFFSETS;
        }
        return unfinished;
    }

    /** Adds those of a run of discs whose squares touch the box. Four branches for each would be mispredicted. */
    void near(int from, int to, float minX, float minY, float maxX, float maxY, IntList out) {
        for (int i = from; i < to; i++) {
            int outside = Float.floatToRawIntBits(x[i] + radius[i] - minX)
                    | Float.floatToRawIntBits(radius[i] - x[i] + maxX)
                    | Float.floatToRawIntBits(y[i] + radius[i] - minY)
                    | Float.floatToRawIntBits(radius[i] - y[i] + maxY);
            if (outside >= 0) out.add(disc(i));
        }
    }
}
