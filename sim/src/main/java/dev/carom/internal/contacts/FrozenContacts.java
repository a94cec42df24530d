package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import java.util.Arrays;

/**
 * A {@link FrozenTable}, with a linked list of each sleeping ball's records. A <em>link</em> is twice a record, plus
 * one for the second ball of a pair. A list is in the order of its keys, so that sums over it have the same bits.
 */
public final class FrozenContacts {
    /** The end of a list. */
    public static final int NONE = -1;

    public final FrozenTable table;

    private final Balls balls;
    private final int sides;
    private final Column.Ints heads;
    private int[] next = {};

    FrozenContacts(Balls balls, boolean ofSurfaces) {
        this.balls = balls;
        table = new FrozenTable(ofSurfaces);
        sides = ofSurfaces ? 1 : 2;
        heads = new Column.Ints(balls, NONE);
    }

    public int first(int slot) {
        return heads.get(slot);
    }

    public int next(int link) {
        return next[link];
    }

    /** The slot of a link's ball, or absent. */
    public int ball(int link) {
        long key = table.key(link >> 1);
        return balls.slotOf((int) ((link & 1) == 0 ? key >> 32 : key));
    }

    /** Adds the forces on a sleeper to an x and a y, and returns the sum of the normal ones. */
    double addForces(int slot, double[] sum) {
        double load = 0;
        for (int link = first(slot); link != NONE; link = next[link]) {
            int sign = 1 - 2 * (link & 1);
            sum[0] += sign * table.read(link >> 1, FrozenTable.FORCE_X);
            sum[1] += sign * table.read(link >> 1, FrozenTable.FORCE_Y);
            load += table.read(link >> 1, ImpulseTable.NORMAL);
        }
        return load;
    }

    /** Adds to each fixed ball's value the normal forces on it. Only sleepers have lists. */
    void addLoadsOnFixed(Column.Doubles loads) {
        for (int record = 0; record < table.end(); record++) {
            for (int side = 0; side < sides && table.isUsed(record); side++) {
                int slot = ball(2 * record + side);
                if (slot != Balls.ABSENT && balls.fixed.get(slot) != 0)
                    loads.set(slot, loads.get(slot) + table.read(record, ImpulseTable.NORMAL));
            }
        }
    }

    /** Scales the loads of each sleeping ball by the factor of its slot. Two that share a load have the same. */
    public void scale(double[] factors) {
        for (int record = 0; record < table.end(); record++) {
            if (table.isUsed(record)) scale(record, factors);
        }
    }

    private void scale(int record, double[] factors) {
        int slot = ball(2 * record);
        if (sides == 2 && (slot == Balls.ABSENT || !balls.sleepers.has(slot))) slot = ball(2 * record + 1);
        if (slot == Balls.ABSENT || !balls.sleepers.has(slot)) return;
        for (int field = 0; field <= FrozenTable.FORCE_Y; field++)
            table.write(record, field, factors[slot] * table.read(record, field));
    }

    /** Makes a record, which must then be frozen. */
    public int add(long key) {
        int record = table.add(key);
        makeRoom();
        return record;
    }

    private void makeRoom() {
        if (next.length < 2 * table.capacity()) next = Arrays.copyOf(next, 2 * table.capacity());
        if (table.end() > 0) heads.allocate();
    }

    /** Takes over a contact's loads. Its balls must be asleep already, or fixed, and no other thread at either. */
    public void freeze(int frozen, ImpulseTable from, int record, double normalX, double normalY) {
        for (int field = 0; field < FrozenTable.FORCE_X; field++) table.write(frozen, field, from.read(record, field));
        double normal = from.read(record, ImpulseTable.NORMAL);
        double tangent = from.read(record, ImpulseTable.TANGENT);
        table.write(frozen, FrozenTable.FORCE_X, normal * normalX - tangent * normalY);
        table.write(frozen, FrozenTable.FORCE_Y, normal * normalY + tangent * normalX);
        from.writeUnsolved(record);
        link(frozen);
    }

    private void link(int record) {
        for (int link = 2 * record; link < 2 * record + sides; link++) {
            int slot = ball(link);
            if (slot == Balls.ABSENT || !balls.sleepers.has(slot)) continue;
            int before = NONE;
            int after = first(slot);
            for (; after != NONE && table.key(after >> 1) < table.key(record); after = next[after]) before = after;
            next[link] = after;
            if (before == NONE) heads.set(slot, link);
            else next[before] = link;
        }
    }

    /** Gives a record's loads to a record of the solver's, and forgets it. */
    void thaw(int record, ImpulseTable into, int place) {
        into.write(
                place,
                table.read(record, ImpulseTable.NORMAL),
                table.read(record, ImpulseTable.TANGENT),
                table.read(record, ImpulseTable.ROLLING),
                0);
        for (int link = 2 * record; link < 2 * record + sides; link++) {
            int slot = ball(link);
            if (slot == Balls.ABSENT || !balls.sleepers.has(slot)) continue;
            int before = NONE;
            for (int at = first(slot); at != link; at = next[at]) before = at;
            if (before == NONE) heads.set(slot, next[link]);
            else next[before] = next[link];
        }
        table.remove(record);
    }

    /** The world must have its balls, and know which sleep. */
    void restore(FrozenTable saved) {
        if (heads.isAllocated()) Arrays.fill(heads.values, 0, balls.count(), NONE);
        table.set(saved);
        makeRoom();
        for (int record = 0; record < table.end(); record++) link(record);
    }
}
