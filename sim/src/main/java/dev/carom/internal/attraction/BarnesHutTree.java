package dev.carom.internal.attraction;

import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;

/**
 * A binary Barnes-Hut tree, built by halving each box across its longer side. A box that would leave one half empty
 * shrinks to its bodies first, so a distant body costs one level, and bodies at one point make one leaf.
 *
 * <p>Halving keeps the order of ids on each side, so nothing shows of slots or threads.
 */
final class BarnesHutTree {
    /** Smaller leaves cost more to walk than they save in pulls. */
    private static final int MAX_LEAF_SIZE = 12;

    /** The top of the tree is split on one thread, into about this many subtrees for each thread to build. */
    private static final int SUBTREES_PER_THREAD = 4;

    private static final int MIN_SUBTREE_SIZE = 512;

    private final Balls balls;
    final PointMasses bodies;
    private final Workers workers;
    private final ObjectArrayList<Pool<TreeNode>> pools = new ObjectArrayList<>();
    private final ObjectArrayList<TreeNode> topNodes = new ObjectArrayList<>();
    private final ObjectArrayList<TreeNode> subtrees = new ObjectArrayList<>();
    private final Workers.Job buildSubtreeJob =
            (worker, subtree) -> buildSubtree(subtrees.get(subtree), pools.get(worker));
    private double[] bufferX = {};
    private double[] bufferY = {};
    private int[] bufferSlots = {};

    final TreeNode root = new TreeNode();

    /** The largest nodes whose bodies can be targets together, and any leaves that are larger. */
    final ObjectArrayList<TreeNode> groups = new ObjectArrayList<>();

    BarnesHutTree(Balls balls, PointMasses bodies, Workers workers) {
        this.balls = balls;
        this.bodies = bodies;
        this.workers = workers;
        for (int worker = 0; worker < workers.count(); worker++) pools.add(new Pool<>(TreeNode::new));
    }

    void build() {
        for (int worker = 0; worker < pools.size(); worker++) pools.get(worker).clear();
        bufferX = Scratch.fit(bufferX, bodies.count);
        bufferY = Scratch.fit(bufferY, bodies.count);
        bufferSlots = Scratch.fit(bufferSlots, bodies.count);
        root.from = 0;
        root.to = bodies.count;
        fitToBodies(root);
        topNodes.clear();
        subtrees.clear();
        buildTop(root, Math.max(MIN_SUBTREE_SIZE, bodies.count / (SUBTREES_PER_THREAD * workers.count())));
        workers.run(subtrees.size(), buildSubtreeJob);
        for (int i = topNodes.size() - 1; i >= 0; i--) topNodes.get(i).combineChildren();
        groups.clear();
        findGroups(root);
    }

    private void buildTop(TreeNode node, int subtreeSize) {
        if (node.count() <= subtreeSize || !split(node, pools.get(0))) {
            subtrees.add(node);
            return;
        }
        topNodes.add(node);
        buildTop(node.low, subtreeSize);
        buildTop(node.high, subtreeSize);
    }

    private void buildSubtree(TreeNode node, Pool<TreeNode> pool) {
        if (node.count() > MAX_LEAF_SIZE && split(node, pool)) {
            buildSubtree(node.low, pool);
            buildSubtree(node.high, pool);
            node.combineChildren();
            return;
        }
        for (int body = node.from; body < node.to; body++) bodies.mass[body] = balls.mass.values[bodies.slots[body]];
        node.computeLeafMoments(bodies);
    }

    /** Says whether it could: not if all its bodies are at one point. */
    private boolean split(TreeNode node, Pool<TreeNode> pool) {
        int middle = partition(node);
        if (middle == node.from || middle == node.to) {
            fitToBodies(node);
            if (node.longSide() == 0) return false;
            middle = partition(node);
        }
        node.low = child(node, pool, node.from, middle);
        node.high = child(node, pool, middle, node.to);
        if (isWide(node)) {
            node.low.maxX = splitPosition(node);
            node.high.minX = node.low.maxX;
        } else {
            node.low.maxY = splitPosition(node);
            node.high.minY = node.low.maxY;
        }
        return true;
    }

    private static TreeNode child(TreeNode parent, Pool<TreeNode> pool, int from, int to) {
        TreeNode child = pool.add();
        child.set(parent);
        child.from = from;
        child.to = to;
        return child;
    }

    private void fitToBodies(TreeNode node) {
        node.setEmpty();
        for (int body = node.from; body < node.to; body++) node.include(bodies.x[body], bodies.y[body]);
    }

    private static boolean isWide(Box box) {
        return box.width() >= box.height();
    }

    /** The middle of the longer side. It is short of the high end even where the two ends are neighbouring doubles. */
    private static double splitPosition(Box box) {
        double low = isWide(box) ? box.minX : box.minY;
        double high = isWide(box) ? box.maxX : box.maxY;
        double middle = 0.5 * (low + high);
        // Adding zero turns -0 into 0.
        return (middle < high ? middle : low) + 0.0;
    }

    /** Moves the bodies beyond the split to the end, with no branch to mispredict, and returns where they begin. */
    private int partition(TreeNode node) {
        double[] x = bodies.x;
        double[] y = bodies.y;
        int[] slots = bodies.slots;
        double[] across = isWide(node) ? x : y;
        double splitAt = splitPosition(node);
        int low = node.from;
        int high = node.from;
        for (int body = node.from; body < node.to; body++) {
            int beyond = (int) (Double.doubleToRawLongBits(splitAt - across[body]) >>> 63);
            double atX = x[body];
            double atY = y[body];
            int slot = slots[body];
            x[low] = atX;
            y[low] = atY;
            slots[low] = slot;
            bufferX[high] = atX;
            bufferY[high] = atY;
            bufferSlots[high] = slot;
            low += 1 - beyond;
            high += beyond;
        }
        System.arraycopy(bufferX, node.from, x, low, node.to - low);
        System.arraycopy(bufferY, node.from, y, low, node.to - low);
        System.arraycopy(bufferSlots, node.from, slots, low, node.to - low);
        return low;
    }

    private void findGroups(TreeNode node) {
        if (node.count() <= TargetBatch.CAPACITY || node.isLeaf()) {
            groups.add(node);
        } else {
            findGroups(node.low);
            findGroups(node.high);
        }
    }
}
