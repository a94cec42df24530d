package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.VectorSupport;
import it.unimi.dsi.fastutil.ints.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A uniform grid of narrow, tall cells, filled by a counting sort.
 *
 * <p>A row of cells is a strip, almost sorted by x, so a disc's neighbours are among the next few in memory and a
 * vector kernel tests them with no index lists. Each path is tested as the disc that bounds it. One that
 * crosses into the strip above is entered there too,
 * so each strip is searched alone.
 *
 * <p>Cost is linear while the discs are of like size and fill their box. The number of cells is held in proportion to
 * the discs, so far-apart clusters, or small discs beside large ones, share cells and are tested pair by pair.
 */
public final class GridIndex implements Broadphase.Index {
    private final boolean simd;
    private final GridCells cells = new GridCells();
    private final GridLayout layout = cells.layout;
    private final GridPairs found = new GridPairs();
    private GridKernel kernel = new GridKernel();
    private DynamicGrid dynamicGrid = new DynamicGrid(kernel, cells);

    @SuppressWarnings("NullAway.Init") // Each build sets it.
    private Paths paths;

    /**
     * The stages of a build are called from one place, so that the JIT compiles each alone. Inlined, their loops now
     * and then run short of registers, and take twice as long.
     */
    private final Runnable[] stages = {
        () -> kernel.computeCells(paths, layout, 0, cells.codes),
        () -> cells.count(paths.count(), kernel),
        () -> kernel.reserve(cells.size()),
        cells::findPlaces,
        () -> cells.sort(paths.count(), kernel.tags),
        () -> kernel.copyInOrder(cells.size()),
    };

    public GridIndex(boolean simd) {
        this.simd = simd;
        chooseKernels();
    }

    /** Changes to the vector kernels once they are warm, and says whether they are in use. */
    boolean chooseKernels() {
        if (!simd || !VectorSupport.isWarm()) return false;
        if (kernel.getClass() == GridKernel.class) {
            kernel = new VectorGridKernel();
            dynamicGrid = new VectorDynamicGrid(kernel, cells);
        }
        return true;
    }

    /** The dynamic grid of an index's last build, if that was a grid's. */
    public static @Nullable DynamicGrid dynamicGridOf(Broadphase.Index index) {
        Broadphase.Index built = index instanceof AutoIndex auto ? auto.chosen() : index;
        return built instanceof GridIndex grid ? grid.dynamicGrid : null;
    }

    @Override
    public void build(Paths built) {
        paths = built;
        chooseKernels();
        layout.fit(paths);
        cells.reserve(paths.count());
        kernel.reserveBounds(paths.count());
        for (Runnable stage : stages) stage.run();
    }

    @Override
    public void pairs(PairBuffer out) {
        kernel.tested = 0;
        int longest = 0;
        for (int row = 0; row < layout.rows; row++)
            longest = Math.max(longest, cells.start(row + 1, 0) - cells.start(row, 0));
        found.begin(longest);
        for (int row = 0; row < layout.rows; row++) {
            int from = cells.start(row, 0);
            int to = cells.start(row + 1, 0);
            boolean unfinished = to - from > 1;
            for (int offset = 1; unfinished; offset += GridKernel.OFFSETS) {
                unfinished = kernel.sweep(from, to, offset, layout.window);
                found.add(kernel, from, to, offset, paths, out);
            }
        }
        found.flush(paths, out);
        out.tested(kernel.tested);
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        dynamicGrid.near(minX, minY, maxX, maxY, 0, out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        for (int cell = 0; cell < layout.cells(); cell++) {
            int row = cell / layout.columns;
            int column = cell % layout.columns;
            if (cells.start(row, column) == cells.start(row, column + 1)) continue;
            out.box(
                    layout.left + (column - 0.5) / (double) layout.columnsPerUnit,
                    layout.bottom + (row - 0.5) / (double) layout.rowsPerUnit,
                    layout.left + (column + 0.5) / (double) layout.columnsPerUnit,
                    layout.bottom + (row + 0.5) / (double) layout.rowsPerUnit);
        }
    }
}
