package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import dev.carom.internal.util.VectorSupport;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A uniform grid of narrow, tall cells, filled by a counting sort.
 *
 * <p>A row of cells is a strip, almost sorted by x, so a disc's neighbours are among the next few in memory and a
 * vector kernel tests them with no index lists. A disc whose path crosses into the strip above is entered there too,
 * so each strip is searched alone.
 *
 * <p>Cost is linear while the discs are of like size and fill their box. The number of cells is held in proportion to
 * the discs, so far-apart clusters, or small discs beside large ones, share cells and are tested pair by pair.
 */
public final class GridIndex implements Broadphase.Index {
    private final boolean simd;
    private final GridLayout layout = new GridLayout();
    private GridKernel kernel = new GridKernel();
    private DynamicGrid dynamicGrid = new DynamicGrid(kernel, layout);

    /** Where each cell's discs start in the kernel's columns, and after the last cell, where they end. */
    private int[] cellStarts = {};

    /** As {@link GridKernel#computeCells} leaves them. */
    private int[] cells = {};

    /** The discs that are entered in two strips; later, those of a strip that have hits. */
    private int[] listed = {};

    /** As {@link DynamicGrid#begin} takes them. */
    private int[] places = {};

    public GridIndex(boolean simd) {
        this.simd = simd;
        chooseKernels();
    }

    /** Changes to the vector kernels once they are warm, and says whether they are in use. */
    boolean chooseKernels() {
        if (!simd || !VectorSupport.isWarm()) return false;
        if (kernel.getClass() == GridKernel.class) {
            kernel = new VectorGridKernel();
            dynamicGrid = new VectorDynamicGrid(kernel, layout);
        }
        return true;
    }

    /** The dynamic grid of an index's last build, if that was a grid's. */
    public static @Nullable DynamicGrid dynamicGridOf(Broadphase.Index index) {
        Broadphase.Index built = index instanceof AutoIndex auto ? auto.chosen() : index;
        return built instanceof GridIndex grid ? grid.dynamicGrid : null;
    }

    @Override
    public void build(Paths paths) {
        chooseKernels();
        int count = paths.count();
        layout.fit(paths);
        reserve(count);
        kernel.computeCells(paths, layout, 0, cells);
        int straddlers = countIntoCells(count);
        kernel.reserve(count + straddlers);
        sort(count, straddlers, kernel.path);
        copyInOrder(paths, count + straddlers);
        dynamicGrid.begin(cellStarts, places);
    }

    private void reserve(int discs) {
        cells = Scratch.fit(cells, discs);
        listed = Scratch.fit(listed, discs);
        places = Scratch.fit(places, 2 * discs);
        cellStarts = Scratch.fit(cellStarts, Math.max(layout.cells(), GridLayout.MAX_CELLS_PER_DISC * discs) + 1);
    }

    /** Finds where each cell ends, and returns how many discs cross into the strip above. */
    private int countIntoCells(int count) {
        int[] sizes = cellStarts;
        Arrays.fill(sizes, 0, layout.cells() + 1, 0);
        int straddlers = 0;
        for (int i = 0; i < count; i++) {
            int cell = cells[i];
            sizes[cell >> 1]++;
            listed[straddlers] = i;
            straddlers += cell & 1;
        }
        for (int i = 0; i < straddlers; i++) sizes[(cells[listed[i]] >> 1) + layout.columns]++;
        for (int cell = 0, end = 0, last = layout.cells(); cell <= last; cell++) {
            end += sizes[cell];
            sizes[cell] = end;
        }
        return straddlers;
    }

    private void sort(int count, int straddlers, int[] order) {
        int[] ends = cellStarts;
        for (int i = 0; i < count; i++) {
            int place = --ends[cells[i] >> 1];
            order[place] = i;
            places[2 * i] = place;
            places[2 * i + 1] = place;
        }
        for (int i = 0; i < straddlers; i++) {
            int place = --ends[(cells[listed[i]] >> 1) + layout.columns];
            order[place] = listed[i];
            places[2 * listed[i] + 1] = place;
        }
    }

    private void copyInOrder(Paths paths, int discs) {
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        float[] radius = paths.radius();
        for (int i = 0; i < discs; i++) {
            int path = kernel.path[i];
            kernel.x[i] = x[path];
            kernel.y[i] = y[path];
            kernel.dx[i] = dx[path];
            kernel.dy[i] = dy[path];
            kernel.radius[i] = radius[path];
        }
    }

    @Override
    public void pairs(PairBuffer out) {
        kernel.tested = 0;
        for (int row = 0; row < layout.rows; row++) {
            int from = cellStarts[row * layout.columns];
            int to = cellStarts[(row + 1) * layout.columns];
            boolean unfinished = to - from > 1;
            for (int offset = 1; unfinished; offset += GridKernel.OFFSETS) {
                unfinished = kernel.sweep(from, to, offset, layout.window);
                report(from, to, offset, out);
            }
        }
        out.tested(kernel.tested);
    }

    private void report(int from, int to, int firstOffset, PairBuffer out) {
        int[] hits = kernel.hits;
        int count = 0;
        // Few discs have a hit, so a branch here would be mispredicted.
        for (int a = from; a < to; a++) {
            listed[count] = a;
            count += (hits[a] | -hits[a]) >>> 31;
        }
        for (int i = 0; i < count; i++) {
            int a = listed[i];
            for (int bits = hits[a]; bits != 0; bits &= bits - 1) {
                int b = a + firstOffset + Integer.numberOfTrailingZeros(bits);
                if (b < to) out.add(kernel.path[a], kernel.path[b]);
            }
        }
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        int first = layout.nearestColumn(minX - layout.maxRadius);
        int last = layout.nearestColumn(maxX + layout.maxRadius);
        for (int row = layout.nearestRow(minY), top = layout.nearestRow(maxY); row <= top; row++) {
            int from = cellStarts[row * layout.columns + first];
            kernel.near(from, cellStarts[row * layout.columns + last + 1], minX, minY, maxX, maxY, out);
        }
    }

    @Override
    public void outline(Broadphase.Outline out) {
        for (int cell = 0; cell < layout.cells(); cell++) {
            if (cellStarts[cell] == cellStarts[cell + 1]) continue;
            int row = cell / layout.columns;
            int column = cell % layout.columns;
            out.box(
                    layout.left + (column - 0.5) / (double) layout.columnsPerUnit,
                    layout.bottom + (row - 0.5) / (double) layout.rowsPerUnit,
                    layout.left + (column + 0.5) / (double) layout.columnsPerUnit,
                    layout.bottom + (row + 0.5) / (double) layout.rowsPerUnit);
        }
    }
}
