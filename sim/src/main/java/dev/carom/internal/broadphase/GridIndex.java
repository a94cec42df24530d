package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;

/**
 * A uniform grid of narrow, tall cells, filled by a counting sort.
 *
 * <p>A row of cells is a strip, almost sorted by x, so a disc's neighbours are among the next few in memory and a
 * vector kernel tests them with no index lists. A disc whose path crosses into the strip above is entered there too,
 * so strips never look at each other.
 *
 * <p>Cost is linear while the discs are of like size and fill their box. The number of cells is held in proportion to
 * the discs, so clumps in a vast plane, or small discs beside large ones, share cells and are tested pair by pair.
 */
public final class GridIndex implements Broadphase.Index {
    /** In diameters. Taller strips enter fewer discs twice, but put more between a disc and its last neighbour. */
    private static final float STRIP_HEIGHT = 4.5f;

    /** In diameters. Narrower cells sort a strip better, but there are more of them to count. */
    private static final float CELL_WIDTH = 0.5f;

    private static final int MOST_CELLS_PER_DISC = 4;

    private final GridKernel kernel;
    private float left;
    private float bottom;
    private float columnsPerUnit;
    private float rowsPerUnit;
    private int columns;
    private int rows;
    private float maxRadius;
    private float window;

    /** Where each cell's discs start in the kernel's columns, and after the last cell, where they end. */
    private int[] cellStarts = {};

    private int[] cells = {};

    /** The discs that are entered in two strips; later, those of a strip that have hits. */
    private int[] listed = {};

    public GridIndex(boolean simd) {
        kernel = simd ? new VectorGridKernel() : new GridKernel();
    }

    @Override
    public void build(Paths paths) {
        layOut(paths);
        makeRoom(paths.count());
        int crossers = countIntoCells(paths);
        for (int cell = 0, end = 0; cell <= rows * columns; cell++) {
            end += cellStarts[cell];
            cellStarts[cell] = end;
        }
        kernel.makeRoom(paths.count() + crossers);
        int[] order = kernel.path;
        for (int i = 0; i < paths.count(); i++) order[--cellStarts[cells[i]]] = i;
        for (int i = 0; i < crossers; i++) order[--cellStarts[cells[listed[i]] + columns]] = listed[i];
        copyInOrder(paths, paths.count() + crossers);
    }

    /** Sizes the cells for these paths. */
    void layOut(Paths paths) {
        maxRadius = paths.maxRadius();
        float reach = maxRadius + paths.maxTravel();
        left = paths.minX();
        bottom = paths.minY() - reach;
        float width = paths.maxX() - left;
        float height = paths.maxY() + reach - bottom;
        float cellWidth = Math.max(CELL_WIDTH * 2 * maxRadius, paths.maxTravel());
        float stripHeight = Math.max(STRIP_HEIGHT * 2 * maxRadius, 4 * reach);
        int mostCells = MOST_CELLS_PER_DISC * paths.count();
        while ((width / cellWidth + 1) * (height / stripHeight + 1) > mostCells) {
            cellWidth *= 1.25f;
            stripHeight *= 1.25f;
        }
        columnsPerUnit = 1 / cellWidth;
        rowsPerUnit = 1 / stripHeight;
        columns = (int) (width * columnsPerUnit) + 1;
        rows = (int) (height * rowsPerUnit) + 1;
        // Discs within a cell are in no order, so the search runs a cell further than a disc can reach.
        window = 2 * reach + cellWidth;
    }

    private void makeRoom(int discs) {
        if (cells.length >= discs) return;
        cells = new int[discs + discs / 2];
        listed = new int[cells.length];
        cellStarts = new int[MOST_CELLS_PER_DISC * cells.length + 2];
    }

    /** Returns how many discs cross into the strip above. */
    private int countIntoCells(Paths paths) {
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dy = paths.dy();
        float[] radius = paths.radius();
        Arrays.fill(cellStarts, 0, rows * columns + 1, 0);
        int crossers = 0;
        for (int i = 0; i < paths.count(); i++) {
            float middle = y[i] + 0.5f * dy[i];
            float halfHeight = radius[i] + 0.5f * Math.abs(dy[i]);
            int row = row(middle - halfHeight);
            int cell = row * columns + column(x[i]);
            cells[i] = cell;
            cellStarts[cell]++;
            listed[crossers] = i;
            crossers += row(middle + halfHeight) - row;
        }
        for (int i = 0; i < crossers; i++) cellStarts[cells[listed[i]] + columns]++;
        return crossers;
    }

    private void copyInOrder(Paths paths, int discs) {
        int[] order = kernel.path;
        copyInOrder(order, discs, paths.x(), kernel.x);
        copyInOrder(order, discs, paths.y(), kernel.y);
        copyInOrder(order, discs, paths.dx(), kernel.dx);
        copyInOrder(order, discs, paths.dy(), kernel.dy);
        copyInOrder(order, discs, paths.radius(), kernel.radius);
    }

    private static void copyInOrder(int[] order, int count, float[] from, float[] to) {
        for (int i = 0; i < count; i++) to[i] = from[order[i]];
    }

    int cell(float x, float y) {
        return row(y) * columns + column(x);
    }

    private int column(float x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) * columnsPerUnit)));
    }

    private int row(float y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - bottom) * rowsPerUnit)));
    }

    @Override
    public void pairs(PairBuffer out) {
        kernel.tested = 0;
        for (int row = 0; row < rows; row++) {
            int from = cellStarts[row * columns];
            int to = cellStarts[(row + 1) * columns];
            boolean unfinished = to - from > 1;
            for (int offset = 1; unfinished; offset += GridKernel.OFFSETS) {
                unfinished = kernel.sweep(from, to, offset, window);
                report(from, to, offset, out);
            }
        }
        out.tested(kernel.tested);
    }

    private void report(int from, int to, int firstOffset, PairBuffer out) {
        int[] hits = kernel.hits;
        int count = 0;
        // Few discs have a hit, and no branch could guess which.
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
        int first = column(minX - maxRadius);
        int last = column(maxX + maxRadius);
        for (int row = row(minY), top = row(maxY); row <= top; row++) {
            int from = cellStarts[row * columns + first];
            kernel.near(from, cellStarts[row * columns + last + 1], minX, minY, maxX, maxY, out);
        }
    }

    @Override
    public void outline(Broadphase.Outline out) {
        for (int cell = 0; cell < rows * columns; cell++) {
            if (cellStarts[cell] == cellStarts[cell + 1]) continue;
            int row = cell / columns;
            int column = cell % columns;
            out.box(
                    left + column / (double) columnsPerUnit,
                    bottom + row / (double) rowsPerUnit,
                    left + (column + 1) / (double) columnsPerUnit,
                    bottom + (row + 1) / (double) rowsPerUnit);
        }
    }
}
