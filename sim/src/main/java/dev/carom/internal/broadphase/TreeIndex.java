package dev.carom.internal.broadphase;

import static dev.carom.internal.broadphase.MortonTree.CHILDREN;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * A flat bounding-volume hierarchy, rebuilt each time. It suits any distribution of discs.
 *
 * <p>A radix sort puts the discs in Morton order, and runs of up to eight become the leaves of a {@link MortonTree}.
 * Each node has the box that its discs sweep. Two discs in different leaves lie under different children of just
 * one node, so descending every two siblings against each other, while their boxes touch, meets each pair once.
 *
 * <p><b>Cost.</b> Building and finding the pairs are close to linear in the discs, and memory is linear. A small query
 * descends from the root, in logarithmic time.
 *
 * <p><b>Worst case.</b> Clusters and mixed sizes do no harm. It is slower on evenly spread discs of one size, where a
 * grid finds a disc's neighbours by arithmetic and the tree must search.
 */
public final class TreeIndex implements Broadphase.Index {
    private final MortonTree tree = new MortonTree();
    private final SortedDiscs discs = new SortedDiscs();
    private final BoxArray discBoxes = new BoxArray();
    private final BoxArray nodeBoxes = new BoxArray();
    private final PairFilter pairFilter = new PairFilter(discs);
    private final BoxFilter boxFilter = new BoxFilter(discs);

    // A descent leaves at most three entries on the stack for each level of each side that it descends.
    private final long[] pairStack = new long[2 * CHILDREN * MortonTree.MAX_DEPTH];
    private final int[] nodeStack = new int[CHILDREN * MortonTree.MAX_DEPTH];

    /**
     * Of two nodes, the one with the higher priority is descended. It is 0 for a leaf, and above 0 for any other node.
     */
    private int[] descentPriority = {};

    @Override
    public void build(Paths paths) {
        discs.copy(paths, tree.build(paths));
        boxFilter.reserve(paths.count());
        computeDiscBoxes(paths.count());
        computeNodeBoxes();
    }

    @Override
    public void pairs(PairBuffer out) {
        pairFilter.begin(out);
        for (int node = 0; node < tree.nodes(); node++) {
            if (tree.isLeaf(node)) {
                addPairsWithin(node);
            } else {
                addPairsBetweenSiblings(tree.first(node));
            }
        }
        pairFilter.finish();
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        boxFilter.begin(minX, minY, maxX, maxY);
        nodeStack[0] = 0;
        int top = 1;
        while (top > 0) {
            int node = nodeStack[--top];
            int first = tree.first(node);
            if (tree.isLeaf(node)) {
                boxFilter.accept(first, first + tree.size(node));
            } else {
                for (int i = 0; i < CHILDREN; i++) {
                    nodeStack[top] = first + i;
                    top += nodeBoxes.overlaps(first + i, minX, minY, maxX, maxY);
                }
            }
        }
        boxFilter.finish(out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        for (int node = 0; node < tree.nodes(); node++) {
            if (tree.size(node) != 0) nodeBoxes.draw(node, out);
        }
    }

    private void computeDiscBoxes(int count) {
        discBoxes.reserve(count);
        for (int place = 0; place < count; place++) {
            float x = discs.x(place);
            float y = discs.y(place);
            float dx = discs.dx(place);
            float dy = discs.dy(place);
            float radius = discs.radius(place);
            discBoxes.set(
                    place,
                    SweptInterval.low(x, dx, radius),
                    SweptInterval.low(y, dy, radius),
                    SweptInterval.high(x, dx, radius),
                    SweptInterval.high(y, dy, radius));
        }
    }

    private void computeNodeBoxes() {
        nodeBoxes.reserve(tree.nodes());
        descentPriority = Scratch.fit(descentPriority, tree.nodes());
        for (int node = tree.nodes() - 1; node >= 0; node--) {
            int first = tree.first(node);
            if (tree.isLeaf(node)) {
                nodeBoxes.setUnion(node, discBoxes, first, first + tree.size(node));
                descentPriority[node] = 0;
            } else {
                nodeBoxes.setUnion(node, nodeBoxes, first, first + CHILDREN);
                descentPriority[node] = Float.floatToRawIntBits(nodeBoxes.halfPerimeter(node)) | 1;
            }
        }
    }

    private void addPairsWithin(int leaf) {
        int end = tree.first(leaf) + tree.size(leaf);
        for (int place = tree.first(leaf); place < end - 1; place++) pairFilter.add(place, place + 1, end);
    }

    private void addPairsBetweenSiblings(int first) {
        int top = 0;
        for (int i = 1; i < CHILDREN; i++) {
            for (int j = 0; j < i; j++) top = push(top, first + i, first + j);
        }
        while (top > 0) {
            long pair = pairStack[--top];
            int a = (int) (pair >>> 32);
            int b = (int) pair;
            if ((descentPriority[a] | descentPriority[b]) == 0) {
                addPairsBetweenLeaves(a, b);
            } else {
                // Which has the higher priority is unpredictable, so they are swapped by a mask and not by a branch.
                int swap = (a ^ b) & ((descentPriority[a] - descentPriority[b]) >> 31);
                int child = tree.first(a ^ swap);
                for (int i = 0; i < CHILDREN; i++) top = push(top, child + i, b ^ swap);
            }
        }
    }

    /** Pushes two nodes if their boxes overlap, and returns the stack's new size. */
    private int push(int top, int a, int b) {
        pairStack[top] = (long) a << 32 | b;
        return top + nodeBoxes.overlaps(a, nodeBoxes, b);
    }

    private void addPairsBetweenLeaves(int a, int b) {
        int first = tree.first(a);
        int otherFirst = tree.first(b);
        for (int rest = overlapMask(a, b); rest != 0; rest &= rest - 1) {
            pairFilter.add(first + Integer.numberOfTrailingZeros(rest), otherFirst, otherFirst + tree.size(b));
        }
    }

    /** A bit for each disc of a leaf that reaches into the box of another node. */
    private int overlapMask(int leaf, int node) {
        int first = tree.first(leaf);
        int bits = 0;
        for (int i = 0; i < tree.size(leaf); i++) bits |= discBoxes.overlaps(first + i, nodeBoxes, node) << i;
        return bits;
    }
}
