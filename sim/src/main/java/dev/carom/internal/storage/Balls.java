package dev.carom.internal.storage;

import dev.carom.internal.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/**
 * Every ball of a world, as a structure of arrays. A {@link Column} registers itself here, and from then on is grown,
 * sorted and saved with the others.
 *
 * <p>A ball's <em>slot</em> is its place in the columns, and changes. Its <em>id</em> never does. The directory lists
 * ids in ascending order with their slots; a removed ball leaves a hole in it until holes are the majority, so memory
 * follows the balls that are alive and not all that ever were.
 */
public final class Balls {
    /** The slot of a ball that is not in the world. */
    public static final int ABSENT = -1;

    private static final int PER_CACHE_LINE = 8;

    /** The anchor of a ball that cannot have kept still. No ball gets so far. */
    public static final double NO_ANCHOR = Double.MAX_VALUE;

    public final Versions versions = new Versions();

    final List<Column> columns = new ArrayList<>();
    final List<Column> allocated = new ArrayList<>();
    private final Map<BallProperty, Column.Numeric> byProperty = new EnumMap<>(BallProperty.class);
    private int count;
    private int capacity;
    private int nextId;
    private int restores;
    private int[] listedIds = {};
    private int[] listedSlots = {};
    private int listed;

    // A column's place in this list enters the hash, so a new one goes last.
    public final Column.Ints id = new Column.Ints(this, 0);
    public final Column.Doubles x = doubles(BallProperty.X);
    public final Column.Doubles y = doubles(BallProperty.Y);
    public final Column.Doubles vx = doubles(BallProperty.VX);
    public final Column.Doubles vy = doubles(BallProperty.VY);
    public final Column.Doubles radius = doubles(BallProperty.RADIUS);
    public final Column.Doubles mass = doubles(BallProperty.MASS);

    /** Each ball's place in the directory. These are in the order of ids, with few gaps. */
    public final Column.Ints directoryIndex = new Column.Ints(this, 0);

    public final Column.Doubles angle = doubles(BallProperty.ANGLE);
    public final Column.Doubles spin = doubles(BallProperty.SPIN);
    public final Column.Doubles restitution = doubles(BallProperty.RESTITUTION);
    public final Column.Doubles friction = doubles(BallProperty.FRICTION);
    public final Column.Doubles rollingResistance = doubles(BallProperty.ROLLING_RESISTANCE);
    public final Column.Doubles forceX = doubles(BallProperty.FORCE_X);
    public final Column.Doubles forceY = doubles(BallProperty.FORCE_Y);
    public final Column.Ints layer = ints(BallProperty.LAYER);
    public final Column.Ints fixed = ints(BallProperty.FIXED);
    public final Column.Ints outside = ints(BallProperty.OUTSIDE);
    public final Column.Doubles pushX = doubles(BallProperty.PUSH_X);
    public final Column.Doubles pushY = doubles(BallProperty.PUSH_Y);
    public final Column.Ints color = ints(BallProperty.COLOR);
    public final Column.Texts name = new Column.Texts(this);
    public final Column.Texts sprite = new Column.Texts(this);

    /** How many restores came before the ball. With its id, which a restore frees again, this identifies it. */
    public final Column.Ints epoch = new Column.Ints(this, 0);

    /** One of {@link MotionState}. */
    public final Column.Ints motionState = new Column.Ints(this, MotionState.FLYING);

    /** Within a step, what the velocity of a ball that is not flying has beyond that of its path. */
    public final Column.Doubles pendingVx = new Column.Doubles(this, 0);

    public final Column.Doubles pendingVy = new Column.Doubles(this, 0);

    /** The acceleration from the attraction of the other balls, and the potential there. */
    public final Column.Doubles attractionX = new Column.Doubles(this, 0);

    public final Column.Doubles attractionY = new Column.Doubles(this, 0);
    public final Column.Doubles potential = new Column.Doubles(this, 0);

    /** One for a ball that sleeps; change it through {@link #sleepers}. Its motion state is the one it will wake to. */
    public final Column.Ints asleep = new Column.Ints(this, 0);

    /** Where a ball that rests was at the last check for sleep. */
    public final Column.Doubles anchorX = new Column.Doubles(this, NO_ANCHOR);

    public final Column.Doubles anchorY = new Column.Doubles(this, NO_ANCHOR);

    /** By what factor a sleeper's contacts have been scaled, to bear loads that were put on its island. */
    public final Column.Doubles rescaled = new Column.Doubles(this, 1);

    /** The force of a ball's links: a mean over the last step or, once they have been worked out, over this one. */
    public final Column.Doubles linkX = new Column.Doubles(this, 0);

    public final Column.Doubles linkY = new Column.Doubles(this, 0);

    /** One for a ball that has a link. */
    public final Column.Ints linked = new Column.Ints(this, 0);

    public final Column.Ints turns = ints(BallProperty.TURNS);
    public final Column.Doubles fieldX = doubles(BallProperty.FIELD_X);
    public final Column.Doubles fieldY = doubles(BallProperty.FIELD_Y);
    public final Column.Doubles growth = doubles(BallProperty.GROWTH);
    public final Column.Doubles firstRadius = doubles(BallProperty.FIRST_RADIUS);

    public final Sleepers sleepers = new Sleepers(this);
    public final RemovedBalls removed = new RemovedBalls(this);

    /** Once a step's contacts are known, whether any ball may have another motion state than flying. */
    public boolean mayBeHeld;

    /** Is told of each slot whose ball is about to be removed. */
    public IntConsumer beforeRemoval = slot -> {};

    /** The user's own columns, by name. */
    public final Map<String, Column.Doubles> custom = new TreeMap<>();

    public Balls() {
        for (Column column : List.of(id, x, y, vx, vy, radius, mass, directoryIndex)) column.allocate();
    }

    private Column.Doubles doubles(BallProperty property) {
        Column.Doubles column = new Column.Doubles(this, property.initial);
        byProperty.put(property, column);
        return column;
    }

    private Column.Ints ints(BallProperty property) {
        Column.Ints column = new Column.Ints(this, (int) property.initial);
        byProperty.put(property, column);
        return column;
    }

    public Column.Numeric column(BallProperty property) {
        return Objects.requireNonNull(byProperty.get(property));
    }

    /** The user's column of that name, which is added if it is new. */
    public Column.Doubles customColumn(String columnName) {
        return custom.computeIfAbsent(columnName, unused -> new Column.Doubles(this, 0));
    }

    /** Whether every ball is elastic, smooth, on one layer, and flies in this step. */
    public boolean arePlain() {
        return !(restitution.isAllocated()
                || friction.isAllocated()
                || layer.isAllocated()
                || mayBeHeld
                || spin.isAllocated()
                || linked.isAllocated()
                || haveAccelerations());
    }

    /** Allocates the columns that balls need once they stop flying, and says that some do. */
    public void allocateMotionState() {
        mayBeHeld = true;
        motionState.allocate();
        pendingVx.allocate();
        pendingVy.allocate();
    }

    public void allocateSpin() {
        spin.allocate();
        angle.allocate();
    }

    /** How fast a radius grows. It holds only in a step in which balls grow. */
    public double growthSpeed(int slot) {
        return growth.values[slot] * firstRadius.values[slot];
    }

    /** The constant force, the one for this step, and that of the force fields. */
    public double appliedX(int slot) {
        return forceX.get(slot) + pushX.get(slot) + fieldX.get(slot);
    }

    public double appliedY(int slot) {
        return forceY.get(slot) + pushY.get(slot) + fieldY.get(slot);
    }

    /** The acceleration from all forces but uniform gravity. */
    public double accelerationX(int slot) {
        return (appliedX(slot) + linkX.get(slot)) / mass.values[slot] + attractionX.get(slot);
    }

    public double accelerationY(int slot) {
        return (appliedY(slot) + linkY.get(slot)) / mass.values[slot] + attractionY.get(slot);
    }

    /** Whether there may be any such acceleration. */
    public boolean haveAccelerations() {
        return haveForces() || attractionX.isAllocated() || linkX.isAllocated() || linkY.isAllocated();
    }

    public boolean haveForces() {
        return forceX.isAllocated()
                || forceY.isAllocated()
                || pushX.isAllocated()
                || pushY.isAllocated()
                || fieldX.isAllocated();
    }

    /** Names a pair whatever its slots: the first ball's id in the high half, and the second's in the low half. */
    public long pairKey(int slot, int otherSlot) {
        return (long) id.values[slot] << 32 | id.values[otherSlot];
    }

    /** The id that the next ball will have. */
    public int nextId() {
        return nextId;
    }

    /** One more than the last {@link #directoryIndex}. */
    public int directorySize() {
        return listed;
    }

    /**
     * Brings the positions and velocities in some slots into the cache. A loop this short has far more cache misses
     * under way than one that works. The caller must store the result, or the reads are optimised away.
     */
    public double prefetchMotion(int from, int to) {
        double sum = 0;
        for (int slot = from; slot < to; slot += PER_CACHE_LINE)
            sum += (x.values[slot] + y.values[slot]) + (vx.values[slot] + vy.values[slot]);
        return sum;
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
        versions.slotsChanged();
        int slot = count++;
        for (int i = 0; i < allocated.size(); i++) allocated.get(i).reset(slot);
        id.values[slot] = nextId;
        epoch.set(slot, restores);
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
        beforeRemoval.accept(slot);
        removed.add(slot);
        versions.slotsChanged();
        versions.massesMoved();
        int last = --count;
        listedSlots[directoryIndex.values[last]] = slot;
        listedSlots[directoryIndex.values[slot]] = ABSENT;
        for (int i = 0; i < allocated.size(); i++) {
            allocated.get(i).copy(last, slot);
            allocated.get(i).reset(last);
        }
        if (listed > 2L * count) compactDirectory();
    }

    /** Closes the holes, so that the directory has an entry for each ball and no more. */
    public void compactDirectory() {
        if (listed == count) return;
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

    /** The slot of the ball at a place in the directory, or {@link #ABSENT}. */
    public int slotInDirectory(int index) {
        return listedSlots[index];
    }

    /** Tells the directory that these slots hold other balls now. */
    void updateDirectory(int from, int to) {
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

    /** A hash of the physical columns, in id order. One of initial values counts the same, allocated or not. */
    public long hash() {
        long hash = count;
        for (int index = 0; index < columns.size(); index++) {
            if (!(columns.get(index) instanceof Column.Numeric column) || !isHashed(column)) continue;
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

    private boolean isHashed(Column.Numeric column) {
        return column.isAllocated()
                && (column == id || column == asleep || byProperty.containsValue(column))
                && column != outside
                && column != color;
    }

    /** A copy of every column, and of the directory. */
    public SavedBalls save() {
        return new SavedBalls(this, Arrays.copyOf(listedIds, listed), Arrays.copyOf(listedSlots, listed));
    }

    /** Goes back to a copy of these same balls. There is room for it, since storage never shrinks. */
    public void restore(SavedBalls saved) {
        versions.slotsChanged();
        versions.edited();
        restores++;
        sleepers.forget();
        removed.clear();
        count = saved.count;
        nextId = saved.nextId;
        listed = saved.listedIds.length;
        System.arraycopy(saved.listedIds, 0, listedIds, 0, listed);
        System.arraycopy(saved.listedSlots, 0, listedSlots, 0, listed);
        saved.copyTo(columns);
    }
}
