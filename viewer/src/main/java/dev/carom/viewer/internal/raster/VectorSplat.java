package dev.carom.viewer.internal.raster;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD version of {@link SplatGrid}'s splat, with a lane for each channel of two cells side by side. */
final class VectorSplat {
    /** Any other width would spoil the engine's kernels, which share the JIT's profiles with these. */
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    /** A colour with a top byte of 1 has the channels in its bytes. */
    private static final int[] SHIFTS = {24, 16, 8, 0, 24, 16, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    /** A cell's share is its entry here, plus the slope times the share of the right one. */
    private static final float[] LEFT = {1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    private static final float[] SLOPES = {-1, -1, -1, -1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0};

    /** A small whole number in the low bits of this float is added to it. That is how Java 17 converts fastest. */
    private static final float BIAS = 0x1p23f;

    private VectorSplat() {}

    static void splat(float[] sums, int at, int below, float right, float lower, float weight, int color) {
        splat(sums, at, below, right, lower, weight, color, 0);
        if (FLOATS.length() == SplatGrid.CHANNELS)
            splat(sums, at, below, right, lower, weight, color, SplatGrid.CHANNELS);
    }

    private static void splat(
            float[] sums, int at, int below, float right, float lower, float weight, int color, int lane) {
        FloatVector shares =
                FloatVector.fromArray(FLOATS, SLOPES, lane).mul(right).add(FloatVector.fromArray(FLOATS, LEFT, lane));
        FloatVector channels = IntVector.broadcast(INTS, (1 << 24) | (color & 0xffffff))
                .lanewise(VectorOperators.LSHR, IntVector.fromArray(INTS, SHIFTS, lane))
                .and(0xff)
                .or(Float.floatToRawIntBits(BIAS))
                .reinterpretAsFloats()
                .sub(BIAS)
                .mul(weight)
                .mul(shares);
        FloatVector under = channels.mul(lower);
        FloatVector.fromArray(FLOATS, sums, at + lane).add(channels.sub(under)).intoArray(sums, at + lane);
        FloatVector.fromArray(FLOATS, sums, below + lane).add(under).intoArray(sums, below + lane);
    }
}
