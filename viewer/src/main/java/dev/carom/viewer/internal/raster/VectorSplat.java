package dev.carom.viewer.internal.raster;

import static dev.carom.viewer.internal.raster.SplatGrid.CHANNELS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD version of {@link SplatGrid}'s splat, with a lane for each channel. */
final class VectorSplat {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_128;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_128;

    /** A colour with a top byte of 1 has the channels in its bytes. */
    private static final int[] SHIFTS = {24, 16, 8, 0};

    /** A small whole number in the low bits of this float is added to it. That is how Java 17 converts fastest. */
    private static final float BIAS = 0x1p23f;

    private VectorSplat() {}

    static void splat(float[] sums, int at, int below, float right, float lower, float weight, int color) {
        FloatVector channels = IntVector.broadcast(INTS, (1 << 24) | (color & 0xffffff))
                .lanewise(VectorOperators.LSHR, IntVector.fromArray(INTS, SHIFTS, 0))
                .and(0xff)
                .or(Float.floatToRawIntBits(BIAS))
                .reinterpretAsFloats()
                .sub(BIAS)
                .mul(weight);
        FloatVector under = channels.mul(lower);
        FloatVector over = channels.sub(under);
        FloatVector overRight = over.mul(right);
        FloatVector underRight = under.mul(right);
        FloatVector.fromArray(FLOATS, sums, at).add(over.sub(overRight)).intoArray(sums, at);
        FloatVector.fromArray(FLOATS, sums, at + CHANNELS).add(overRight).intoArray(sums, at + CHANNELS);
        FloatVector.fromArray(FLOATS, sums, below).add(under.sub(underRight)).intoArray(sums, below);
        FloatVector.fromArray(FLOATS, sums, below + CHANNELS).add(underRight).intoArray(sums, below + CHANNELS);
    }
}
