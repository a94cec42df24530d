package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;

/**
 * The grid after impacts: a ball's bounding disc grows, in its old place in the order, to hold each new path. So a
 * search tests whole runs of neighbours in floats, and leaves few whose time of impact must be computed in doubles.
 * Searches are done in batches, stage by stage, so that their waits overlap.
 *
 * <p>{@link VectorDynamicGrid} is the SIMD version.
 */
public class DynamicGrid {
    /** The most places in a run. Each has two bits of its hits: the lower for the path, and then its twin. */
    static final int RUN = 16;

    /** A run's fields. */
    static final int FROM = 0;

    static final int LENGTH = 1;
    static final int PATH = 2;
    static final int HITS = 3;
    static final int FIELDS = 4;

    /** Covers the rounding of the sums here, which are all below 4. */
    public static final float MARGIN = 0x1p-20f;

    final GridKernel grid;
    final GridCells cells;

    int[] runs = {};
    int runsEnd;
    private long tested;
    private int[] listed = {};

    /** Each disc that was found, and then the path that may meet it. */
    private int[] found = {};

    DynamicGrid(GridKernel grid, GridCells cells) {
        this.grid = grid;
        this.cells = cells;
    }

    /** Grows a disc to hold its new path. A search does that itself, in the strips that the path can matter to. */
    public final void grow(PathBounds paths, int path) {
        grow(paths, path, cells.place(paths.disc[path]));
        grow(paths, path, cells.otherPlace(paths.disc[path], grid));
    }

    private void grow(PathBounds paths, int path, int place) {
        float away = Math.abs(grid.x[place] - paths.x[path]) + Math.abs(grid.y[place] - paths.y[path]);
        grid.radius[place] = larger(grid.radius[place], away + paths.radius[path]);
    }

    /** Does {@link #locate} for whole groups of twins. */
    public void locateAll(PathBounds paths, int from, int to, float travel) {
        for (int group = from; group < to; group += 2 * PathBounds.GROUP) {
            for (int path = group; path < group + PathBounds.GROUP; path++) locate(paths, path, travel);
        }
    }

    /** Finds the cells that twins must search, if no disc has gone further than the travel from where it was sorted. */
    public final void locate(PathBounds paths, int path, float travel) {
        GridLayout layout = cells.layout;
        int twin = path + PathBounds.GROUP;
        float reach = larger(paths.radius[path], paths.radius[twin]) + (travel + MARGIN);
        float middleX = 0.5f * (paths.x[path] + paths.x[twin]);
        float middleY = 0.5f * (paths.y[path] + paths.y[twin]);
        float halfWidth = Math.abs(paths.x[path] - middleX) + reach + layout.maxRadius;
        float halfHeight = Math.abs(paths.y[path] - middleY) + reach;
        paths.left[path] = layout.nearestColumn(middleX - halfWidth);
        paths.right[path] = layout.nearestColumn(middleX + halfWidth);
        paths.bottom[path] = layout.nearestRow(middleY - halfHeight);
        paths.top[path] = layout.nearestRow(middleY + halfHeight);
    }

    /** For numbers above zero, with no branch. */
    private static float larger(float a, float b) {
        return Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(a), Float.floatToRawIntBits(b)));
    }

    /** Asks what may meet twins that have been located. Their own discs will not be found. */
    public final void addSearch(PathBounds paths, int path) {
        int left = paths.left[path];
        int right = paths.right[path];
        int row = paths.bottom[path];
        int top = paths.top[path];
        for (; row < top - 1; row++) addRun(path, row, left, right, 1);
        // There are one or two rows nearly always, and no branch could tell which.
        addRun(path, row, left, right, 1);
        addRun(path, top, left, right, top - row);
    }

    /** It is kept if the last argument is one, and not if that is zero. */
    private void addRun(int path, int row, int left, int right, int kept) {
        int from = cells.start(row, left);
        int length = -kept & (cells.start(row, right + 1) - from);
        tested += length;
        for (; length > RUN; from += RUN, length -= RUN) {
            write(from, RUN, path);
            runsEnd += FIELDS;
        }
        write(from, length, path);
        runsEnd += FIELDS * kept;
    }

    private void write(int from, int length, int path) {
        if (runsEnd == runs.length) runs = Arrays.copyOf(runs, FIELDS * Scratch.above(runsEnd / 2));
        runs[runsEnd + PATH] = path;
        runs[runsEnd + FROM] = from;
        runs[runsEnd + LENGTH] = length;
    }

    /** Does the searches that were added, and returns how many finds there are for {@link #disc} and {@link #path}. */
    public final int search(PathBounds paths) {
        testRuns(paths);
        int finds = listFinds();
        runsEnd = 0;
        return finds;
    }

    /** Takes the first hit of each run, then the second of each, and so on, which needs no branch for a run. */
    private int listFinds() {
        listed = Scratch.fit(listed, runs.length / FIELDS + 1);
        int left = 0;
        for (int run = 0; run < runsEnd; run += FIELDS) {
            int bits = runs[run + HITS];
            listed[left] = run;
            left += (bits | -bits) >>> 31;
        }
        int end = 0;
        while (left > 0) {
            if (end + 2 * left > found.length) found = Arrays.copyOf(found, 2 * Scratch.above(end + left));
            int more = 0;
            for (int i = 0; i < left; i++) {
                int run = listed[i];
                int bits = runs[run + HITS];
                int bit = Integer.numberOfTrailingZeros(bits);
                found[end++] = grid.disc(runs[run + FROM] + (bit >> 1));
                found[end++] = runs[run + PATH] + PathBounds.GROUP * (bit & 1);
                bits &= bits - 1;
                runs[run + HITS] = bits;
                listed[more] = run;
                more += (bits | -bits) >>> 31;
            }
            left = more;
        }
        return end / 2;
    }

    /** Sets each run's hits. */
    void testRuns(PathBounds paths) {
        for (int run = 0; run < runsEnd; run += FIELDS) {
            int path = runs[run + PATH];
            int twin = path + PathBounds.GROUP;
            int hits = 0;
            for (int i = 0; i < runs[run + LENGTH]; i++) {
                int place = runs[run + FROM] + i;
                if (grid.disc(place) == paths.disc[path]) grow(paths, path, place);
                else if (grid.disc(place) == paths.disc[twin]) grow(paths, twin, place);
                else hits |= (overlaps(paths, path, place) | overlaps(paths, twin, place) << 1) << (2 * i);
            }
            runs[run + HITS] = hits;
        }
    }

    /** One or zero. */
    private int overlaps(PathBounds paths, int path, int place) {
        return GridKernel.overlap(
                grid.x[place] - paths.x[path], grid.y[place] - paths.y[path], grid.radius[place] + paths.radius[path]);
    }

    /** Adds the discs whose squares touch a box. None has gone further than the travel from where it was sorted. */
    public final void near(float minX, float minY, float maxX, float maxY, float travel, IntList out) {
        GridLayout layout = cells.layout;
        int first = layout.nearestColumn(minX - (travel + layout.maxRadius));
        int last = layout.nearestColumn(maxX + (travel + layout.maxRadius));
        for (int row = layout.nearestRow(minY - travel), top = layout.nearestRow(maxY + travel); row <= top; row++)
            grid.near(cells.start(row, first), cells.start(row, last + 1), minX, minY, maxX, maxY, out);
    }

    /** How many discs have been tested. */
    public final long tested() {
        return tested;
    }

    public final int disc(int find) {
        return found[2 * find];
    }

    public final int path(int find) {
        return found[2 * find + 1];
    }
}
