package dev.carom.internal.tiles;

import dev.carom.internal.storage.Blocks;

/** Turns a block's doubles into floats. {@link VectorDiscKernel} is the SIMD version. */
class DiscKernel {
    /** It may write so many entries beyond a block. */
    static final int OVERRUN = 8;

    /** Writes {@code (value + shift) * scale} for a whole block of slots. */
    void convert(double[] column, int firstSlot, double shift, double scale, float[] into, int firstEntry) {
        for (int i = 0; i < Blocks.SIZE; i++) into[firstEntry + i] = (float) ((column[firstSlot + i] + shift) * scale);
    }
}
