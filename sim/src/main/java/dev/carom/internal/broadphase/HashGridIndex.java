package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;

/**
 * A uniform grid that stores only its occupied cells, for unbounded and sparse worlds.
 *
 * <p>Cells are as wide as the widest swept disc, so a disc meets only those in its own and the adjoining cells. A hash
 * map finds strips of 64 cells, and a bit mask finds a cell within its strip.
 *
 * <p><b>Cost.</b> Time and memory are linear in the discs, however much empty space lies between them. Building takes
 * one look-up a disc, finding the pairs at most four a strip, and a small query one for each of its rows.
 *
 * <p><b>Worst case.</b> Mixed sizes or speeds. The largest disc sets the cells for all, so with a ratio of k between
 * sizes, a small disc is tested against some k² others.
 */
public final class HashGridIndex implements Broadphase.Index {
    private final SparseCells cells = new SparseCells();
    private final SparseGrid grid = new SparseGrid(cells, 0);
    private final SortedDiscs discs = new SortedDiscs();
    private final PairFilter pairFilter = new PairFilter(discs);
    private final BoxFilter boxFilter = new BoxFilter(discs);
    private int[] everyDisc = {};

    @Override
    public void build(Paths paths) {
        int count = paths.count();
        if (everyDisc.length < count) {
            everyDisc = new int[Scratch.above(count)];
            Arrays.setAll(everyDisc, disc -> disc);
        }
        cells.clear(count);
        grid.fill(paths, everyDisc, 0, count, SweptInterval.maxWidth(paths));
        discs.copy(paths, cells.sort());
        boxFilter.reserve(count);
    }

    @Override
    public void pairs(PairBuffer out) {
        pairFilter.begin(out);
        cells.addNeighborPairs(pairFilter);
        pairFilter.finish();
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        boxFilter.begin(minX, minY, maxX, maxY);
        grid.search(minX, minY, maxX, maxY, boxFilter);
        boxFilter.finish(out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        grid.outline(out);
    }
}
