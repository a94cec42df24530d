package dev.carom.internal.storage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.carom.internal.space.Box;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link VectorBoundsKernel} for 512 bits, where Java 17 has slow masks, and a quick min and max of longs. So it
 * compares longs that are in the order of the doubles.
 */
final class WideBoundsKernel extends BoundsKernel {
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;

    @Override
    void include(double[] xs, double[] ys, int from, int to, Box box) {
        int end = from + DOUBLES.loopBound(to - from);
        LongVector minX = LongVector.broadcast(LONGS, key(box.minX));
        LongVector maxX = LongVector.broadcast(LONGS, key(box.maxX));
        LongVector minY = LongVector.broadcast(LONGS, key(box.minY));
        LongVector maxY = LongVector.broadcast(LONGS, key(box.maxY));
        for (int slot = from; slot < end; slot += DOUBLES.length()) {
            LongVector x = DoubleVector.fromArray(DOUBLES, xs, slot).reinterpretAsLongs();
            LongVector y = DoubleVector.fromArray(DOUBLES, ys, slot).reinterpretAsLongs();
            x = x.lanewise(ASHR, 63).and(Long.MAX_VALUE).lanewise(XOR, x);
            y = y.lanewise(ASHR, 63).and(Long.MAX_VALUE).lanewise(XOR, y);
            minX = x.min(minX);
            maxX = x.max(maxX);
            minY = y.min(minY);
            maxY = y.max(maxY);
        }
        box.minX = value(minX.reduceLanes(MIN));
        box.maxX = value(maxX.reduceLanes(MAX));
        box.minY = value(minY.reduceLanes(MIN));
        box.maxY = value(maxY.reduceLanes(MAX));
        super.include(xs, ys, end, to, box);
    }

    private static long key(double value) {
        return flip(Double.doubleToRawLongBits(value));
    }

    private static double value(long key) {
        return Double.longBitsToDouble(flip(key));
    }

    private static long flip(long bits) {
        return bits ^ (bits >> 63 & Long.MAX_VALUE);
    }
}
