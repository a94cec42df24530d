package dev.carom.internal.broadphase;

import static dev.carom.internal.broadphase.GridLayout.ROUNDING_BIAS;

import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntList;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The SIMD version of {@link GridKernel}: a lane for each disc, and plain shifted loads for its neighbours. Results are
 * collected from sign bits, since turning a mask into bits is slow on Java 17.
 */
final class VectorGridKernel extends GridKernel {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();

    /** How many discs a search tests at once. It has about eight to test in a strip. */
    private static final int RUN = LANES < 16 ? 2 * LANES : LANES;

    /** Some lane nearly always needs this many offsets, so it is cheaper not to ask whether one does. */
    private static final int SURE_OFFSETS = LANES < 16 ? 8 : 10;

    private static final int[] LANE_BITS = new int[LANES];

    /** Eight entries for each byte: how far the values of its bits are from the first, if they are in one lane. */
    private static final int[] BIT_OFFSETS = new int[256 * Byte.SIZE + LANES];

    static {
        for (int lane = 0; lane < LANES; lane++) LANE_BITS[lane] = 1 << lane;
        for (int bits = 0; bits < 256; bits++) {
            for (int left = bits, at = bits * Byte.SIZE; left != 0; left &= left - 1)
                BIT_OFFSETS[at++] = Integer.numberOfTrailingZeros(left) * LANES;
        }
    }

    /**
     * The JIT cannot inline through a handle that is not final. Inlined into the search's large callers, the test
     * would spill its vectors at every call, and Java 17 would now and then leave them on the heap for good.
     */
    private static MethodHandle touchingInRun = findTouchingInRun();

    private final int[] lanes = new int[LANES];

    /** With two more operations, Java 17 now and then boxes the vector of the last store. */
    @Override
    void computeCells(Paths paths, GridLayout layout, int from, int[] cells) {
        float[] startX = paths.x();
        float[] startY = paths.y();
        float[] shiftX = paths.dx();
        float[] shiftY = paths.dy();
        float[] radii = paths.radius();
        // The bits of the biases overflow an int, here and in the lanes alike, and so still cancel.
        int biases = (2 * layout.columns + 2) * GridLayout.ROUNDING_BIAS_BITS;
        int end = from + FLOATS.loopBound(paths.count() - from);
        for (int i = from; i < end; i += LANES) {
            FloatVector halfX = FloatVector.fromArray(FLOATS, shiftX, i).mul(0.5f);
            FloatVector halfY = FloatVector.fromArray(FLOATS, shiftY, i).mul(0.5f);
            FloatVector middleX = FloatVector.fromArray(FLOATS, startX, i).add(halfX);
            FloatVector middleY = FloatVector.fromArray(FLOATS, startY, i).add(halfY);
            FloatVector reach =
                    halfX.mul(halfX).add(halfY.mul(halfY)).sqrt().add(FloatVector.fromArray(FLOATS, radii, i));
            middleX.intoArray(boundX, i);
            middleY.intoArray(boundY, i);
            reach.intoArray(boundRadius, i);
            FloatVector row = middleY.sub(reach)
                    .sub(layout.bottom)
                    .mul(layout.rowsPerUnit)
                    .add(ROUNDING_BIAS);
            FloatVector top = middleY.add(reach)
                    .sub(layout.bottom)
                    .mul(layout.rowsPerUnit)
                    .add(ROUNDING_BIAS);
            FloatVector column =
                    middleX.sub(layout.left).mul(layout.columnsPerUnit).add(ROUNDING_BIAS);
            row.reinterpretAsInts()
                    .mul(2 * layout.columns - 1)
                    .add(column.reinterpretAsInts().lanewise(VectorOperators.LSHL, 1))
                    .add(top.reinterpretAsInts())
                    .sub(biases)
                    .intoArray(cells, i);
        }
        super.computeCells(paths, layout, end, cells);
    }

    /** Each lane gathers a bit from each of 32 vectors, and a table turns each byte of those into indexes. */
    @Override
    int list(int[] values, int mask, int to, int[] out) {
        int count = 0;
        for (int start = 0; start < to; start += Integer.SIZE * LANES) {
            int vectors = Math.min(Integer.SIZE, (to - start + LANES - 1) / LANES);
            IntVector gathered = IntVector.zero(INTS);
            for (int vector = vectors - 1; vector >= 0; vector--) {
                IntVector bits = IntVector.fromArray(INTS, values, start + vector * LANES)
                        .and(mask);
                gathered = bits.neg()
                        .or(bits)
                        .lanewise(VectorOperators.LSHR, 31)
                        .add(gathered)
                        .add(gathered);
            }
            gathered.intoArray(lanes, 0);
            for (int lane = to - start - (vectors - 1) * LANES; lane < LANES; lane++)
                lanes[lane] &= ~(1 << (vectors - 1));
            for (int lane = 0; lane < LANES; lane++) {
                int all = lanes[lane];
                for (int first = 0; first < Integer.SIZE; first += Byte.SIZE) {
                    int bits = all >>> first & 0xFF;
                    for (int i = 0; i < Byte.SIZE; i += LANES) {
                        IntVector.fromArray(INTS, BIT_OFFSETS, bits * Byte.SIZE + i)
                                .add(start + lane + first * LANES)
                                .intoArray(out, count + i);
                    }
                    count += Integer.bitCount(bits);
                }
            }
        }
        return count;
    }

    /** Offsets go two at a time, and no vector is carried round a loop, where Java 17 now and then would box it. */
    @Override
    boolean sweep(int from, int to, int firstOffset, float window) {
        float[] x = this.x;
        float[] y = this.y;
        float[] radius = this.radius;
        int[] hits = this.hits;
        boolean unfinished = false;
        for (int a = from; a < to; a += LANES) {
            FloatVector ax = FloatVector.fromArray(FLOATS, x, a);
            FloatVector ay = FloatVector.fromArray(FLOATS, y, a);
            FloatVector ar = FloatVector.fromArray(FLOATS, radius, a);
            IntVector.zero(INTS).intoArray(hits, a - from);
            int most = Math.min(OFFSETS, to - a - firstOffset);
            int offset = 0;
            for (; offset < most; offset += 2) {
                int b = a + firstOffset + offset;
                FloatVector apartX = FloatVector.fromArray(FLOATS, x, b).sub(ax);
                if (offset >= SURE_OFFSETS
                        && !apartX.abs().compare(VectorOperators.LE, window).anyTrue()) break;
                FloatVector apartY = FloatVector.fromArray(FLOATS, y, b).sub(ay);
                FloatVector reach = FloatVector.fromArray(FLOATS, radius, b).add(ar);
                FloatVector gap = apartX.mul(apartX).add(apartY.mul(apartY)).sub(reach.mul(reach));
                apartX = FloatVector.fromArray(FLOATS, x, b + 1).sub(ax);
                apartY = FloatVector.fromArray(FLOATS, y, b + 1).sub(ay);
                reach = FloatVector.fromArray(FLOATS, radius, b + 1).add(ar);
                FloatVector nextGap = apartX.mul(apartX).add(apartY.mul(apartY)).sub(reach.mul(reach));
                IntVector low = gap.reinterpretAsInts().lanewise(VectorOperators.LSHR, 31);
                IntVector high = nextGap.reinterpretAsInts().lanewise(VectorOperators.LSHR, 31);
                low.add(high)
                        .add(high)
                        .lanewise(VectorOperators.LSHL, offset)
                        .or(IntVector.fromArray(INTS, hits, a - from))
                        .intoArray(hits, a - from);
            }
            tested += (long) offset * LANES;
            unfinished |= offset == OFFSETS;
        }
        return unfinished;
    }

    @Override
    void near(int from, int to, float minX, float minY, float maxX, float maxY, IntList out) {
        for (int i = from; i < to; i += RUN) {
            long found = touchingOutOfLine(i, minX, minY, maxX, maxY) & (1L << Math.min(RUN, to - i)) - 1;
            for (; found != 0; found &= found - 1) out.add(disc(i + Long.numberOfTrailingZeros(found)));
        }
    }

    private int touchingOutOfLine(int i, float minX, float minY, float maxX, float maxY) {
        try {
            return (int) touchingInRun.invokeExact(this, i, minX, minY, maxX, maxY);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable undeclared) {
            throw new LinkageError("the kernel declares no exception", undeclared);
        }
    }

    private static MethodHandle findTouchingInRun() {
        MethodType type =
                MethodType.methodType(int.class, int.class, float.class, float.class, float.class, float.class);
        try {
            return MethodHandles.lookup().findVirtual(VectorGridKernel.class, "touchingInRun", type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the kernel lacks its own method", e);
        }
    }

    int touchingInRun(int i, float minX, float minY, float maxX, float maxY) {
        int found = touching(i, minX, minY, maxX, maxY);
        return RUN > LANES ? found | touching(i + LANES, minX, minY, maxX, maxY) << LANES : found;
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
        int missed = outside.lanewise(VectorOperators.ASHR, 31)
                .and(IntVector.fromArray(INTS, LANE_BITS, 0))
                .reduceLanes(VectorOperators.OR);
        return missed ^ (-1 >>> (Integer.SIZE - LANES));
    }
}
