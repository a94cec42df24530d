package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;

/**
 * The grid with its discs' paths updated after each impact, to find what the two discs of an impact may hit next. It
 * keeps a copy of the grid's columns, in which a disc has its new path but its old place in the order. So a search
 * tests whole runs of neighbours in floats, and leaves few whose time of impact must be computed in doubles.
 *
 * <p>{@link VectorDynamicGrid} is the SIMD version.
 */
public class DynamicGrid {
    /** No number of a path may be above this in size, so that no square overflows. */
    public static final float MAX_MAGNITUDE = 0x1p10f;

    private final GridKernel grid;
    private final GridLayout layout;
    private int[] cellStarts = {};
    private int[] places = {};
    private boolean copied;
    private int tested;

    float[] x = {};
    float[] y = {};
    float[] dx = {};
    float[] dy = {};
    float[] radius = {};
    int[] path = {};

    /** Twice each disc that was found, plus one if it is the second of the two that may meet it. */
    int[] found = {};

    DynamicGrid(GridKernel grid, GridLayout layout) {
        this.grid = grid;
        this.layout = layout;
    }

    /** Starts from a new build. Each disc has two places, which are the same unless it is entered in two strips. */
    final void begin(int[] startsOfCells, int[] placesOfDiscs) {
        cellStarts = startsOfCells;
        places = placesOfDiscs;
        path = grid.path;
        copied = false;
    }

    /** Gives a disc a path that holds from now on, traced back to the start. */
    public final void setPath(int disc, float startX, float startY, float shiftX, float shiftY, float reach) {
        if (!copied) copy();
        for (int at = 2 * disc; at < 2 * disc + 2; at++) {
            int place = places[at];
            x[place] = startX;
            y[place] = startY;
            dx[place] = shiftX;
            dy[place] = shiftY;
            radius[place] = reach;
        }
    }

    /** Makes a disc so large that every search of its cells finds it. For a path that floats cannot describe. */
    public final void setUnbounded(int disc) {
        setPath(disc, 0, 0, 0, 0, 8 * MAX_MAGNITUDE);
    }

    private void copy() {
        int discs = cellStarts[layout.cells()];
        x = copy(grid.x, discs, x);
        y = copy(grid.y, discs, y);
        dx = copy(grid.dx, discs, dx);
        dy = copy(grid.dy, discs, dy);
        radius = copy(grid.radius, discs, radius);
        found = Scratch.fit(found, 2 * discs);
        copied = true;
    }

    private static float[] copy(float[] column, int discs, float[] reused) {
        float[] copy = Scratch.fit(reused, discs + GridKernel.PADDING, 1);
        System.arraycopy(column, 0, copy, 0, discs);
        return copy;
    }

    /**
     * Finds, of the discs that started in a box, at least those that can touch either of two on the rest of their way.
     * Both must have been given new paths, and neither is found.
     *
     * @param elapsed the fraction of the paths that is past
     * @return how many were found, for {@link #disc} and {@link #meetsSecond}
     */
    public final int search(int first, int second, float elapsed, float minX, float minY, float maxX, float maxY) {
        int left = layout.nearestColumn(minX - layout.maxRadius);
        int right = layout.nearestColumn(maxX + layout.maxRadius);
        int count = 0;
        tested = 0;
        for (int row = layout.nearestRow(minY), top = layout.nearestRow(maxY); row <= top; row++) {
            int from = cellStarts[row * layout.columns + left];
            int to = cellStarts[row * layout.columns + right + 1];
            tested += to - from;
            count = searchRun(from, to, places[2 * first], places[2 * second], elapsed, count);
        }
        return count;
    }

    /** Searches a run of places for what meets those at two others. It adds to a count, and returns the sum. */
    int searchRun(int from, int to, int first, int second, float elapsed, int count) {
        int end = count;
        for (int place = from; place < to; place++) {
            if (path[place] == path[first] || path[place] == path[second]) continue;
            if (canTouch(first, place, elapsed)) found[end++] = 2 * path[place];
            if (canTouch(second, place, elapsed)) found[end++] = 2 * path[place] + 1;
        }
        return end;
    }

    private boolean canTouch(int a, int b, float elapsed) {
        float shiftX = dx[b] - dx[a];
        float shiftY = dy[b] - dy[a];
        return Paths.canTouch(
                x[b] - x[a] + shiftX * elapsed,
                y[b] - y[a] + shiftY * elapsed,
                shiftX * (1 - elapsed),
                shiftY * (1 - elapsed),
                radius[a] + radius[b]);
    }

    /** How many discs the last search tested. */
    public final int tested() {
        return tested;
    }

    public final int disc(int find) {
        return found[find] >> 1;
    }

    public final boolean meetsSecond(int find) {
        return (found[find] & 1) != 0;
    }
}
