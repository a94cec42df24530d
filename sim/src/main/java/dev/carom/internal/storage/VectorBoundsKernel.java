package dev.carom.internal.storage;

import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.carom.internal.space.Box;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector twin of {@link BoundsKernel}. It compares and blends, since min and max spend most of their time on NaN.
 * No method is called on a vector that is carried round the loop, or Java 17 would often leave those on the heap.
 */
final class VectorBoundsKernel extends BoundsKernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

    @Override
    void include(double[] xs, double[] ys, int from, int to, Box box) {
        int end = from + SPECIES.loopBound(to - from);
        DoubleVector minX = DoubleVector.broadcast(SPECIES, box.minX);
        DoubleVector maxX = DoubleVector.broadcast(SPECIES, box.maxX);
        DoubleVector minY = DoubleVector.broadcast(SPECIES, box.minY);
        DoubleVector maxY = DoubleVector.broadcast(SPECIES, box.maxY);
        for (int slot = from; slot < end; slot += SPECIES.length()) {
            DoubleVector x = fromArray(SPECIES, xs, slot);
            DoubleVector y = fromArray(SPECIES, ys, slot);
            minX = x.blend(minX, x.compare(VectorOperators.GE, minX));
            maxX = x.blend(maxX, x.lt(maxX));
            minY = y.blend(minY, y.compare(VectorOperators.GE, minY));
            maxY = y.blend(maxY, y.lt(maxY));
        }
        box.minX = minX.reduceLanes(VectorOperators.MIN);
        box.maxX = maxX.reduceLanes(VectorOperators.MAX);
        box.minY = minY.reduceLanes(VectorOperators.MIN);
        box.maxY = maxY.reduceLanes(VectorOperators.MAX);
        super.include(xs, ys, end, to, box);
    }

    /** In one loop, the comparisons are made while the moves wait for memory. */
    @Override
    void advance(Balls balls, int from, int to, double dt, double fallX, double fallY, Box box) {
        int end = from + SPECIES.loopBound(to - from);
        DoubleVector minX = DoubleVector.broadcast(SPECIES, box.minX);
        DoubleVector maxX = DoubleVector.broadcast(SPECIES, box.maxX);
        DoubleVector minY = DoubleVector.broadcast(SPECIES, box.minY);
        DoubleVector maxY = DoubleVector.broadcast(SPECIES, box.maxY);
        for (int slot = from; slot < end; slot += SPECIES.length()) {
            DoubleVector x = fromArray(SPECIES, balls.vx.values, slot)
                    .mul(dt)
                    .add(fallX)
                    .add(fromArray(SPECIES, balls.x.values, slot));
            DoubleVector y = fromArray(SPECIES, balls.vy.values, slot)
                    .mul(dt)
                    .add(fallY)
                    .add(fromArray(SPECIES, balls.y.values, slot));
            x.intoArray(balls.x.values, slot);
            y.intoArray(balls.y.values, slot);
            minX = x.blend(minX, x.compare(VectorOperators.GE, minX));
            maxX = x.blend(maxX, x.lt(maxX));
            minY = y.blend(minY, y.compare(VectorOperators.GE, minY));
            maxY = y.blend(maxY, y.lt(maxY));
        }
        box.minX = minX.reduceLanes(VectorOperators.MIN);
        box.maxX = maxX.reduceLanes(VectorOperators.MAX);
        box.minY = minY.reduceLanes(VectorOperators.MIN);
        box.maxY = maxY.reduceLanes(VectorOperators.MAX);
        if (end < to) super.advance(balls, end, to, dt, fallX, fallY, box);
    }
}
