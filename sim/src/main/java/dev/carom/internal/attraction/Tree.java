package dev.carom.internal.attraction;

import dev.carom.internal.space.Box;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Pool;
import dev.carom.internal.threads.Workers;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;

/**
 * Sorts bodies into a binary tree, by halving each box across its longer side. A box that would leave one half empty
 * shrinks to its bodies first, so a distant body costs one level, and bodies at one point make one leaf.
 *
 * <p>Halving keeps the order of ids on each side, so nothing shows of slots or threads.
 */
final class Tree {
    /** Smaller leaves cost more to walk than they save in pulls. */
    private static final int LEAF = 12;

    /** The top of the tree is cut on one thread, into about this many branches for each thread to grow. */
    private static final int BRANCHES_PER_THREAD = 4;

    private static final int SMALLEST_BRANCH = 512;

    private final Balls balls;
    private final Bodies bodies;
    private final Workers workers;
    private final ObjectArrayList<Pool<Cell>> pools = new ObjectArrayList<>();
    private final ObjectArrayList<Cell> trunk = new ObjectArrayList<>();
    private final ObjectArrayList<Cell> branches = new ObjectArrayList<>();
    private final Workers.Job growBranch = (worker, branch) -> grow(branches.get(branch), pools.get(worker));
    private double[] spareX = {};
    private double[] spareY = {};
    private int[] spareSlots = {};

    final Cell root = new Cell();

    /** The largest cells whose bodies can be targets together, and any leaves that are larger. */
    final ObjectArrayList<Cell> groups = new ObjectArrayList<>();

    Tree(Balls balls, Bodies bodies, Workers workers) {
        this.balls = balls;
        this.bodies = bodies;
        this.workers = workers;
        for (int worker = 0; worker < workers.count(); worker++) pools.add(new Pool<>(Cell::new));
    }

    void build() {
        makeRoom();
        root.from = 0;
        root.to = bodies.count;
        shrink(root);
        trunk.clear();
        branches.clear();
        cut(root, Math.max(SMALLEST_BRANCH, bodies.count / (BRANCHES_PER_THREAD * workers.count())));
        workers.run(branches.size(), growBranch);
        for (int i = trunk.size() - 1; i >= 0; i--) trunk.get(i).summariseHalves();
        groups.clear();
        findGroups(root);
    }

    private void makeRoom() {
        for (int worker = 0; worker < pools.size(); worker++) pools.get(worker).clear();
        if (spareSlots.length >= bodies.count) return;
        spareSlots = new int[bodies.slots.length];
        spareX = new double[spareSlots.length];
        spareY = new double[spareSlots.length];
    }

    private void cut(Cell cell, int branchSize) {
        if (cell.count() <= branchSize || !halve(cell, pools.get(0))) {
            branches.add(cell);
            return;
        }
        trunk.add(cell);
        cut(cell.low, branchSize);
        cut(cell.high, branchSize);
    }

    private void grow(Cell cell, Pool<Cell> pool) {
        if (cell.count() > LEAF && halve(cell, pool)) {
            grow(cell.low, pool);
            grow(cell.high, pool);
            cell.summariseHalves();
            return;
        }
        for (int body = cell.from; body < cell.to; body++) bodies.mass[body] = balls.mass.values[bodies.slots[body]];
        cell.summariseLeaf(bodies);
    }

    /** Says whether it could: not if all its bodies are at one point. */
    private boolean halve(Cell cell, Pool<Cell> pool) {
        int middle = part(cell);
        if (middle == cell.from || middle == cell.to) {
            shrink(cell);
            if (cell.longSide() == 0) return false;
            middle = part(cell);
        }
        cell.low = half(cell, pool, cell.from, middle);
        cell.high = half(cell, pool, middle, cell.to);
        if (isWide(cell)) {
            cell.low.maxX = divide(cell);
            cell.high.minX = cell.low.maxX;
        } else {
            cell.low.maxY = divide(cell);
            cell.high.minY = cell.low.maxY;
        }
        return true;
    }

    private static Cell half(Cell whole, Pool<Cell> pool, int from, int to) {
        Cell half = pool.add();
        half.set(whole);
        half.from = from;
        half.to = to;
        return half;
    }

    private void shrink(Cell cell) {
        cell.setEmpty();
        for (int body = cell.from; body < cell.to; body++) cell.include(bodies.x[body], bodies.y[body]);
    }

    private static boolean isWide(Box box) {
        return box.width() >= box.height();
    }

    /** The middle of the longer side. It is short of the high end even where the two ends are neighbouring doubles. */
    private static double divide(Box box) {
        double low = isWide(box) ? box.minX : box.minY;
        double high = isWide(box) ? box.maxX : box.maxY;
        double middle = 0.5 * (low + high);
        // Adding zero turns -0 into 0.
        return (middle < high ? middle : low) + 0.0;
    }

    /** Moves the bodies beyond the divide to the end, with no branch to guess wrong, and returns where they begin. */
    private int part(Cell cell) {
        double[] x = bodies.x;
        double[] y = bodies.y;
        int[] slots = bodies.slots;
        double[] across = isWide(cell) ? x : y;
        double divide = divide(cell);
        int low = cell.from;
        int high = cell.from;
        for (int body = cell.from; body < cell.to; body++) {
            int beyond = (int) (Double.doubleToRawLongBits(divide - across[body]) >>> 63);
            double atX = x[body];
            double atY = y[body];
            int slot = slots[body];
            x[low] = atX;
            y[low] = atY;
            slots[low] = slot;
            spareX[high] = atX;
            spareY[high] = atY;
            spareSlots[high] = slot;
            low += 1 - beyond;
            high += beyond;
        }
        System.arraycopy(spareX, cell.from, x, low, cell.to - low);
        System.arraycopy(spareY, cell.from, y, low, cell.to - low);
        System.arraycopy(spareSlots, cell.from, slots, low, cell.to - low);
        return low;
    }

    private void findGroups(Cell cell) {
        if (cell.count() <= Targets.MOST || cell.isLeaf()) {
            groups.add(cell);
        } else {
            findGroups(cell.low);
            findGroups(cell.high);
        }
    }
}
