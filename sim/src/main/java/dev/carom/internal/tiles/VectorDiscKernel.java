package dev.carom.internal.tiles;

import dev.carom.internal.storage.Blocks;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD version of {@link DiscKernel}. */
final class VectorDiscKernel extends DiscKernel {
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Float> FLOATS =
            VectorSpecies.of(float.class, VectorShape.forBitSize(DOUBLES.vectorBitSize() / 2));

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
