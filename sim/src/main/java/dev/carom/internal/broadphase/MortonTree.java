package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * The shape of a four-way tree over discs in Morton order. A run of discs is cut where its keys first differ, and each
 * half is cut again. So a node is a square of a quadtree, or half of one, and empty space adds no depth.
 *
 * <p>The root is node 0. The children of a node are consecutive, and come after it. A half that fits in a leaf is not
 * cut, and has an empty leaf beside it, so that every loop over children has the same length.
 */
final class MortonTree {
    /** Larger leaves save nodes and cost tests. From 8 to 12 the two about cancel, and 16 is slower. */
    static final int LEAF_SIZE = 8;

    /** A descent waits on memory at each level, and the four boxes of a level are one cache line. */
    static final int CHILDREN = 4;

    /** Each cut uses up a bit of the keys or, among equal keys, halves the discs. A level is two cuts. */
    static final int MAX_DEPTH = (Long.SIZE + Integer.SIZE) / 2;

    private static final int NOT_A_LEAF = -1;

    private final RadixSort sort = new RadixSort();

    /** A leaf's first place, or another node's first child. */
    private int[] first = {};

    /** A leaf's count of discs, or {@link #NOT_A_LEAF}. */
    private int[] size = {};

    private int nodes;

    /** Builds the tree, and returns the disc at each place. */
    int[] build(Paths paths) {
        int count = paths.count();
        sort.sort(count, computeKeys(paths));
        // Enough if the leaves are half full on the whole, as they are wherever discs are dense.
        int usualNodes = 4 * (count / LEAF_SIZE + 1);
        first = Scratch.fit(first, usualNodes);
        size = Scratch.fit(size, usualNodes);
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
        return size[node] != NOT_A_LEAF;
    }

    /** Computes the Morton key of each path's middle, in cells of the smallest diameter. Returns the bits in use. */
    private long computeKeys(Paths paths) {
        int count = paths.count();
        long[] keys = sort.keysFor(count);
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        double originX = (double) paths.minX() - paths.maxTravel();
        double originY = (double) paths.minY() - paths.maxTravel();
        double cellsPerUnit = 1.0 / SweptInterval.minDiameter(paths);
        long used = 0;
        for (int disc = 0; disc < count; disc++) {
            int column = (int) ((SweptInterval.middle(x[disc], dx[disc]) - originX) * cellsPerUnit);
            int row = (int) ((SweptInterval.middle(y[disc], dy[disc]) - originY) * cellsPerUnit);
            long key = spreadBits(column) | spreadBits(row) << 1;
            keys[disc] = key;
            used |= key;
        }
        return used;
    }

    /** Moves bit k to bit 2k. */
    private static long spreadBits(int value) {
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
        size[node] = NOT_A_LEAF;
        int middle = findSplit(from, to);
        divideHalf(child, from, middle);
        divideHalf(child + 2, middle, to);
    }

    private void divideHalf(int child, int from, int to) {
        int middle = to - from <= LEAF_SIZE ? to : findSplit(from, to);
        divide(child, from, middle);
        divide(child + 1, middle, to);
    }

    private int addChildren() {
        int child = nodes;
        nodes += CHILDREN;
        if (nodes > first.length) {
            first = Arrays.copyOf(first, 2 * nodes);
            size = Arrays.copyOf(size, 2 * nodes);
        }
        return child;
    }

    /** The first place whose key has the highest of the bits that differ within the range. */
    private int findSplit(int from, int to) {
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
