package dev.carom.internal.contacts;

import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What some contacts carried in the last step, as records that the next solve is warm-started from. */
public class ImpulseTable {
    public static final int NONE = -1;

    /** The fields of a record. Impulses are kept as forces, so that they hold for any length of substep. */
    public static final int NORMAL = 0;

    public static final int TANGENT = 1;
    public static final int ROLLING = 2;

    /** The part of the overlap that the ball was put in with, which is corrected by position and never pushed on. */
    public static final int INITIAL_DEPTH = 3;

    /** Their names in a checkpoint. */
    public static final List<String> FIELD_NAMES = List.of("normal", "tangent", "rolling", "born_depth");

    private static final int FIELDS = 4;

    /** In place of an initial depth, this says that the two were near each other and no more. */
    private static final double UNSOLVED = -1;

    /** The high half is a ball's id, and the low half a higher id or a surface. Below zero, it names no ball. */
    public long[] keys = {};

    public int count;
    private double[] records = {};

    public static long key(int first, int second) {
        return (long) first << 32 | Integer.toUnsignedLong(second);
    }

    /** Each record must then be given its key and be written. */
    public final void resize(int newCount) {
        keys = Scratch.fit(keys, newCount);
        records = Scratch.fit(records, FIELDS * newCount);
        count = newCount;
    }

    /** Adds a record, which must then be written. */
    final int append(long key) {
        if (count == keys.length || FIELDS * count + FIELDS > records.length) {
            keys = Arrays.copyOf(keys, Scratch.above(count));
            records = Arrays.copyOf(records, FIELDS * keys.length);
        }
        keys[count] = key;
        return count++;
    }

    public final void write(int record, int field, double value) {
        records[FIELDS * record + field] = value;
    }

    public final void write(int record, double normal, double tangent, double rolling, double initialDepth) {
        write(record, NORMAL, normal);
        write(record, TANGENT, tangent);
        write(record, ROLLING, rolling);
        write(record, INITIAL_DEPTH, initialDepth);
    }

    public final void writeUnsolved(int record) {
        write(record, 0, 0, 0, UNSOLVED);
    }

    final void copy(int record, ImpulseTable from, int fromRecord) {
        if (fromRecord == NONE) writeUnsolved(record);
        else for (int field = 0; field < FIELDS; field++) write(record, field, from.read(fromRecord, field));
    }

    /** Zero for {@link #NONE}. */
    public final double read(int record, int field) {
        return record == NONE ? 0 : records[FIELDS * record + field];
    }

    /** One if it has a load and no initial depth, and else zero. */
    final int bearsLoad(int record) {
        return Branchless.signBit(0 - records[FIELDS * record + NORMAL])
                & ~Branchless.signBit(0 - records[FIELDS * record + INITIAL_DEPTH]);
    }

    public final boolean wasSolved(int record) {
        return record != NONE && records[FIELDS * record + INITIAL_DEPTH] != UNSOLVED;
    }

    /** The records that were solved. */
    public final int[] solved() {
        return IntStream.range(0, count).filter(this::wasSolved).toArray();
    }

    /** A copy of those. */
    public final ImpulseTable save() {
        int[] solved = solved();
        ImpulseTable saved = new ImpulseTable();
        saved.resize(solved.length);
        for (int record = 0; record < solved.length; record++) {
            saved.keys[record] = keys[solved[record]];
            saved.copy(record, this, solved[record]);
        }
        return saved;
    }
}
