package dev.carom.internal.contacts;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/** What the contacts of a step carried, so that the next solve can start where this one ended. */
public final class Memory {
    static final int NONE = -1;

    /** The fields of a record. Loads are forces, so that they hold for any length of substep. */
    static final int NORMAL = 0;

    static final int TANGENT = 1;
    static final int ROLLING = 2;

    /** The part of the overlap that the ball was born with, which is eased out and never pushed against. */
    static final int BORN_DEPTH = 3;

    private static final int FIELDS = 4;

    /** Contacts between balls come first, those of each lower id together. */
    long[] keys = {};

    int pairs;
    private double[] records = {};
    private int count;
    private final Long2IntOpenHashMap surfaces = new Long2IntOpenHashMap();

    Memory() {
        surfaces.defaultReturnValue(NONE);
    }

    static long key(int first, int second) {
        return (long) first << 32 | Integer.toUnsignedLong(second);
    }

    /** Empties it, and makes room. The records of pairs may then be written in any order, by any thread. */
    void reset(int pairCount, int surfaceCount) {
        pairs = pairCount;
        count = pairCount;
        surfaces.clear();
        int needed = pairCount + surfaceCount;
        if (keys.length >= needed) return;
        keys = new long[needed + needed / 2 + 16];
        records = new double[FIELDS * keys.length];
    }

    /** Returns a new record, for a contact with a wall or a shape. */
    int addSurface(long key) {
        surfaces.put(key, count);
        return count++;
    }

    void write(int record, double normal, double tangent, double rolling, double bornDepth) {
        records[FIELDS * record + NORMAL] = normal;
        records[FIELDS * record + TANGENT] = tangent;
        records[FIELDS * record + ROLLING] = rolling;
        records[FIELDS * record + BORN_DEPTH] = bornDepth;
    }

    /** Zero for {@link #NONE}. */
    double read(int record, int field) {
        return record == NONE ? 0 : records[FIELDS * record + field];
    }

    /** The record of a pair, given where those of its lower id begin, if it has any. */
    int findPair(int first, long key) {
        for (int record = first; record < pairs && (keys[record] ^ key) >>> 32 == 0; record++) {
            if (keys[record] == key) return record;
        }
        return NONE;
    }

    int findSurface(long key) {
        return surfaces.get(key);
    }

    Memory copyFrom(Memory other) {
        keys = Arrays.copyOf(other.keys, other.count);
        records = Arrays.copyOf(other.records, FIELDS * other.count);
        pairs = other.pairs;
        count = other.count;
        surfaces.clear();
        surfaces.putAll(other.surfaces);
        return this;
    }
}
