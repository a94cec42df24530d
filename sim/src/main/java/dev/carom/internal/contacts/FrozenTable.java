package dev.carom.internal.contacts;

import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Contacts in which nothing moves, with the loads that they fell asleep with. A record keeps its place. */
public final class FrozenTable {
    /** The fields after an {@link ImpulseTable}'s first three: the whole force on the first ball, or second shape. */
    public static final int FORCE_X = 3;

    public static final int FORCE_Y = 4;

    /** Only for surfaces: the one that gives that force, and any that takes it, as the impulse log numbers them. */
    public static final int GIVER = 5;

    public static final int TAKER = 6;

    private static final List<String> NAMES =
            List.of("normal", "tangent", "rolling", "force_x", "force_y", "giver", "taker");

    /** No ball is in contact with itself, nor with a surface of this key. */
    private static final long UNUSED = Long.MAX_VALUE;

    /** Their names in a checkpoint. */
    public final List<String> fieldNames;

    private final int fields;
    private final IntArrayList unused = new IntArrayList();
    private long[] keys = {};
    private double[] values = {};

    /** One more than the last record. */
    private int end;

    public FrozenTable(boolean ofSurfaces) {
        fields = ofSurfaces ? TAKER + 1 : FORCE_Y + 1;
        fieldNames = NAMES.subList(0, fields);
    }

    /** Returns a record, whose fields must then be written. */
    public int add(long key) {
        if (unused.isEmpty() && end == keys.length) {
            keys = Arrays.copyOf(keys, Scratch.above(end));
            values = Arrays.copyOf(values, fields * keys.length);
            unused.ensureCapacity(keys.length);
        }
        int record = unused.isEmpty() ? end++ : unused.popInt();
        keys[record] = key;
        return record;
    }

    void remove(int record) {
        keys[record] = UNUSED;
        unused.add(record);
        if (unused.size() == end) clear();
    }

    void clear() {
        unused.clear();
        end = 0;
    }

    public int end() {
        return end;
    }

    int capacity() {
        return keys.length;
    }

    public boolean isUsed(int record) {
        return keys[record] != UNUSED;
    }

    public int[] used() {
        return IntStream.range(0, end).filter(this::isUsed).toArray();
    }

    /** As in an {@link ImpulseTable}. */
    public long key(int record) {
        return keys[record];
    }

    public double read(int record, int field) {
        return values[fields * record + field];
    }

    public void write(int record, int field, double value) {
        values[fields * record + field] = value;
    }

    /** Takes a copy of another's records in place of its own. */
    public FrozenTable set(FrozenTable other) {
        clear();
        for (int record : other.used()) {
            int place = add(other.keys[record]);
            System.arraycopy(other.values, fields * record, values, fields * place, fields);
        }
        return this;
    }
}
