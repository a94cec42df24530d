package dev.carom.internal.broadphase;

import it.unimi.dsi.fastutil.ints.IntList;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector twin of {@link GridKernel}: a lane for each disc, and plain shifted loads for its neighbours. Results are
 * collected from sign bits, since turning a mask into bits is slow on Java 17.
 */
final class VectorGridKernel extends GridKernel {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();
    private static final int[] LANE_BITS = new int[LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) LANE_BITS[lane] = 1 << lane;
    }

    @Override
    boolean sweep(int from, int to, int firstOffset, float window) {
        boolean unfinished = false;
        for (int a = from; a < to; a += LANES) {
            int most = Math.min(OFFSETS, to - a - firstOffset);
            int offsets = most > 0 ? sweepLanes(a, a + firstOffset, most, window) : 0;
            if (offsets == 0) IntVector.zero(INTS).intoArray(hits, a);
            tested += offsets * LANES;
            unfinished |= offsets == OFFSETS;
        }
        return unfinished;
    }

    /** Returns how many offsets it took. */
    private int sweepLanes(int a, int first, int most, float window) {
        FloatVector ax = FloatVector.fromArray(FLOATS, x, a);
        FloatVector ay = FloatVector.fromArray(FLOATS, y, a);
        FloatVector adx = FloatVector.fromArray(FLOATS, dx, a);
        FloatVector ady = FloatVector.fromArray(FLOATS, dy, a);
        FloatVector ar = FloatVector.fromArray(FLOATS, radius, a);
        IntVector found = IntVector.zero(INTS);
        int offsets = 0;
        while (offsets < most) {
            int b = first + offsets;
            FloatVector apartX = FloatVector.fromArray(FLOATS, x, b).sub(ax);
            if (!apartX.abs().compare(VectorOperators.LE, window).anyTrue()) break;
            FloatVector apartY = FloatVector.fromArray(FLOATS, y, b).sub(ay);
            FloatVector reach = FloatVector.fromArray(FLOATS, radius, b).add(ar);
            FloatVector slope = FloatVector.fromArray(FLOATS, dx, b)
                    .sub(adx)
                    .mul(apartX)
                    .add(FloatVector.fromArray(FLOATS, dy, b).sub(ady).mul(apartY));
            FloatVector gap = apartX.mul(apartX)
                    .add(apartY.mul(apartY))
                    .add(slope.sub(slope.abs()))
                    .sub(reach.mul(reach));
            found = found.lanewise(VectorOperators.LSHR, 1)
                    .or(gap.reinterpretAsInts().and(Integer.MIN_VALUE));
            offsets++;
        }
        found.lanewise(VectorOperators.LSHR, OFFSETS - offsets).intoArray(hits, a);
        return offsets;
    }

    @Override
    void near(int from, int to, float minX, float minY, float maxX, float maxY, IntList out) {
        for (int i = from; i < to; i += LANES) {
            int found = touching(i, minX, minY, maxX, maxY) & ((1 << Math.min(LANES, to - i)) - 1);
            for (; found != 0; found &= found - 1) out.add(path[i + Integer.numberOfTrailingZeros(found)]);
        }
    }

    /** A bit for each lane whose square touches the box. */
    private int touching(int i, float minX, float minY, float maxX, float maxY) {
        FloatVector xs = FloatVector.fromArray(FLOATS, x, i);
        FloatVector ys = FloatVector.fromArray(FLOATS, y, i);
        FloatVector radii = FloatVector.fromArray(FLOATS, radius, i);
        IntVector outside = xs.add(radii)
                .sub(minX)
                .reinterpretAsInts()
                .or(radii.sub(xs).add(maxX).reinterpretAsInts())
                .or(ys.add(radii).sub(minY).reinterpretAsInts())
                .or(radii.sub(ys).add(maxY).reinterpretAsInts());
        return ~outside.lanewise(VectorOperators.ASHR, 31)
                .and(IntVector.fromArray(INTS, LANE_BITS, 0))
                .reduceLanes(VectorOperators.OR);
    }
}
