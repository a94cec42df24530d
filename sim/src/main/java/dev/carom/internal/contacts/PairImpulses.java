package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** The impulses between pairs of balls. Those of each lower id form a linked list, which starts in a column. */
public final class PairImpulses extends ImpulseTable {
    private final Balls balls;

    /** One more than a ball's first record, or zero. */
    private final Column.Ints heads;

    private int[] next = {};

    PairImpulses(Balls balls) {
        this.balls = balls;
        heads = new Column.Ints(balls, 0);
    }

    /** Each record must then be linked and written. */
    void reset(int pairs) {
        resize(pairs);
        next = Scratch.fit(next, pairs);
        if (pairs > 0) heads.allocate();
        if (heads.isAllocated()) Arrays.fill(heads.values, 0, balls.count(), 0);
    }

    /** No two threads may link pairs of one ball at once. */
    void link(int record, long key, int firstSlot) {
        keys[record] = key;
        if (firstSlot == Balls.ABSENT) return;
        next[record] = heads.values[firstSlot] - 1;
        heads.values[firstSlot] = record + 1;
    }

    /** Adds a record after those of the neighbour list, which must then be written. */
    int add(long key, int firstSlot) {
        if (count == 0) reset(0);
        heads.allocate();
        int record = append(key);
        if (next.length < keys.length) next = Arrays.copyOf(next, keys.length);
        link(record, key, firstSlot);
        return record;
    }

    /** Finds a record and unlinks it. That is quickest if each ball's are asked for in the reverse order of linking. */
    int take(int firstSlot, long key) {
        int record = count == 0 ? NONE : heads.values[firstSlot] - 1;
        if (record != NONE && keys[record] == key) {
            heads.values[firstSlot] = next[record] + 1;
            return record;
        }
        for (; record != NONE; record = next[record]) {
            int found = next[record];
            if (found == NONE || keys[found] != key) continue;
            next[record] = next[found];
            return found;
        }
        return NONE;
    }
}
