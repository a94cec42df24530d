package dev.carom.internal.storage;

import dev.carom.internal.space.Space;
import dev.carom.internal.threads.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Keeps balls that are near in space near in memory. No result depends on it, only speed.
 *
 * <p>Balls are counted into cells that snake across their bounding box. A cell that turns out crowded is sorted again
 * within its own box, so clumps and distant balls do no harm.
 */
public final class SpatialOrder {
    /**
     * The cost of sorting a ball's value in one column, in balls that a tile reads in vain. A sort is due when as much
     * has been wasted.
     */
    private static final double SORT_COST = 1.25;

    /** The most that a pile's height may be over its width, for {@link #wantsUprightRows}. */
    private static final double TALLEST = 2;

    /** Disorder also costs cache misses, which nobody counts. A step is charged for this fraction of the balls. */
    private static final int UNSEEN_WASTE_DIVISOR = 16;

    private static final int SLOTS_PER_PART = 16_384;

    private final Balls balls;

    private final Blocks blocks;
    private final Space space;
    private final Workers workers;
    private final Column.Spares spares = new Column.Spares();
    private final IntArrayList unsorted = new IntArrayList(256);
    private final CellSort cells;
    private final Workers.Job numberPart = this::number;
    private final Workers.Job takeBackPart = this::takeBack;
    private final Workers.Job listPart = this::list;
    private final Workers.Job gatherPart = this::gather;
    private int[] order = {};
    private int column;
    private int countWhenSorted;
    private long leastRead;
    private long waste;

    public SpatialOrder(Balls balls, Blocks blocks, Space space, Workers workers) {
        this.blocks = blocks;
        this.space = space;
        this.balls = balls;

        this.workers = workers;
        cells = new CellSort(balls, workers);
    }

    /** Notes how many balls the tiles of a step had to read to find their own, or zero if that says nothing. */
    public void charge(long ballsRead) {
        // Among sleepers, what is read changes with what is awake.
        if (ballsRead > 0) leastRead = balls.sleepers.count() > 0 ? ballsRead : Math.min(leastRead, ballsRead);
        waste += Math.max(0, ballsRead - leastRead) + balls.sleepers.awake() / UNSEEN_WASTE_DIVISOR;
    }

    public void sortIfDue() {
        int count = balls.count();
        boolean due = waste > SORT_COST * count * balls.allocated.size() || count - countWhenSorted > count / 8;
        if (!due || count <= CellSort.CROWDED) return;
        sort();
        countWhenSorted = count;
        leastRead = Long.MAX_VALUE;
        waste = 0;
    }

    public void sort() {
        makeRoom();
        cells.orient(!wantsUprightRows());
        int count = balls.count();
        int parts = (count + SLOTS_PER_PART - 1) / SLOTS_PER_PART;
        workers.run(parts, numberPart);
        unsorted.add(0);
        unsorted.add(count);
        while (!unsorted.isEmpty()) {
            int to = unsorted.popInt();
            cells.sort(order, unsorted.popInt(), to, spares.doubles, unsorted);
        }
        for (column = 0; column < balls.allocated.size(); column++) {
            workers.run(parts, gatherPart);
            workers.run(parts, takeBackPart);
        }
        workers.run(parts, listPart);
        balls.versions.slotsChanged();
    }

    /**
     * A pile's work lies in layers. In upright rows, each thread's range of slots has its share of each layer, and is
     * the part that its tile flies too. But in a tall pile the borders between the ranges would be long.
     */
    private boolean wantsUprightRows() {
        if (!balls.restitution.isAllocated() || Math.abs(space.y.gravity) <= Math.abs(space.x.gravity)) return false;
        blocks.refresh();
        return blocks.whole().height() <= TALLEST * blocks.whole().width();
    }

    private void makeRoom() {
        int capacity = balls.capacity();
        boolean hasTexts = balls.name.isAllocated() || balls.sprite.isAllocated();
        if (hasTexts && spares.texts.length != capacity) spares.texts = new String[capacity];
        if (order.length == capacity) return;
        spares.doubles = new double[capacity];
        order = new int[capacity];
    }

    private int end(int part) {
        return Math.min(balls.count(), (part + 1) * SLOTS_PER_PART);
    }

    private void number(int worker, int part) {
        for (int slot = part * SLOTS_PER_PART, end = end(part); slot < end; slot++) order[slot] = slot;
    }

    private void gather(int worker, int part) {
        balls.allocated.get(column).gather(order, part * SLOTS_PER_PART, end(part), spares);
    }

    private void takeBack(int worker, int part) {
        balls.allocated.get(column).takeBack(part * SLOTS_PER_PART, end(part), spares);
    }

    private void list(int worker, int part) {
        balls.updateDirectory(part * SLOTS_PER_PART, end(part));
    }
}
