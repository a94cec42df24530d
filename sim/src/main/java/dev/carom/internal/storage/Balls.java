package dev.carom.internal.storage;

import dev.carom.internal.random.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every ball of a world, as columns. One registry of columns drives growth, removal, sorting and hashing.
 *
 * <p>A ball's <em>slot</em> is its place in the columns, and changes. Its <em>id</em> never does, and is never used
 * again. The directory lists ids in ascending order with their slots; a removed ball leaves a hole in it until holes
 * are the majority, so memory follows the balls that are alive and not all that ever were.
 */
public final class Balls {
    /** The slot of a ball that is not in the world. */
    public static final int ABSENT = -1;

    final List<Column> columns = new ArrayList<>();

    private int count;
    private int capacity;
    private int nextId;
    private int[] listedIds = {};
    private int[] listedSlots = {};
    private int listed;

    public final Column.Ints id = register(new Column.Ints(true, 0));
    public final Column.Doubles x = register(new Column.Doubles(true));
    public final Column.Doubles y = register(new Column.Doubles(true));
    public final Column.Doubles vx = register(new Column.Doubles(true));
    public final Column.Doubles vy = register(new Column.Doubles(true));
    public final Column.Doubles radius = register(new Column.Doubles(true));
    public final Column.Doubles mass = register(new Column.Doubles(true));

    /** Each ball's line in the directory. */
    private final Column.Ints line = register(new Column.Ints(false, 0));

    /** Adds a column, which from now on stays in step with the others. */
    public <C extends Column> C register(C column) {
        column.resize(capacity);
        for (int slot = 0; slot < count; slot++) column.reset(slot);
        columns.add(column);
        return column;
    }

    public int count() {
        return count;
    }

    public int capacity() {
        return capacity;
    }

    /** How many more balls can ever be added. */
    public int idsLeft() {
        return Integer.MAX_VALUE - nextId;
    }

    /** What the columns and the directory take for each slot. */
    public int bytesPerBall() {
        return 2 * Integer.BYTES
                + columns.stream().mapToInt(Column::bytesPerBall).sum();
    }

    /** Makes room for this many balls in all. */
    public void grow(int newCapacity) {
        for (Column column : columns) column.resize(newCapacity);
        growDirectory(newCapacity);
        capacity = newCapacity;
    }

    private void growDirectory(int lines) {
        if (lines <= listedSlots.length) return;
        listedIds = Arrays.copyOf(listedIds, lines);
        listedSlots = Arrays.copyOf(listedSlots, lines);
    }

    /** Adds a ball with the next id, for which there must be room, and returns its slot. */
    public int add() {
        if (listed == listedSlots.length) growDirectory(listed + listed / 2 + 1);
        int slot = count++;
        for (int i = 0; i < columns.size(); i++) columns.get(i).reset(slot);
        id.values[slot] = nextId;
        line.values[slot] = listed;
        listedIds[listed] = nextId++;
        listedSlots[listed++] = slot;
        return slot;
    }

    /** Removes a ball. The one in the last slot takes its place. */
    public void remove(int slot) {
        int last = --count;
        listedSlots[line.values[last]] = slot;
        listedSlots[line.values[slot]] = ABSENT;
        for (int i = 0; i < columns.size(); i++) columns.get(i).copy(last, slot);
        if (listed > 2L * count) closeHoles();
    }

    private void closeHoles() {
        int kept = 0;
        for (int i = 0; i < listed; i++) {
            int slot = listedSlots[i];
            if (slot == ABSENT) continue;
            line.values[slot] = kept;
            listedIds[kept] = listedIds[i];
            listedSlots[kept++] = slot;
        }
        listed = kept;
    }

    /** The slot of the ball with this id, or {@link #ABSENT}. */
    public int slotOf(int ballId) {
        if (ballId >= 0 && ballId < listed && listedIds[ballId] == ballId) return listedSlots[ballId];
        int found = Arrays.binarySearch(listedIds, 0, listed, ballId);
        return found < 0 ? ABSENT : listedSlots[found];
    }

    /** Tells the directory that these slots hold other balls now. */
    void relist(int from, int to) {
        for (int slot = from; slot < to; slot++) listedSlots[line.values[slot]] = slot;
    }

    /** The ids, ascending. */
    public int[] ids() {
        int[] ids = new int[count];
        int next = 0;
        for (int i = 0; i < listed; i++) {
            if (listedSlots[i] != ABSENT) ids[next++] = listedIds[i];
        }
        return ids;
    }

    /** A hash of the physical columns, in id order. */
    public long hash() {
        long hash = count;
        for (Column column : columns) {
            if (!column.physical) continue;
            for (int i = 0; i < listed; i++) {
                if (listedSlots[i] != ABSENT) hash = Dice.scramble(hash + column.bits(listedSlots[i])) + 1;
            }
        }
        return hash;
    }
}
