package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Chooses a strategy afresh for each tile of each step, from a small random sample of its discs.
 *
 * <p>The grid is the fastest unless its cells are crowded, which shows as sampled discs that share one. Crowding has
 * two causes: a few large or fast discs that set the cell size (use the multi-grid), or far-apart clusters (use the
 * hash grid).
 */
public final class AutoIndex implements Broadphase.Index {
    /** Up to this many discs, building anything costs more than testing every pair. */
    private static final int MAX_BRUTE_FORCE_DISCS = 16;

    /** How many discs a disc may share its cell with before another strategy beats the grid. */
    private static final double MAX_OCCUPANCY_VECTOR = 100;

    private static final double MAX_OCCUPANCY_SCALAR = 8;

    /** Sizes are mixed if the widest path is this many times as wide as the mean. */
    private static final double MIXED_SIZE_RATIO = 2;

    private final GridIndex grid;
    private final GridLayout layout = new GridLayout();
    private final BruteIndex brute = new BruteIndex();
    private final HashGridIndex hashGrid = new HashGridIndex();
    private final MultiGridIndex multiGrid = new MultiGridIndex();
    private int[] sampledCells = {};

    /** All zero between builds. */
    private char[] samplesInCell = {};

    private Broadphase.Index chosen;
    private String choice = "grid";

    public AutoIndex(boolean simd) {
        grid = new GridIndex(simd);
        chosen = grid;
    }

    /** The name of the strategy that the last build used. */
    public String choice() {
        return choice;
    }

    Broadphase.Index chosen() {
        return chosen;
    }

    @Override
    public void build(Paths paths) {
        // With this many, the number of pairs that share a cell is about the crowding itself, whatever the count.
        int samples = (int) Math.sqrt(2.0 * paths.count());
        double maxOccupancy = grid.chooseKernels() ? MAX_OCCUPANCY_VECTOR : MAX_OCCUPANCY_SCALAR;
        if (paths.count() <= MAX_BRUTE_FORCE_DISCS) choose("brute", brute);
        else if (meanOccupancy(paths, samples) < maxOccupancy) choose("grid", grid);
        else if (SweptInterval.maxWidth(paths) > MIXED_SIZE_RATIO * meanWidth(paths, samples))
            choose("multi-grid", multiGrid);
        else choose("hash-grid", hashGrid);
        chosen.build(paths);
    }

    private void choose(String name, Broadphase.Index index) {
        choice = name;
        chosen = index;
    }

    /** An estimate of how many discs the average disc would share its cell of the grid with. */
    private double meanOccupancy(Paths paths, int samples) {
        sampledCells = Scratch.fit(sampledCells, samples);
        layout.fit(paths);
        int mostCells = Math.max(layout.cells(), GridLayout.MAX_CELLS_PER_DISC * paths.count());
        if (samplesInCell.length < mostCells) samplesInCell = new char[Scratch.above(mostCells)];
        long sharing = 0;
        for (int i = 0; i < samples; i++) {
            int disc = sampled(i, paths);
            sampledCells[i] = layout.row(paths.y()[disc]) * layout.columns + layout.column(paths.x()[disc]);
        }
        for (int i = 0; i < samples; i++) sharing += samplesInCell[sampledCells[i]]++;
        for (int i = 0; i < samples; i++) samplesInCell[sampledCells[i]] = 0;
        return 2.0 * sharing * paths.count() / samples / (samples - 1);
    }

    private static double meanWidth(Paths paths, int samples) {
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            int disc = sampled(i, paths);
            sum += SweptInterval.width(paths.dx()[disc], paths.dy()[disc], paths.radius()[disc]);
        }
        return sum / samples;
    }

    /** Discs come sorted by place, so an even stride would never take two from one cell. */
    private static int sampled(int sample, Paths paths) {
        return (int) (((SplitMix64.scramble(sample + 1L) >>> 32) * paths.count()) >>> 32);
    }

    @Override
    public void pairs(PairBuffer out) {
        chosen.pairs(out);
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        chosen.near(minX, minY, maxX, maxY, out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        chosen.outline(out);
    }
}
