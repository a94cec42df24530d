package dev.carom.internal.storage;

import dev.carom.internal.util.SplitMix64;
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
    final List<Column> allocated = new ArrayList<>();

    private int count;
    private int capacity;
    private int nextId;
    private int[] listedIds = {};
    private int[] listedSlots = {};
    private int listed;
    private long arrangement;

    public final Column.Ints id = ints(true, 0);
    public final Column.Doubles x = doubles(true, 0);
    public final Column.Doubles y = doubles(true, 0);
    public final Column.Doubles vx = doubles(true, 0);
    public final Column.Doubles vy = doubles(true, 0);
    public final Column.Doubles radius = doubles(true, 0);
    public final Column.Doubles mass = doubles(true, 0);

    /** Each ball's line in the directory. Lines are in the order of ids, with few gaps. */
    public final Column.Ints directoryIndex = ints(false, 0);

    // The columns above are always awake. Those below sleep until they are needed.

    public final Column.Doubles angle = doubles(true, 0);
    public final Column.Doubles spin = doubles(true, 0);
    public final Column.Doubles restitution = doubles(true, 1);
    public final Column.Doubles friction = doubles(true, 0);
    public final Column.Doubles rollingResistance = doubles(true, 0);
    public final Column.Doubles forceX = doubles(true, 0);
    public final Column.Doubles forceY = doubles(true, 0);
    public final Column.Ints layer = ints(true, 0);

    /** One for a ball that nothing moves. Its velocity and spin must be zero. */
    public final Column.Ints fixed = ints(true, 0);

    /** One for a ball that was put down in or beyond a wall, where it is left while nothing presses on it. */
    public final Column.Ints outside = ints(false, 0);

    /** A force for the next step only, on top of the constant one. */
    public final Column.Doubles pushX = doubles(true, 0);

    public final Column.Doubles pushY = doubles(true, 0);

    /** How the ball is held up: one of {@link MotionState}. */
    public final Column.Ints motionState = ints(false, MotionState.FLYING);

    /** Within a step, what the velocity of a ball that is not flying has beyond that of its path. */
    public final Column.Doubles pendingVx = doubles(false, 0);

    public final Column.Doubles pendingVy = doubles(false, 0);

    /** The acceleration from the attraction of the other balls, and the potential there. */
    public final Column.Doubles attractionX = doubles(false, 0);

    public final Column.Doubles attractionY = doubles(false, 0);
    public final Column.Doubles potential = doubles(false, 0);

    public Balls() {
        for (Column column : List.of(id, x, y, vx, vy, radius, mass, directoryIndex)) column.allocate();
    }

    /** Adds a sleeping column, which from now on stays in step with the others. */
    public Column.Doubles doubles(boolean physical, double initial) {
        Column.Doubles column = new Column.Doubles(this, physical, initial);
        columns.add(column);
        return column;
    }

    /** Adds a sleeping column, which from now on stays in step with the others. */
    public Column.Ints ints(boolean physical, int initial) {
        Column.Ints column = new Column.Ints(this, physical, initial);
        columns.add(column);
        return column;
    }

    /** Whether every ball is elastic, smooth, on one layer, and has always flown. */
    public boolean arePlain() {
        return !(restitution.isAllocated()
                || friction.isAllocated()
                || layer.isAllocated()
                || motionState.isAllocated()
                || spin.isAllocated()
                || haveAccelerations());
    }

    /** Readies the columns that balls need once they stop flying. */
    public void allocateMotionState() {
        motionState.allocate();
        pendingVx.allocate();
        pendingVy.allocate();
    }

    public void allocateSpin() {
        spin.allocate();
        angle.allocate();
    }

    /** The acceleration from all forces but uniform gravity. */
    public double accelerationX(int slot) {
        return (forceX.get(slot) + pushX.get(slot)) / mass.values[slot] + attractionX.get(slot);
    }

    public double accelerationY(int slot) {
        return (forceY.get(slot) + pushY.get(slot)) / mass.values[slot] + attractionY.get(slot);
    }

    /** Whether there may be any such acceleration. */
    public boolean haveAccelerations() {
        return haveForces() || attractionX.isAllocated();
    }

    public boolean haveForces() {
        return forceX.isAllocated() || forceY.isAllocated() || pushX.isAllocated() || pushY.isAllocated();
    }

    /** The id that the next ball will have. */
    public int nextId() {
        return nextId;
    }

    /** One more than the last {@link #directoryIndex}. */
    public int directorySize() {
        return listed;
    }

    public int count() {
        return count;
    }

    /** Changes whenever a ball comes, goes or changes its slot. */
    public long arrangement() {
        return arrangement;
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
                + allocated.stream().mapToInt(Column::bytesPerBall).sum();
    }

    /** Makes room for this many balls in all. */
    public void grow(int newCapacity) {
        for (Column column : allocated) column.resize(newCapacity);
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
        arrangement++;
        int slot = count++;
        for (int i = 0; i < allocated.size(); i++) allocated.get(i).reset(slot);
        id.values[slot] = nextId;
        directoryIndex.values[slot] = listed;
        listedIds[listed] = nextId++;
        listedSlots[listed++] = slot;
        return slot;
    }

    /** Leaves the ids before this one unused. It is no less than {@link #nextId}. */
    public void skipTo(int ballId) {
        nextId = ballId;
    }

    /** Removes a ball. The one in the last slot takes its place. */
    public void remove(int slot) {
        arrangement++;
        int last = --count;
        listedSlots[directoryIndex.values[last]] = slot;
        listedSlots[directoryIndex.values[slot]] = ABSENT;
        for (int i = 0; i < allocated.size(); i++) allocated.get(i).copy(last, slot);
        if (listed > 2L * count) compactDirectory();
    }

    private void compactDirectory() {
        int kept = 0;
        for (int i = 0; i < listed; i++) {
            int slot = listedSlots[i];
            if (slot == ABSENT) continue;
            directoryIndex.values[slot] = kept;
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

    /** The slot of the ball on a line of the directory, or {@link #ABSENT}. */
    public int slotInDirectory(int index) {
        return listedSlots[index];
    }

    /** Tells the directory that these slots hold other balls now. */
    void updateDirectory(int from, int to) {
        arrangement++;
        for (int slot = from; slot < to; slot++) listedSlots[directoryIndex.values[slot]] = slot;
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

    /** The slots, in the order of their balls' ids. */
    public int[] slotsInIdOrder() {
        return Arrays.stream(listedSlots, 0, listed)
                .filter(slot -> slot != ABSENT)
                .toArray();
    }

    /** A hash of the physical columns, in id order. A column of initial numbers counts the same asleep or awake. */
    public long hash() {
        long hash = count;
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            if (!column.physical || !column.isAllocated()) continue;
            int rank = 0;
            for (int i = 0; i < listed; i++) {
                if (listedSlots[i] == ABSENT) continue;
                long bits = column.bits(listedSlots[i]);
                if (bits != 0) hash = SplitMix64.scramble(hash + bits) + ((long) index << 32) + rank;
                rank++;
            }
        }
        return hash;
    }

    /** A copy of every column, and of the directory. */
    public SavedBalls save() {
        return new SavedBalls(this, Arrays.copyOf(listedIds, listed), Arrays.copyOf(listedSlots, listed));
    }

    /** Goes back to a copy of these same balls. There is room for it, since storage never shrinks. */
    public void restore(SavedBalls saved) {
        arrangement++;
        count = saved.count;
        nextId = saved.nextId;
        listed = saved.listedIds.length;
        System.arraycopy(saved.listedIds, 0, listedIds, 0, listed);
        System.arraycopy(saved.listedSlots, 0, listedSlots, 0, listed);
        saved.copyTo(columns);
    }
}
