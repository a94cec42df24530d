package dev.carom.internal.broadphase;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD version of {@link DynamicGrid}, with a lane for each neighbour. */
final class VectorDynamicGrid extends DynamicGrid {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();

    /** A lane has two bits of a result: the lower for the first disc, and the upper for the second. */
    private static final int[] LOWER_BITS = new int[LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) LOWER_BITS[lane] = 1 << (2 * lane);
    }

    VectorDynamicGrid(GridKernel grid, GridLayout layout) {
        super(grid, layout);
    }

    /** It is one long method so that the JIT never inlines it into its large callers, which would box its vectors. */
    @Override
    int searchRun(int from, int to, int first, int second, float elapsed, int count) {
        int end = count;
        for (int i = from; i < to; i += LANES) {
            IntVector hits = IntVector.zero(INTS);
            for (int side = 0; side < 2; side++) {
                int own = side == 0 ? first : second;
                FloatVector shiftX = FloatVector.fromArray(FLOATS, dx, i).sub(dx[own]);
                FloatVector shiftY = FloatVector.fromArray(FLOATS, dy, i).sub(dy[own]);
                FloatVector apartX =
                        FloatVector.fromArray(FLOATS, x, i).sub(x[own]).add(shiftX.mul(elapsed));
                FloatVector apartY =
                        FloatVector.fromArray(FLOATS, y, i).sub(y[own]).add(shiftY.mul(elapsed));
                FloatVector reach = FloatVector.fromArray(FLOATS, radius, i).add(radius[own]);
                FloatVector slope = shiftX.mul(apartX).add(shiftY.mul(apartY)).mul(1 - elapsed);
                FloatVector gap = apartX.mul(apartX)
                        .add(apartY.mul(apartY))
                        .sub(reach.mul(reach))
                        .add(slope.sub(slope.abs()));
                hits = gap.reinterpretAsInts()
                        .lanewise(VectorOperators.ASHR, 31)
                        .and(IntVector.fromArray(INTS, LOWER_BITS, 0).lanewise(VectorOperators.LSHL, side))
                        .or(hits);
            }
            IntVector discs = IntVector.fromArray(INTS, path, i);
            IntVector others = discs.lanewise(VectorOperators.XOR, path[first])
                    .neg()
                    .and(discs.lanewise(VectorOperators.XOR, path[second]).neg())
                    .lanewise(VectorOperators.ASHR, 31);
            int inRun = -1 >>> (Integer.SIZE - 2 * Math.min(LANES, to - i));
            int bits = hits.and(others).reduceLanes(VectorOperators.OR) & inRun;
            for (; bits != 0; bits &= bits - 1) {
                int bit = Integer.numberOfTrailingZeros(bits);
                found[end++] = 2 * path[i + (bit >> 1)] + (bit & 1);
            }
        }
        return end;
    }
}
