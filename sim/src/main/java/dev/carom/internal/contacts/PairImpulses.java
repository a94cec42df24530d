package dev.carom.internal.contacts;

import dev.carom.internal.storage.Column;
import java.util.Arrays;

/** The memory of pairs of balls. Those of each lower id form a chain, which starts in a column of that ball. */
public final class PairImpulses extends ImpulseTable {
    /** One more than a ball's first record, or zero. */
    private final Column.Ints heads;

    private int[] next = {};

    PairImpulses(Column.Ints heads) {
        this.heads = heads;
    }

    /** Takes the chains over from any other memory. Each record must then be listed and written. */
    public void reset(int pairs, int balls) {
        makeRoom(pairs);
        if (next.length < pairs) next = new int[keys.length];
        count = pairs;
        if (pairs > 0) heads.allocate();
        if (heads.isAllocated()) Arrays.fill(heads.values, 0, balls, 0);
    }

    /** No two threads may list pairs of one ball at once. */
    public void list(int record, long key, int firstSlot) {
        keys[record] = key;
        next[record] = heads.values[firstSlot] - 1;
        heads.values[firstSlot] = record + 1;
    }

    public int find(int firstSlot, long key) {
        int record = count == 0 ? NONE : heads.values[firstSlot] - 1;
        while (record != NONE && keys[record] != key) record = next[record];
        return record;
    }
}
