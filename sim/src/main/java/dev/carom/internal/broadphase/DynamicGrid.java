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

    /** Covers the rounding of the sums here, which are all below 4. */
    private static final float MARGIN = 0x1p-20f;

    final GridKernel grid;
    private final GridCells cells;

    /** The new paths: whose each is, its middle, its half shift, and its radius, which then bounds the whole path. */
    int[] owners = {};

    float[] x = {};
    float[] y = {};
    float[] radius = {};
    private float[] halfX = {};
    private float[] halfY = {};
    private int paths;
    private int entered;
    private int[] places = {};

    /** The two paths of each search, and its first and last columns and rows. */
    private int[] searches = {};

    private int[] ranges = {};
    private int searchCount;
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
        if (owners.length < most) allocate(Scratch.above(most));
        paths = 0;
        entered = 0;
        searchCount = 0;
    }

    private void allocate(int capacity) {
        owners = new int[capacity];
        x = new float[capacity];
        y = new float[capacity];
        radius = new float[capacity];
        halfX = new float[capacity];
        halfY = new float[capacity];
        places = new int[2 * capacity];
        searches = new int[2 * capacity];
        ranges = new int[4 * capacity];
    }

    /** Gives a disc a new path, which goes the shift to either side of its middle. Returns the path's number. */
    public final int addPath(int disc, float middleX, float middleY, float shiftX, float shiftY, float reach) {
        int path = paths++;
        owners[path] = disc;
        x[path] = middleX;
        y[path] = middleY;
        halfX[path] = shiftX;
        halfY[path] = shiftY;
        radius[path] = reach + MARGIN;
        return path;
    }

    /** Grows the discs to hold the paths that have been added since the last call. */
    public final void grow() {
        for (int path = entered; path < paths; path++) {
            places[2 * path + 1] = cells.otherPlace(owners[path]);
            places[2 * path] = cells.place(owners[path]);
        }
        // The half shifts have then served, and one keeps the grown radius until it is stored.
        float[] grown = halfX;
        for (int path = entered; path < paths; path++) {
            int place = places[2 * path];
            float awayX = x[path] - grid.x[place];
            float awayY = y[path] - grid.y[place];
            float squaredHalf = halfX[path] * halfX[path] + halfY[path] * halfY[path];
            float along = Math.abs(awayX * halfX[path] + awayY * halfY[path]);
            grown[path] = radius[path] + (float) Math.sqrt(awayX * awayX + awayY * awayY + squaredHalf + 2 * along);
            radius[path] += (float) Math.sqrt(squaredHalf);
        }
        for (int path = entered; path < paths; path++) {
            float larger = larger(grid.radius[places[2 * path]], grown[path]);
            grid.radius[places[2 * path]] = larger;
            grid.radius[places[2 * path + 1]] = larger;
        }
        entered = paths;
    }

    /** For numbers above zero, with no branch. */
    private static float larger(float a, float b) {
        return Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(a), Float.floatToRawIntBits(b)));
    }

    /** Asks what may meet two paths that lie side by side, or one given twice. Their own discs will not be found. */
    public final void addSearch(int first, int second) {
        searches[2 * searchCount] = first;
        searches[2 * searchCount++ + 1] = second;
    }

    /** Does the searches that were added, and returns how many finds there are for {@link #disc} and {@link #path}. */
    public final int search(float travel) {
        runsEnd = 0;
        tested = 0;
        for (int i = 0; i < searchCount; i++) findRange(i, travel);
        for (int i = 0; i < searchCount; i++) addRuns(i);
        searchCount = 0;
        testRuns();
        return listFinds();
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

    private void findRange(int search, float travel) {
        GridLayout layout = cells.layout;
        int first = searches[2 * search];
        int second = searches[2 * search + 1];
        float middleX = 0.5f * (x[first] + x[second]);
        float middleY = 0.5f * (y[first] + y[second]);
        float reach = larger(radius[first], radius[second]) + travel + MARGIN;
        float halfWidth = Math.abs(x[first] - middleX) + reach + layout.maxRadius;
        float halfHeight = Math.abs(y[first] - middleY) + reach;
        ranges[4 * search + 3] = layout.nearestRow(middleY + halfHeight);
        ranges[4 * search + 2] = layout.nearestRow(middleY - halfHeight);
        ranges[4 * search + 1] = layout.nearestColumn(middleX + halfWidth);
        ranges[4 * search] = layout.nearestColumn(middleX - halfWidth);
    }

    private void addRuns(int search) {
        int first = searches[2 * search];
        int second = searches[2 * search + 1];
        int top = ranges[4 * search + 3];
        int row = ranges[4 * search + 2];
        int right = ranges[4 * search + 1];
        int left = ranges[4 * search];
        do {
            int from = cells.start(row, left);
            int to = cells.start(row, right + 1);
            tested += to - from;
            do {
                if (runsEnd == runs.length) runs = Arrays.copyOf(runs, FIELDS * Scratch.above(runsEnd / 2));
                runs[runsEnd + SECOND] = second;
                runs[runsEnd + FIRST] = first;
                runs[runsEnd + LENGTH] = Math.min(RUN, to - from);
                runs[runsEnd + FROM] = from;
                runsEnd += FIELDS;
                from += RUN;
            } while (from < to);
        } while (row++ < top);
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
        return GridKernel.overlap(grid.x[place] - x[path], grid.y[place] - y[path], grid.radius[place] + radius[path]);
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
