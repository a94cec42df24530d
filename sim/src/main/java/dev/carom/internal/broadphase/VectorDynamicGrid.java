package dev.carom.internal.broadphase;

import static dev.carom.internal.broadphase.GridLayout.ROUNDING_BIAS;
import static dev.carom.internal.broadphase.GridLayout.ROUNDING_BIAS_BITS;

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

    /**
     * Both axes are in one method, for the reason that {@link #testRuns} is. The rounding is right for paths within a
     * million cells of the grid, and booked ones are within a few.
     */
    @Override
    public void locateAll(PathBounds paths, int from, int to, float travel) {
        GridLayout layout = cells.layout;
        for (int axis = 0; axis < 2; axis++) {
            float[] middles = axis == 0 ? paths.x : paths.y;
            int[] firsts = axis == 0 ? paths.left : paths.bottom;
            int[] lasts = axis == 0 ? paths.right : paths.top;
            float origin = axis == 0 ? layout.left : layout.bottom;
            float perUnit = axis == 0 ? layout.columnsPerUnit : layout.rowsPerUnit;
            int last = (axis == 0 ? layout.columns : layout.rows) - 1;
            float pad = travel + MARGIN + (axis == 0 ? layout.maxReach : 0);
            for (int pair = 0; pair < (to - from) / 2; pair += LANES) {
                int path = from + PathBounds.lowerTwin(pair);
                FloatVector own = FloatVector.fromArray(FLOATS, middles, path);
                FloatVector middle = FloatVector.fromArray(FLOATS, middles, path + PathBounds.GROUP)
                        .add(own)
                        .mul(0.5f);
                FloatVector half = FloatVector.fromArray(FLOATS, paths.radius, path)
                        .max(FloatVector.fromArray(FLOATS, paths.radius, path + PathBounds.GROUP))
                        .add(pad)
                        .add(own.sub(middle).abs());
                FloatVector low = middle.sub(half).sub(origin).mul(perUnit).add(ROUNDING_BIAS);
                low.reinterpretAsInts().sub(ROUNDING_BIAS_BITS).max(0).min(last).intoArray(firsts, path);
                FloatVector high = middle.add(half).sub(origin).mul(perUnit).add(ROUNDING_BIAS);
                high.reinterpretAsInts()
                        .sub(ROUNDING_BIAS_BITS)
                        .max(0)
                        .min(last)
                        .intoArray(lasts, path);
            }
        }
    }

    /** It is one long method so that the JIT never inlines it into its large callers, which would box its vectors. */
    @Override
    void testRuns(PathBounds paths) {
        for (int run = 0; run < runsEnd; run += FIELDS) {
            int first = runs[run + PATH];
            int second = first + PathBounds.GROUP;
            IntVector hits = IntVector.zero(INTS);
            for (int lane = 0; lane < RUN; lane += LANES) {
                int place = runs[run + FROM] + lane;
                FloatVector xs = FloatVector.fromArray(FLOATS, grid.x, place);
                FloatVector ys = FloatVector.fromArray(FLOATS, grid.y, place);
                FloatVector radii = FloatVector.fromArray(FLOATS, grid.radius, place);
                FloatVector tags =
                        FloatVector.fromArray(FLOATS, grid.tags, place).abs();
                FloatVector firstX = xs.sub(paths.x[first]).abs();
                FloatVector firstY = ys.sub(paths.y[first]).abs();
                FloatVector secondX = xs.sub(paths.x[second]).abs();
                FloatVector secondY = ys.sub(paths.y[second]).abs();
                // Zero, except for the twins' own discs.
                FloatVector needed = FloatVector.zero(FLOATS)
                        .blend(firstX.add(firstY).add(paths.radius[first]), tags.eq(GridKernel.tag(paths.disc[first])))
                        .blend(
                                secondX.add(secondY).add(paths.radius[second]),
                                tags.eq(GridKernel.tag(paths.disc[second])));
                // No radius is below zero, so their bits are in their order.
                IntVector neededBits = needed.reinterpretAsInts();
                neededBits.max(radii.reinterpretAsInts()).reinterpretAsFloats().intoArray(grid.radius, place);
                IntVector isOther = neededBits.sub(1).lanewise(VectorOperators.ASHR, 31);
                IntVector lowerBits =
                        IntVector.fromArray(INTS, LOWER_BITS, lane).and(isOther);
                FloatVector reach = radii.add(paths.radius[first]);
                FloatVector gap = firstX.mul(firstX).add(firstY.mul(firstY)).sub(reach.mul(reach));
                hits = gap.reinterpretAsInts()
                        .lanewise(VectorOperators.ASHR, 31)
                        .and(lowerBits)
                        .or(hits);
                reach = radii.add(paths.radius[second]);
                gap = secondX.mul(secondX).add(secondY.mul(secondY)).sub(reach.mul(reach));
                hits = gap.reinterpretAsInts()
                        .lanewise(VectorOperators.ASHR, 31)
                        .and(lowerBits.add(lowerBits))
                        .or(hits);
            }
            runs[run + HITS] = hits.reduceLanes(VectorOperators.OR) & (int) ((1L << (2 * runs[run + LENGTH])) - 1);
        }
    }
}
