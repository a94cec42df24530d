package dev.carom.internal.tiles;

import dev.carom.internal.storage.Blocks;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The SIMD version of {@link DiscKernel}. */
final class VectorDiscKernel extends DiscKernel {
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

    /** Half of its lanes are wasted. But if a JVM uses two widths of floats, it may fail to compile their kernels. */
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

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
