package dev.carom.internal.broadphase;

import static dev.carom.internal.broadphase.MortonTree.CHILDREN;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * A flat bounding-volume hierarchy, rebuilt each time: the all-rounder.
 *
 * <p>A radix sort puts the discs in Morton order, and runs of up to eight become the leaves of a {@link MortonTree}.
 * Each node has the box that its discs sweep. Two discs in different leaves lie under different children of just
 * one node, so descending every two siblings against each other, while their boxes touch, meets each pair once.
 *
 * <p><b>Cost.</b> Building and finding the pairs are close to linear in the discs, and memory is linear. A small query
 * descends from the root, in logarithmic time.
 *
 * <p><b>Blind spot.</b> None for clumps, sizes or both. It pays for that everywhere: on an even crowd of one size, a
 * grid finds a disc's neighbours by arithmetic where the tree must search.
 */
public final class TreeIndex implements Broadphase.Index {
    private final MortonTree tree = new MortonTree();
    private final SortedDiscs discs = new SortedDiscs();
    private final Boxes discBoxes = new Boxes();
    private final Boxes nodeBoxes = new Boxes();
    private final PairSieve pairSieve = new PairSieve(discs);
    private final BoxSieve boxSieve = new BoxSieve(discs);

    // A descent leaves at most three entries waiting for each level of each side that it descends.
    private final long[] waitingPairs = new long[2 * CHILDREN * MortonTree.MOST_DEPTH];
    private final int[] waitingNodes = new int[CHILDREN * MortonTree.MOST_DEPTH];

    /** Of two nodes, the one with more of this is opened. It is 0 for a leaf, and above 0 for any other node. */
    private int[] bulk = {};

    @Override
    public void build(Paths paths) {
        discs.copy(paths, tree.build(paths));
        boxSieve.reserve(paths.count());
        boxDiscs(paths.count());
        boxNodes();
    }

    @Override
    public void pairs(PairBuffer out) {
        pairSieve.begin(out);
        for (int node = 0; node < tree.nodes(); node++) {
            if (tree.isLeaf(node)) {
                offerWithin(node);
            } else {
                offerBetweenSiblings(tree.first(node));
            }
        }
        pairSieve.finish();
    }

    @Override
    public void near(float minX, float minY, float maxX, float maxY, IntList out) {
        boxSieve.begin(minX, minY, maxX, maxY);
        waitingNodes[0] = 0;
        int waiting = 1;
        while (waiting > 0) {
            int node = waitingNodes[--waiting];
            int first = tree.first(node);
            if (tree.isLeaf(node)) {
                boxSieve.take(first, first + tree.size(node));
            } else {
                for (int i = 0; i < CHILDREN; i++) {
                    waitingNodes[waiting] = first + i;
                    waiting += nodeBoxes.touches(first + i, minX, minY, maxX, maxY);
                }
            }
        }
        boxSieve.finish(out);
    }

    @Override
    public void outline(Broadphase.Outline out) {
        for (int node = 0; node < tree.nodes(); node++) {
            if (tree.size(node) != 0) nodeBoxes.draw(node, out);
        }
    }

    private void boxDiscs(int count) {
        discBoxes.reserve(count);
        for (int place = 0; place < count; place++) {
            float x = discs.x(place);
            float y = discs.y(place);
            float dx = discs.dx(place);
            float dy = discs.dy(place);
            float radius = discs.radius(place);
            discBoxes.set(
                    place,
                    Swept.low(x, dx, radius),
                    Swept.low(y, dy, radius),
                    Swept.high(x, dx, radius),
                    Swept.high(y, dy, radius));
        }
    }

    private void boxNodes() {
        nodeBoxes.reserve(tree.nodes());
        bulk = Scratch.fit(bulk, tree.nodes());
        for (int node = tree.nodes() - 1; node >= 0; node--) {
            int first = tree.first(node);
            if (tree.isLeaf(node)) {
                nodeBoxes.enclose(node, discBoxes, first, first + tree.size(node));
                bulk[node] = 0;
            } else {
                nodeBoxes.enclose(node, nodeBoxes, first, first + CHILDREN);
                bulk[node] = Float.floatToRawIntBits(nodeBoxes.halfPerimeter(node)) | 1;
            }
        }
    }

    private void offerWithin(int leaf) {
        int end = tree.first(leaf) + tree.size(leaf);
        for (int place = tree.first(leaf); place < end - 1; place++) pairSieve.offer(place, place + 1, end);
    }

    private void offerBetweenSiblings(int first) {
        int waiting = 0;
        for (int i = 1; i < CHILDREN; i++) {
            for (int j = 0; j < i; j++) waiting = push(waiting, first + i, first + j);
        }
        while (waiting > 0) {
            long pair = waitingPairs[--waiting];
            int a = (int) (pair >>> 32);
            int b = (int) pair;
            if ((bulk[a] | bulk[b]) == 0) {
                offerBetweenLeaves(a, b);
            } else {
                // Which is the bulkier is a toss-up, so they change places by a mask and not by a branch.
                int swap = (a ^ b) & ((bulk[a] - bulk[b]) >> 31);
                int child = tree.first(a ^ swap);
                for (int i = 0; i < CHILDREN; i++) waiting = push(waiting, child + i, b ^ swap);
            }
        }
    }

    /** Keeps two nodes waiting if their boxes touch, and returns how many pairs then wait. */
    private int push(int waiting, int a, int b) {
        waitingPairs[waiting] = (long) a << 32 | b;
        return waiting + nodeBoxes.touches(a, nodeBoxes, b);
    }

    private void offerBetweenLeaves(int a, int b) {
        int first = tree.first(a);
        int otherFirst = tree.first(b);
        for (int rest = reaching(a, b); rest != 0; rest &= rest - 1) {
            pairSieve.offer(first + Integer.numberOfTrailingZeros(rest), otherFirst, otherFirst + tree.size(b));
        }
    }

    /** A bit for each disc of a leaf that reaches into the box of another node. */
    private int reaching(int leaf, int node) {
        int first = tree.first(leaf);
        int bits = 0;
        for (int i = 0; i < tree.size(leaf); i++) bits |= discBoxes.touches(first + i, nodeBoxes, node) << i;
        return bits;
    }
}
