package dev.carom.internal.tiles;

import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Blocks;
import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD version of {@link GatherKernel}. */
final class VectorGatherKernel extends GatherKernel {
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

    /** Half of its lanes are wasted. But if a JVM uses two widths of floats, it may fail to compile their kernels. */
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = DOUBLES.length();
    private static final int[] OFFSETS = IntStream.range(0, Blocks.SIZE).toArray();

    private final long[] lanes = new long[LANES];

    @Override
    void listAll(int firstSlot, int[] slots, int end) {
        for (int i = 0; i < Blocks.SIZE; i += INTS.length())
            IntVector.fromArray(INTS, OFFSETS, i).add(firstSlot).intoArray(slots, end + i);
    }

    /** Each lane gathers a bit from each of a block's vectors, at most 64, so only the slots inside are looked at. */
    @Override
    int listInside(double[] x, double[] y, int from, int to, Box box, int[] slots, int start) {
        if (to - from < Blocks.SIZE) return super.listInside(x, y, from, to, box, slots, start);
        LongVector gathered = LongVector.zero(LONGS);
        for (int vector = 0; vector < Blocks.SIZE / LANES; vector++) {
            DoubleVector xs = DoubleVector.fromArray(DOUBLES, x, from + vector * LANES);
            DoubleVector ys = DoubleVector.fromArray(DOUBLES, y, from + vector * LANES);
            gathered = xs.sub(box.minX)
                    .reinterpretAsLongs()
                    .or(xs.neg().add(box.maxX).reinterpretAsLongs())
                    .or(ys.sub(box.minY).reinterpretAsLongs())
                    .or(ys.neg().add(box.maxY).reinterpretAsLongs())
                    .lanewise(VectorOperators.LSHR, 63)
                    .lanewise(VectorOperators.LSHL, vector)
                    .or(gathered);
        }
        gathered.intoArray(lanes, 0);
        int end = start;
        for (int lane = 0; lane < LANES; lane++) {
            long inside = ~lanes[lane] & (-1L >>> (Long.SIZE - Blocks.SIZE / LANES));
            for (; inside != 0; inside &= inside - 1)
                slots[end++] = from + lane + LANES * Long.numberOfTrailingZeros(inside);
        }
        return end;
    }

    @Override
    void convert(double[] column, int firstSlot, double shift, double scale, float[] into, int firstEntry) {
        for (int i = 0; i < Blocks.SIZE; i += DOUBLES.length()) {
            DoubleVector scaled = DoubleVector.fromArray(DOUBLES, column, firstSlot + i)
                    .add(shift)
                    .mul(scale);
            ((FloatVector) scaled.convertShape(VectorOperators.D2F, FLOATS, 0)).intoArray(into, firstEntry + i);
        }
    }
}
