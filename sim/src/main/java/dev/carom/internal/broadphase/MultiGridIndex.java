package dev.carom.internal.broadphase;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;

/**
 * A hashed grid for each size of disc, for worlds of mixed sizes.
 *
 * <p>Each disc goes in the level whose cells fit the width that it sweeps, so a fast disc counts as a large one. Pairs
 * within a level come from adjoining cells, as in {@link HashGridIndex}. For pairs between two levels, the discs of one
 * search the grid of the other, whichever way takes fewer look-ups: a few large discs search among the many small,
 * and otherwise the small search among the large.
 *
 * <p><b>Cost.</b> Memory is linear in the discs, and time at worst in discs times levels. Empty space costs nothing.
 *
 * <p><b>Worst case.</b> Sizes spread evenly over many octaves, since every query visits every level. With one size it
 * is a hash grid plus a needless sort.
 */
public final class MultiGridIndex implements Broadphase.Index {
    private final SizeLevels levels = new SizeLevels();
    private final SparseCells cells = new SparseCells();
    private final SparseGrid[] grids = new SparseGrid[SizeLevels.MAX_LEVELS];
    private final SortedDiscs discs = new SortedDiscs();
    private final PairFilter pairFilter = new PairFilter(discs);
    private final BoxFilter boxFilter = new BoxFilter(discs);

    public MultiGridIndex() {
        Arrays.setAll(grids, level -> new SparseGrid(cells, level));
    }

    @Override
    public void build(Paths paths) {
        levels.group(paths);
        cells.clear(paths.count());
        // Filled one after another, the levels have the same ranges among the places as among the members.
        for (int level = 0; level < levels.count(); level++) {
            grids[level].fill(paths, levels.members(), levels.start(level), levels.end(level), levels.widest(level));
        }
        discs.copy(paths, cells.sort());
        boxFilter.reserve(paths.count());
    }

    @Override
    public void pairs(PairBuffer out) {
        pairFilter.begin(out);
        cells.addNeighborPairs(pairFilter);
        for (int coarse = 1; coarse < levels.count(); coarse++) {
            for (int fine = 0; fine < coarse; fine++) {
                if (lookUps(coarse, fine) < lookUps(fine, coarse)) {
                    addPairsBetween(coarse, fine);
                } else {
                    addPairsBetween(fine, coarse);
                }
            }
        }
        pairFilter.finish();
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        boxFilter.begin(minX, minY, maxX, maxY);
        for (int level = 0; level < levels.count(); level++) grids[level].search(minX, minY, maxX, maxY, boxFilter);
        boxFilter.finish(out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        for (int level = 0; level < levels.count(); level++) grids[level].outline(out);
    }

    private double lookUps(int searching, int searched) {
        return levels.size(searching) * grids[searched].lookUpsFor(levels.widest(searching));
    }

    private void addPairsBetween(int searching, int searched) {
        SparseGrid grid = grids[searched];
        for (int place = levels.start(searching); place < levels.end(searching); place++) {
            float x = discs.x(place);
            float y = discs.y(place);
            float dx = discs.dx(place);
            float dy = discs.dy(place);
            float radius = discs.radius(place);
            pairFilter.setQueryPlace(place);
            grid.search(
                    SweptInterval.low(x, dx, radius),
                    SweptInterval.low(y, dy, radius),
                    SweptInterval.high(x, dx, radius),
                    SweptInterval.high(y, dy, radius),
                    pairFilter);
        }
    }
}
