package dev.carom.internal.storage;

import dev.carom.internal.space.Box;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** A counting sort of slots, on all threads, into cells that snake across their bounding box. */
final class CellSort {
    /** A cell with more balls than this is worth sorting again. */
    static final int CROWDED = 2 * Blocks.SIZE;

    /** Small cells make a step faster. But each part has a count for each cell, so a large world's are larger. */
    private static final int FEWEST_PER_CELL = 8;

    private static final int MOST_PER_CELL = 32;
    private static final int USUAL_COUNTS = 1 << 17;

    /** A cell's height over its width. Narrow cells keep the balls of a cache line together, and blocks compact. */
    private static final int TALLNESS = 4;

    private static final int LEAST_PART = 8192;

    private final Balls balls;
    private final Workers workers;
    private final Box[] boxes;
    private final Box box = new Box();
    private final Workers.Job boundPart = (worker, part) -> bound(part);
    private final Workers.Job countPart = (worker, part) -> count(part);
    private final Workers.Job movePart = (worker, part) -> move(part);

    /** For each part and cell, how many of its slots lie there; then where the next of them goes. */
    private int[] counts = {};

    private int[] order = {};

    /** Of the slots. It is the spare that the columns use, which saves an array as long as they are. */
    private double[] copy = {};

    /** The balls' coordinates along the rows and across them, which are x and y in the box. */
    private double[] along = {};

    private double[] across = {};
    private int from;
    private int to;
    private int parts;
    private int columns;
    private int rows;
    private double perX;
    private double perY;

    CellSort(Balls balls, Workers workers) {
        this.balls = balls;
        this.workers = workers;
        boxes = new Box[workers.count()];
        Arrays.setAll(boxes, part -> new Box());
    }

    /** Has the rows run along x, or else along y. */
    void orient(boolean alongX) {
        along = (alongX ? balls.x : balls.y).values;
        across = (alongX ? balls.y : balls.x).values;
    }

    /** Sorts a range of slots, and lists the start and the end of each crowded cell. */
    void sort(int[] slots, int start, int end, double[] spare, IntArrayList crowded) {
        order = slots;
        copy = spare;
        from = start;
        to = end;
        parts = Math.min(workers.count(), 1 + (to - from) / LEAST_PART);
        workers.run(parts, boundPart);
        box.setEmpty();
        for (int part = 0; part < parts; part++) box.include(boxes[part]);
        if (box.longSide() < Double.MIN_NORMAL) return;
        layOut();
        workers.run(parts, countPart);
        for (int cell = 0, next = from; cell < rows * columns; cell++) {
            int first = next;
            for (int at = cell; at < parts * rows * columns; at += rows * columns) {
                int size = counts[at];
                counts[at] = next;
                next += size;
            }
            if (next - first > CROWDED && next - first < to - from) {
                crowded.add(first);
                crowded.add(next);
            }
        }
        workers.run(parts, movePart);
    }

    private void layOut() {
        int wanted =
                Math.max((to - from) / MOST_PER_CELL, Math.min((to - from) / FEWEST_PER_CELL, USUAL_COUNTS / parts));
        columns = (int) Math.max(1, Math.min(wanted, Math.sqrt(TALLNESS * (box.width() / box.height()) * wanted)));
        rows = wanted / columns;
        perX = columns / box.width();
        perY = rows / box.height();
        counts = Scratch.fit(counts, parts * wanted);
        Arrays.fill(counts, 0, parts * wanted, 0);
    }

    private int start(int part) {
        return from + (int) ((long) (to - from) * part / parts);
    }

    /** Also copies the part's slots aside. */
    private void bound(int part) {
        Box own = boxes[part].setEmpty();
        for (int i = start(part), end = start(part + 1); i < end; i++) {
            copy[i] = order[i];
            own.include(along[order[i]], across[order[i]]);
        }
    }

    private void count(int part) {
        int base = part * rows * columns;
        for (int i = start(part), end = start(part + 1); i < end; i++) counts[base + cell(order[i])]++;
    }

    private void move(int part) {
        int base = part * rows * columns;
        for (int i = start(part), end = start(part + 1); i < end; i++) {
            int slot = (int) copy[i];
            order[counts[base + cell(slot)]++] = slot;
        }
    }

    private int cell(int slot) {
        int row = Math.min(rows - 1, (int) ((across[slot] - box.minY) * perY));
        int column = Math.min(columns - 1, (int) ((along[slot] - box.minX) * perX));
        return row * columns + (row % 2 == 0 ? column : columns - 1 - column);
    }
}
