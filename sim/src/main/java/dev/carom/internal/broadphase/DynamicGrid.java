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
    private int[] listed = {};

    /** Each disc that was found, and then the path that may meet it. */
    private int[] found = {};

    DynamicGrid(GridKernel grid, GridCells cells) {
        this.grid = grid;
        this.cells = cells;
    }

    /**
     * Grows a disc to hold its new path. A search grows only the places that it passes, which is enough:
     * whatever meets the path looks in the strip where that point of the ball began, and so does the path's own search.
     */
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
        float halfWidth = Math.abs(paths.x[path] - middleX) + reach + layout.maxReach;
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

    /**
     * Finds what may meet located twins, each pair listed by its lower one, and returns how many finds
     * there are for {@link #disc} and {@link #path}. A pair grows its own discs as it passes them, and does not
     * find them. So of two new paths that meet, the later in the list finds the other.
     */
    public final int growAndSearch(PathBounds paths, int[] twins, int many) {
        if (runs.length < 2 * FIELDS * many) runs = new int[2 * FIELDS * Scratch.above(many)];
        int end = 0;
        for (int i = 0; i < many; i++) {
            int path = twins[i];
            int left = paths.left[path];
            int right = paths.right[path] + 1;
            int bottom = paths.bottom[path];
            int top = paths.top[path];
            int from = cells.start(bottom, left);
            int length = cells.start(bottom, right) - from;
            int topFrom = cells.start(top, left);
            int topLength = cells.start(top, right) - topFrom;
            if ((RUN - length | RUN - topLength | bottom + 1 - top) < 0) {
                end = addRows(paths, path, end, many - i);
                continue;
            }
            // There are one or two rows nearly always, and no branch could tell which.
            write(end + FIELDS, topFrom, topLength, path);
            write(end, from, length, path);
            end += FIELDS * (1 + top - bottom);
        }
        runsEnd = end;
        testRuns(paths);
        return listFinds();
    }

    /** Adds any number of runs, and leaves room for two each from {@code more} searches. Returns the new end. */
    private int addRows(PathBounds paths, int path, int start, int more) {
        int end = start;
        for (int row = paths.bottom[path]; row <= paths.top[path]; row++) {
            int to = cells.start(row, paths.right[path] + 1);
            for (int from = cells.start(row, paths.left[path]); from < to; from += RUN, end += FIELDS) {
                if (end + 2 * FIELDS * more > runs.length) runs = Arrays.copyOf(runs, 2 * runs.length);
                write(end, from, Math.min(RUN, to - from), path);
            }
        }
        return end;
    }

    private void write(int run, int from, int length, int path) {
        runs[run + PATH] = path;
        runs[run + FROM] = from;
        runs[run + LENGTH] = length;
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
        int first = layout.nearestColumn(minX - (travel + layout.maxReach));
        int last = layout.nearestColumn(maxX + (travel + layout.maxReach));
        for (int row = layout.nearestRow(minY - travel), top = layout.nearestRow(maxY + travel); row <= top; row++)
            grid.near(cells.start(row, first), cells.start(row, last + 1), minX, minY, maxX, maxY, out);
    }

    /** What the last search cost. A run takes about as long as another search takes to look at two balls. */
    public final int work() {
        return 2 * (runsEnd / FIELDS);
    }

    public final int disc(int find) {
        return found[2 * find];
    }

    public final int path(int find) {
        return found[2 * find + 1];
    }
}
