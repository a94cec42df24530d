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

    /** The lower of each place's two bits. */
    private static final int[] LOWER_BITS = new int[RUN];

    static {
        for (int place = 0; place < RUN; place++) LOWER_BITS[place] = 1 << (2 * place);
    }

    VectorDynamicGrid(GridKernel grid, GridCells cells) {
        super(grid, cells);
    }

    /** It is one long method so that the JIT never inlines it into its large callers, which would box its vectors. */
    @Override
    void testRuns() {
        for (int run = 0; run < runsEnd; run += FIELDS) {
            int first = runs[run + FIRST];
            int second = runs[run + SECOND];
            IntVector hits = IntVector.zero(INTS);
            for (int lane = 0; lane < RUN; lane += LANES) {
                int place = runs[run + FROM] + lane;
                FloatVector xs = FloatVector.fromArray(FLOATS, grid.x, place);
                FloatVector ys = FloatVector.fromArray(FLOATS, grid.y, place);
                FloatVector radii = FloatVector.fromArray(FLOATS, grid.radius, place);
                IntVector discs = IntVector.fromArray(INTS, grid.path, place);
                IntVector lowerBits = IntVector.fromArray(INTS, LOWER_BITS, lane)
                        .blend(0, discs.eq(owners[first]).or(discs.eq(owners[second])));

                FloatVector apartX = xs.sub(paths[PATH * first + X]);
                FloatVector apartY = ys.sub(paths[PATH * first + Y]);
                FloatVector reach = radii.add(paths[PATH * first + RADIUS]);
                FloatVector gap = apartX.mul(apartX).add(apartY.mul(apartY)).sub(reach.mul(reach));
                hits = gap.reinterpretAsInts()
                        .lanewise(VectorOperators.ASHR, 31)
                        .and(lowerBits)
                        .or(hits);

                apartX = xs.sub(paths[PATH * second + X]);
                apartY = ys.sub(paths[PATH * second + Y]);
                reach = radii.add(paths[PATH * second + RADIUS]);
                gap = apartX.mul(apartX).add(apartY.mul(apartY)).sub(reach.mul(reach));
                hits = gap.reinterpretAsInts()
                        .lanewise(VectorOperators.ASHR, 31)
                        .and(lowerBits.add(lowerBits))
                        .or(hits);
            }
            runs[run + HITS] = hits.reduceLanes(VectorOperators.OR) & wanted(run);
        }
    }
}
