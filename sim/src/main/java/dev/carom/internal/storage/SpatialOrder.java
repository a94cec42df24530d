package dev.carom.internal.storage;

import dev.carom.internal.space.Box;
import dev.carom.internal.threads.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Keeps balls that are near in space near in memory. No result depends on it, only speed.
 *
 * <p>Balls are counted into cells that snake across their bounding box. A cell that turns out crowded is sorted again
 * within its own box, so clumps and distant balls do no harm.
 */
public final class SpatialOrder {
    private static final int BALLS_PER_CELL = Blocks.SIZE / 2;
    private static final int CROWDED = 2 * Blocks.SIZE;

    /** The cost of sorting a ball, in balls that a tile reads in vain. A sort is due when as much has been wasted. */
    private static final int SORT_COST = 24;

    /** Disorder also costs cache misses, which nobody counts. A step is charged for this fraction of the balls. */
    private static final int UNSEEN_WASTE_DIVISOR = 16;

    private static final int SLOTS_PER_PART = 16_384;

    private final Balls balls;

    private final Workers workers;
    private final Column.Spares spares = new Column.Spares();
    private final IntArrayList unsorted = new IntArrayList(256);
    private final Box box = new Box();
    private final Workers.Job gatherPart = (worker, part) -> gather(part);
    private int[] order = {};
    private int[] cells = {};
    private int[] cellEnds = {};
    private int column;
    private int countWhenSorted;
    private long leastRead;
    private long waste;

    public SpatialOrder(Balls balls, Workers workers) {
        this.balls = balls;

        this.workers = workers;
    }

    /** Notes how many balls the tiles of a step had to read to find their own. */
    public void charge(long ballsRead) {
        leastRead = Math.min(leastRead, ballsRead);
        waste += ballsRead - leastRead + balls.count() / UNSEEN_WASTE_DIVISOR;
    }

    public void sortIfDue() {
        int count = balls.count();
        boolean due = waste > (long) SORT_COST * count || count - countWhenSorted > count / 8;
        if (!due || count <= CROWDED) return;
        sort();
        countWhenSorted = count;
        leastRead = Long.MAX_VALUE;
        waste = 0;
    }

    public void sort() {
        makeRoom();
        int count = balls.count();
        for (int slot = 0; slot < count; slot++) order[slot] = slot;
        unsorted.add(0);
        unsorted.add(count);
        while (!unsorted.isEmpty()) {
            int to = unsorted.popInt();
            sortRange(unsorted.popInt(), to);
        }
        for (column = 0; column < balls.allocated.size(); column++) {
            workers.run((count + SLOTS_PER_PART - 1) / SLOTS_PER_PART, gatherPart);
            balls.allocated.get(column).swap(spares);
        }
        balls.updateDirectory(0, count);
    }

    private void makeRoom() {
        int capacity = balls.capacity();
        boolean hasTexts = balls.name.isAllocated() || balls.sprite.isAllocated();
        if (hasTexts && spares.texts.length != capacity) spares.texts = new String[capacity];
        if (order.length == capacity) return;
        spares.doubles = new double[capacity];
        spares.ints = new int[capacity];
        cells = new int[capacity];
        cellEnds = new int[capacity / BALLS_PER_CELL + 1];
        order = new int[capacity];
    }

    private void gather(int part) {
        int from = part * SLOTS_PER_PART;
        balls.allocated.get(column).gather(order, from, Math.min(balls.count(), from + SLOTS_PER_PART), spares);
    }

    private void sortRange(int from, int to) {
        box.setEmpty();
        for (int i = from; i < to; i++) box.include(balls.x.values[order[i]], balls.y.values[order[i]]);
        if (box.longSide() < Double.MIN_NORMAL) return;
        int cellCount = countIntoCells(from, to);
        int start = from;
        for (int cell = 0; cell < cellCount; cell++) {
            int size = cellEnds[cell];
            cellEnds[cell] = start;
            if (size > CROWDED && size < to - from) {
                unsorted.add(start);
                unsorted.add(start + size);
            }
            start += size;
        }
        int[] sorted = spares.ints;
        for (int i = from; i < to; i++) sorted[cellEnds[cells[i]]++] = order[i];
        System.arraycopy(sorted, from, order, from, to - from);
    }

    /** Finds each ball's cell and each cell's size, and returns the number of cells. */
    private int countIntoCells(int from, int to) {
        int wanted = (to - from) / BALLS_PER_CELL;
        int columns = (int) Math.max(1, Math.min(wanted, Math.sqrt(wanted * (box.width() / box.height()))));
        int rows = wanted / columns;
        double perX = columns / box.width();
        double perY = rows / box.height();
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        Arrays.fill(cellEnds, 0, rows * columns, 0);
        for (int i = from; i < to; i++) {
            int row = Math.min(rows - 1, (int) ((y[order[i]] - box.minY) * perY));
            int along = Math.min(columns - 1, (int) ((x[order[i]] - box.minX) * perX));
            int cell = row * columns + (row % 2 == 0 ? along : columns - 1 - along);
            cells[i] = cell;
            cellEnds[cell]++;
        }
        return rows * columns;
    }
}
