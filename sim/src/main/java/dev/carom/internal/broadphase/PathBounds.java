package dev.carom.internal.broadphase;

import java.util.Arrays;

/**
 * Paths that impacts have begun, each as the disc that bounds it, in the frame of the broadphase. They come as twins,
 * which lie side by side in space and share a search of the {@link DynamicGrid}.
 */
public final class PathBounds {
    /** This many paths lie side by side, and then their twins, so that a vector loads either. */
    public static final int GROUP = 16;

    public float[] x = {};
    public float[] y = {};
    public float[] radius = {};

    /** The disc of the grid whose path it is. */
    public int[] disc = {};

    /** For the lower twin, the first and the last column and row of the cells to search. */
    int[] left = {};

    int[] right = {};
    int[] bottom = {};
    int[] top = {};

    /** Where the lower twin of a pair lies, counted from the start of a group. */
    public static int lowerTwin(int pair) {
        return pair + (pair & -GROUP);
    }

    /** Keeps what is there. A vector may be stored from any place below the capacity. */
    public void resize(int capacity) {
        x = Arrays.copyOf(x, capacity + GROUP);
        y = Arrays.copyOf(y, x.length);
        radius = Arrays.copyOf(radius, x.length);
        disc = Arrays.copyOf(disc, x.length);
        left = Arrays.copyOf(left, x.length);
        right = Arrays.copyOf(right, x.length);
        bottom = Arrays.copyOf(bottom, x.length);
        top = Arrays.copyOf(top, x.length);
    }

    /** Gives a lower twin another path, or itself, to search with. */
    public void pair(int path, int other) {
        x[path + GROUP] = x[other];
        y[path + GROUP] = y[other];
        radius[path + GROUP] = radius[other];
        disc[path + GROUP] = disc[other];
    }
}
