package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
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
        keys[count] = key;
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

    /** Gives each ball the sum of the normal loads of its contacts. */
    void sumForces(Balls balls, Column.Doubles forces) {
        if (forces.isAwake()) Arrays.fill(forces.values, 0, balls.count(), 0);
        for (int record = 0; record < count; record++) {
            addForce(balls.slotOf((int) (keys[record] >> 32)), record, forces);
            if (record < pairs) addForce(balls.slotOf((int) keys[record]), record, forces);
        }
    }

    private void addForce(int slot, int record, Column.Doubles forces) {
        if (slot != Balls.ABSENT) forces.set(slot, forces.get(slot) + read(record, NORMAL));
    }

    Loads loads(boolean watching, int firstPlacedId) {
        Loads loads = new Loads(pairs, count - pairs, watching, firstPlacedId);
        System.arraycopy(keys, 0, loads.keys, 0, count);
        for (int record = 0; record < count; record++) {
            loads.normal[record] = read(record, NORMAL);
            loads.tangent[record] = read(record, TANGENT);
            loads.rolling[record] = read(record, ROLLING);
            loads.bornDepth[record] = read(record, BORN_DEPTH);
        }
        return loads;
    }

    void become(Loads loads) {
        reset(loads.pairs, loads.keys.length - loads.pairs);
        System.arraycopy(loads.keys, 0, keys, 0, loads.pairs);
        for (int record = 0; record < loads.keys.length; record++) {
            if (record >= loads.pairs) addSurface(loads.keys[record]);
            write(record, loads.normal[record], loads.tangent[record], loads.rolling[record], loads.bornDepth[record]);
        }
    }
}
