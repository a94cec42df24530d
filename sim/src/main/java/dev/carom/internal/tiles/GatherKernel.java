package dev.carom.internal.tiles;

import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Blocks;

/** Picks a tile's balls from a block, and makes floats of them. {@link VectorGatherKernel} is the SIMD version. */
class GatherKernel {
    /** It may write this many entries beyond a block. */
    static final int OVERRUN = 8;

    private final int[] passes = new int[Blocks.SIZE];

    /** Writes as many slots as a block can hold, from a place in the list on. */
    void listAll(int firstSlot, int[] slots, int end) {
        for (int i = 0; i < Blocks.SIZE; i++) slots[end + i] = firstSlot + i;
    }

    /** Lists, in any order, those of a block's slots whose points are in a box. Returns the list's new end. */
    int listInside(double[] x, double[] y, int from, int to, Box box, int[] slots, int start) {
        int end = start;
        // One loop would be slower, since a store whose place waits for the test holds up the loads after it.
        for (int i = 0; i < to - from; i++) passes[i] = inside(x[from + i], y[from + i], box);
        for (int i = 0; i < to - from; i++) {
            slots[end] = from + i;
            end += passes[i];
        }
        return end;
    }

    /** One or zero, from sign bits: at the edge of a tile, a branch would be wrong half of the time. */
    static int inside(double x, double y, Box box) {
        long outside = Double.doubleToRawLongBits(x - box.minX)
                | Double.doubleToRawLongBits(box.maxX - x)
                | Double.doubleToRawLongBits(y - box.minY)
                | Double.doubleToRawLongBits(box.maxY - y);
        return (int) (~outside >>> 63);
    }

    /** Writes {@code (value + shift) * scale} for a whole block of slots. */
    void convert(double[] column, int firstSlot, double shift, double scale, float[] into, int firstEntry) {
        for (int i = 0; i < Blocks.SIZE; i++) into[firstEntry + i] = (float) ((column[firstSlot + i] + shift) * scale);
    }
}
