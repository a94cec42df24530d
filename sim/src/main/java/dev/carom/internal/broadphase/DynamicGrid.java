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
    /** The most places in a run. Each has two bits of its hits: the lower for the first path, and then the second. */
    static final int RUN = 16;

    /** A run's fields. */
    static final int FROM = 0;

    static final int LENGTH = 1;
    static final int FIRST = 2;
    static final int SECOND = 3;
    static final int HITS = 4;
    static final int FIELDS = 5;

    /** A path's fields: its middle, its half shift, and its radius, which after {@link #grow} bounds all of it. */
    static final int X = 0;

    static final int Y = 1;
    static final int RADIUS = 2;
    private static final int HALF_X = 3;
    private static final int HALF_Y = 4;
    static final int PATH = 5;

    /** Covers the rounding of the sums here, which are all below 4. */
    private static final float MARGIN = 0x1p-20f;

    final GridKernel grid;
    private final GridCells cells;

    /** The new paths, and whose each is. */
    float[] paths = {};

    int[] owners = {};
    private int count;
    private int grown;

    int[] runs = {};
    int runsEnd;
    private int tested;
    private int[] listed = {};

    /** Each disc that was found, and then the path that may meet it. */
    private int[] found = {};

    DynamicGrid(GridKernel grid, GridCells cells) {
        this.grid = grid;
        this.cells = cells;
    }

    /** Starts a batch of at most so many paths. */
    public final void clear(int most) {
        owners = Scratch.fit(owners, most);
        paths = Scratch.fit(paths, most, PATH);
        count = 0;
        grown = 0;
        runsEnd = 0;
    }

    /** Gives a disc a new path, which goes the shift to either side of its middle. Returns the path's number. */
    public final int addPath(int disc, float middleX, float middleY, float shiftX, float shiftY, float reach) {
        int at = PATH * count;
        paths[at + HALF_Y] = shiftY;
        paths[at + X] = middleX;
        paths[at + Y] = middleY;
        paths[at + RADIUS] = reach + MARGIN;
        paths[at + HALF_X] = shiftX;
        owners[count] = disc;
        return count++;
    }

    /** Grows the discs to hold the paths that have been added since the last call. */
    public final void grow() {
        for (int path = grown; path < count; path++) {
            int at = PATH * path;
            int place = cells.place(owners[path]);
            float halfY = paths[at + HALF_Y];
            float awayX = paths[at + X] - grid.x[place];
            float awayY = paths[at + Y] - grid.y[place];
            float halfX = paths[at + HALF_X];
            float squaredHalf = halfX * halfX + halfY * halfY;
            float along = Math.abs(awayX * halfX + awayY * halfY);
            float furthest = (float) Math.sqrt(awayX * awayX + awayY * awayY + squaredHalf + (along + along));
            float radius = larger(grid.radius[place], paths[at + RADIUS] + furthest);
            paths[at + RADIUS] += (float) Math.sqrt(squaredHalf);
            grid.radius[place] = radius;
            grid.radius[cells.otherPlace(owners[path])] = radius;
        }
        grown = count;
    }

    /** For numbers above zero, with no branch. */
    private static float larger(float a, float b) {
        return Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(a), Float.floatToRawIntBits(b)));
    }

    /**
     * Asks what may meet two paths that lie side by side, or one given twice. Their own discs will not be found. No
     * disc has gone further than the travel from where it was sorted.
     */
    public final void addSearch(int first, int second, float travel) {
        GridLayout layout = cells.layout;
        int a = PATH * first;
        int b = PATH * second;
        float reach = larger(paths[a + RADIUS], paths[b + RADIUS]) + (travel + MARGIN);
        float middleX = 0.5f * (paths[a + X] + paths[b + X]);
        float middleY = 0.5f * (paths[a + Y] + paths[b + Y]);
        float halfWidth = Math.abs(paths[a + X] - middleX) + reach + layout.maxRadius;
        float halfHeight = Math.abs(paths[a + Y] - middleY) + reach;
        int left = layout.nearestColumn(middleX - halfWidth);
        int right = layout.nearestColumn(middleX + halfWidth) + 1;
        int row = layout.nearestRow(middleY - halfHeight);
        int top = layout.nearestRow(middleY + halfHeight);
        for (; row < top - 1; row++) addRun(first, second, row, left, right, 1);
        // There are one or two rows nearly always, and no branch could tell which.
        addRun(first, second, row, left, right, 1);
        addRun(first, second, top, left, right, top - row);
    }

    /** It is kept if the last argument is one, and not if that is zero. */
    private void addRun(int first, int second, int row, int left, int right, int kept) {
        int from = cells.start(row, left);
        write(from, cells.start(row, right) - from, first, second);
        runsEnd += FIELDS * kept;
    }

    private void write(int from, int length, int first, int second) {
        if (runsEnd == runs.length) runs = Arrays.copyOf(runs, FIELDS * Scratch.above(runsEnd / 2));
        runs[runsEnd + SECOND] = second;
        runs[runsEnd + FROM] = from;
        runs[runsEnd + LENGTH] = length;
        runs[runsEnd + FIRST] = first;
    }

    /** Does the searches that were added, and returns how many finds there are for {@link #disc} and {@link #path}. */
    public final int search() {
        tested = 0;
        for (int run = 0; run < runsEnd; run += FIELDS) {
            int length = runs[run + LENGTH];
            tested += Math.min(RUN, length);
            if (length <= RUN) continue;
            runs[run + LENGTH] = RUN;
            write(runs[run + FROM] + RUN, length - RUN, runs[run + FIRST], runs[run + SECOND]);
            runsEnd += FIELDS;
        }
        testRuns();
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
                found[end++] = grid.path[runs[run + FROM] + (bit >> 1)];
                found[end++] = runs[run + FIRST + (bit & 1)];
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
    void testRuns() {
        for (int run = 0; run < runsEnd; run += FIELDS) {
            int first = runs[run + FIRST];
            int second = runs[run + SECOND];
            int hits = 0;
            for (int i = 0; i < runs[run + LENGTH]; i++) {
                int place = runs[run + FROM] + i;
                int both = overlaps(first, place) | overlaps(second, place) << 1;
                int other = (-(grid.path[place] ^ owners[first]) & -(grid.path[place] ^ owners[second])) >> 31;
                hits |= (both & other) << (2 * i);
            }
            runs[run + HITS] = hits & wanted(run);
        }
    }

    /** The bits of a run's hits that mean something. */
    final int wanted(int run) {
        int inRun = (int) ((1L << (2 * runs[run + LENGTH])) - 1);
        return runs[run + FIRST] == runs[run + SECOND] ? inRun & 0x55555555 : inRun;
    }

    /** One or zero. */
    private int overlaps(int path, int place) {
        return GridKernel.overlap(
                grid.x[place] - paths[PATH * path + X],
                grid.y[place] - paths[PATH * path + Y],
                grid.radius[place] + paths[PATH * path + RADIUS]);
    }

    /** Adds the discs whose squares touch a box. None has gone further than the travel from where it was sorted. */
    public final void near(float minX, float minY, float maxX, float maxY, float travel, IntList out) {
        GridLayout layout = cells.layout;
        int first = layout.nearestColumn(minX - (travel + layout.maxRadius));
        int last = layout.nearestColumn(maxX + (travel + layout.maxRadius));
        for (int row = layout.nearestRow(minY - travel), top = layout.nearestRow(maxY + travel); row <= top; row++)
            grid.near(cells.start(row, first), cells.start(row, last + 1), minX, minY, maxX, maxY, out);
    }

    /** How many discs the last batch tested. */
    public final int tested() {
        return tested;
    }

    public final int disc(int find) {
        return found[2 * find];
    }

    public final int path(int find) {
        return found[2 * find + 1];
    }
}
