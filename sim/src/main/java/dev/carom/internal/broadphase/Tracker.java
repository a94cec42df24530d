package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;

/**
 * Follows the grid's discs through their impacts, to tell which of them two that have just met may meet next. It keeps
 * a copy of the grid's columns, in which a struck disc has its new path but its old place in the order. So a search
 * tests whole runs of neighbours against the two, and few are left for doubles to time.
 *
 * <p>This is the plain twin of {@link VectorTracker}.
 */
public class Tracker {
    /** No number of a path may be above this in size, so that no square overflows. */
    public static final float LARGEST = 0x1p10f;

    private final GridKernel grid;
    private final GridLayout layout;
    private int[] cellStarts = {};
    private int[] places = {};
    private boolean copied;
    private int sifted;

    float[] x = {};
    float[] y = {};
    float[] dx = {};
    float[] dy = {};
    float[] radius = {};
    int[] path = {};

    /** Twice each disc that was found, plus one if it is the second of the two that may meet it. */
    int[] found = {};

    Tracker(GridKernel grid, GridLayout layout) {
        this.grid = grid;
        this.layout = layout;
    }

    /** Takes a new build. Each disc has two places, which are the same unless it is entered in two strips. */
    final void begin(int[] startsOfCells, int[] placesOfDiscs) {
        cellStarts = startsOfCells;
        places = placesOfDiscs;
        path = grid.path;
        copied = false;
    }

    /** Gives a disc a path that holds from now on, traced back to the start. */
    public final void redirect(int disc, float startX, float startY, float shiftX, float shiftY, float reach) {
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

    /** Has every search of its cells find a disc whose path cannot be given. */
    public final void lose(int disc) {
        redirect(disc, 0, 0, 0, 0, 8 * LARGEST);
    }

    private void copy() {
        int discs = cellStarts[layout.cells()];
        x = copy(grid.x, discs, x);
        y = copy(grid.y, discs, y);
        dx = copy(grid.dx, discs, dx);
        dy = copy(grid.dy, discs, dy);
        radius = copy(grid.radius, discs, radius);
        found = Scratch.fit(found, 2 * x.length);
        copied = true;
    }

    private static float[] copy(float[] column, int discs, float[] reused) {
        float[] copy = reused.length == column.length ? reused : new float[column.length];
        System.arraycopy(column, 0, copy, 0, discs);
        return copy;
    }

    /**
     * Finds, of the discs that started in a box, at least those that can touch either of two on the rest of their way.
     * Both must have been redirected, and neither is found.
     *
     * @param gone the share of the paths that is past
     * @return how many were found, for {@link #disc} and {@link #meetsSecond}
     */
    public final int search(int first, int second, float gone, float minX, float minY, float maxX, float maxY) {
        int left = layout.nearestColumn(minX - layout.maxRadius);
        int right = layout.nearestColumn(maxX + layout.maxRadius);
        int count = 0;
        sifted = 0;
        for (int row = layout.nearestRow(minY), top = layout.nearestRow(maxY); row <= top; row++) {
            int from = cellStarts[row * layout.columns + left];
            int to = cellStarts[row * layout.columns + right + 1];
            sifted += to - from;
            count = sift(from, to, places[2 * first], places[2 * second], gone, count);
        }
        return count;
    }

    /** Searches a run of places for what meets those at two others. It adds to a count, and returns the sum. */
    int sift(int from, int to, int first, int second, float gone, int count) {
        int end = count;
        for (int place = from; place < to; place++) {
            if (path[place] == path[first] || path[place] == path[second]) continue;
            if (canTouch(first, place, gone)) found[end++] = 2 * path[place];
            if (canTouch(second, place, gone)) found[end++] = 2 * path[place] + 1;
        }
        return end;
    }

    private boolean canTouch(int a, int b, float gone) {
        float shiftX = dx[b] - dx[a];
        float shiftY = dy[b] - dy[a];
        return Paths.canTouch(
                x[b] - x[a] + shiftX * gone,
                y[b] - y[a] + shiftY * gone,
                shiftX * (1 - gone),
                shiftY * (1 - gone),
                radius[a] + radius[b]);
    }

    /** How many discs the last search tested. */
    public final int sifted() {
        return sifted;
    }

    public final int disc(int find) {
        return found[find] >> 1;
    }

    public final boolean meetsSecond(int find) {
        return (found[find] & 1) != 0;
    }
}
