package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import java.util.Arrays;

/**
 * The shape of a binary tree over discs in Morton order. A node is split where its keys first differ, which halves a
 * square of space or a half of one, and passes over any level at which one half would be empty.
 *
 * <p>The root is node 0. The two children of a node are consecutive, and come after it.
 */
final class MortonTree {
    /** Larger leaves save nodes and cost tests. At this size, the later discs of a leaf are nearly always a short run. */
    static final int LEAF_SIZE = 8;

    /** Each split uses up a bit of the keys or, among equal keys, halves the discs. */
    static final int MOST_DEPTH = Long.SIZE + Integer.SIZE;

    private final RadixSort sort = new RadixSort();

    /** A leaf's first place, or another node's first child. */
    private int[] first = {};

    /** A leaf's count of discs, or 0 for another node. */
    private int[] size = {};

    private int nodes;

    /** Builds the tree, and returns the disc at each place. */
    int[] build(Paths paths) {
        int count = paths.count();
        sort.sort(count, computeKeys(paths));
        // Enough if the leaves are half full on the whole, as they are in any crowd.
        int usualNodes = 4 * (count / LEAF_SIZE + 1);
        first = Headroom.fit(first, usualNodes);
        size = Headroom.fit(size, usualNodes);
        nodes = 1;
        divide(0, 0, count);
        return sort.order();
    }

    int nodes() {
        return nodes;
    }

    int first(int node) {
        return first[node];
    }

    int size(int node) {
        return size[node];
    }

    boolean isLeaf(int node) {
        return size[node] != 0;
    }

    /** Keys the middle of each path, no finer than tells the smallest discs apart. Returns the bits in use. */
    private long computeKeys(Paths paths) {
        int count = paths.count();
        long[] keys = sort.keysFor(count);
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        double originX = (double) paths.minX() - paths.maxTravel();
        double originY = (double) paths.minY() - paths.maxTravel();
        double cellsPerUnit = 1.0 / Swept.smallestDiameter(paths);
        long used = 0;
        for (int disc = 0; disc < count; disc++) {
            int column = (int) ((Swept.middle(x[disc], dx[disc]) - originX) * cellsPerUnit);
            int row = (int) ((Swept.middle(y[disc], dy[disc]) - originY) * cellsPerUnit);
            long key = spread(column) | spread(row) << 1;
            keys[disc] = key;
            used |= key;
        }
        return used;
    }

    /** Moves bit k to bit 2k. */
    private static long spread(int value) {
        long bits = value;
        bits = (bits | bits << 16) & 0x0000FFFF0000FFFFL;
        bits = (bits | bits << 8) & 0x00FF00FF00FF00FFL;
        bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FL;
        bits = (bits | bits << 2) & 0x3333333333333333L;
        return (bits | bits << 1) & 0x5555555555555555L;
    }

    private void divide(int node, int from, int to) {
        if (to - from <= LEAF_SIZE) {
            first[node] = from;
            size[node] = to - from;
            return;
        }
        int child = addChildren();
        first[node] = child;
        size[node] = 0;
        int split = split(from, to);
        divide(child, from, split);
        divide(child + 1, split, to);
    }

    private int addChildren() {
        if (nodes + 2 > first.length) {
            first = Arrays.copyOf(first, 2 * nodes);
            size = Arrays.copyOf(size, 2 * nodes);
        }
        nodes += 2;
        return nodes - 2;
    }

    /** The first place whose key has the highest of the bits that differ within the range. */
    private int split(int from, int to) {
        long[] keys = sort.keys();
        long differing = keys[from] ^ keys[to - 1];
        if (differing == 0) return (from + to) >>> 1;
        int bit = RadixSort.bitLength(differing) - 1;
        int lastWithout = from;
        for (int span = to - from; span > 1; span -= span >> 1) {
            int half = span >> 1;
            int set = (int) (keys[lastWithout + half] >>> bit) & 1;
            lastWithout += half & (set - 1);
        }
        return lastWithout + 1;
    }
}
