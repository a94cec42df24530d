package dev.carom.internal.contacts;

import java.util.Arrays;

/** What some contacts carried in the last step, so that the next solve can start where that one ended. */
public abstract class ImpulseTable {
    public static final int NONE = -1;

    /** The fields of a record. Loads are forces, so that they hold for any length of substep. */
    public static final int NORMAL = 0;

    public static final int TANGENT = 1;
    public static final int ROLLING = 2;

    /** The part of the overlap that the ball was born with, which is eased out and never pushed against. */
    public static final int INITIAL_DEPTH = 3;

    private static final int FIELDS = 4;

    /** In place of a born depth, this says that the two were near each other and no more. */
    private static final double UNSOLVED = -1;

    /** The high half is a ball's id, and the low half a higher id or a surface. Below zero, it names no ball. */
    long[] keys = {};

    int count;
    private double[] records = {};

    public static long key(int first, int second) {
        return (long) first << 32 | Integer.toUnsignedLong(second);
    }

    /** Forgets all, if it has to grow. */
    final void makeRoom(int needed) {
        if (keys.length >= needed) return;
        keys = new long[needed + needed / 2 + 16];
        records = new double[FIELDS * keys.length];
    }

    public final void write(int record, double normal, double tangent, double rolling, double initialDepth) {
        records[FIELDS * record + NORMAL] = normal;
        records[FIELDS * record + TANGENT] = tangent;
        records[FIELDS * record + ROLLING] = rolling;
        records[FIELDS * record + INITIAL_DEPTH] = initialDepth;
    }

    public final void writeUnsolved(int record) {
        write(record, 0, 0, 0, UNSOLVED);
    }

    public final void copy(int record, ImpulseTable from, int fromRecord) {
        if (fromRecord == NONE) {
            writeUnsolved(record);
            return;
        }
        for (int field = 0; field < FIELDS; field++) {
            records[FIELDS * record + field] = from.records[FIELDS * fromRecord + field];
        }
    }

    /** Zero for {@link #NONE}. */
    public final double read(int record, int field) {
        return record == NONE ? 0 : records[FIELDS * record + field];
    }

    public final boolean wasSolved(int record) {
        return record != NONE && records[FIELDS * record + INITIAL_DEPTH] != UNSOLVED;
    }

    /** The records that were solved. */
    final int[] solved() {
        int[] solved = new int[count];
        int found = 0;
        for (int record = 0; record < count; record++) {
            if (wasSolved(record)) solved[found++] = record;
        }
        return Arrays.copyOf(solved, found);
    }
}
