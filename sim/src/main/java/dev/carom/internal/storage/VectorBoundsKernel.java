package dev.carom.internal.storage;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector twin of {@link BoundsKernel}. It compares and blends, since min and max spend most of their time on NaN.
 */
final class VectorBoundsKernel extends BoundsKernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;

    @Override
    void include(Balls balls, int from, int to, Block block) {
        int end = from + SPECIES.loopBound(to - from);
        includePlaces(balls.x.values, balls.y.values, from, end, block);
        includeSpeeds(balls.vx.values, balls.vy.values, from, end, block);
        super.include(balls, end, to, block);
    }

    private static void includePlaces(double[] xs, double[] ys, int from, int to, Block block) {
        DoubleVector minX = DoubleVector.broadcast(SPECIES, block.minX);
        DoubleVector maxX = DoubleVector.broadcast(SPECIES, block.maxX);
        DoubleVector minY = DoubleVector.broadcast(SPECIES, block.minY);
        DoubleVector maxY = DoubleVector.broadcast(SPECIES, block.maxY);
        for (int slot = from; slot < to; slot += SPECIES.length()) {
            DoubleVector x = DoubleVector.fromArray(SPECIES, xs, slot);
            DoubleVector y = DoubleVector.fromArray(SPECIES, ys, slot);
            minX = minX.blend(x, x.lt(minX));
            maxX = maxX.blend(x, maxX.lt(x));
            minY = minY.blend(y, y.lt(minY));
            maxY = maxY.blend(y, maxY.lt(y));
        }
        block.minX = minX.reduceLanes(VectorOperators.MIN);
        block.maxX = maxX.reduceLanes(VectorOperators.MAX);
        block.minY = minY.reduceLanes(VectorOperators.MIN);
        block.maxY = maxY.reduceLanes(VectorOperators.MAX);
    }

    private static void includeSpeeds(double[] vxs, double[] vys, int from, int to, Block block) {
        DoubleVector fastest = DoubleVector.broadcast(SPECIES, block.maxSpeed);
        for (int slot = from; slot < to; slot += SPECIES.length()) {
            DoubleVector vx = DoubleVector.fromArray(SPECIES, vxs, slot).abs();
            DoubleVector vy = DoubleVector.fromArray(SPECIES, vys, slot).abs();
            DoubleVector speed = vx.blend(vy, vx.lt(vy));
            fastest = fastest.blend(speed, fastest.lt(speed));
        }
        block.maxSpeed = fastest.reduceLanes(VectorOperators.MAX);
    }
}
