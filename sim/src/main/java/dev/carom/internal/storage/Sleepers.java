package dev.carom.internal.storage;

import dev.carom.internal.util.Scratch;

/** Which balls sleep, and so which blocks the passes of a step can skip. */
public final class Sleepers {
    private final Balls balls;
    private int count;

    /** Over the sleepers: the binary exponents of their radii, which cannot change while they sleep. */
    private long exponents;

    /** For each block, how many of its balls are neither asleep nor fixed. */
    private int[] movers = {};

    private int allMovers;
    private long slotsVersion = -1;

    Sleepers(Balls balls) {
        this.balls = balls;
    }

    public int count() {
        return count;
    }

    /** Whether they are under half of the balls, so that leaving them out of a search would save little. */
    public boolean areFew() {
        return count == 0 || 2 * count < balls.count();
    }

    /** The sum of the binary exponents of their radii. */
    public long exponents() {
        return exponents;
    }

    public boolean has(int slot) {
        return count > 0 && balls.asleep.values[slot] != 0;
    }

    /** Whether a ball is asleep or fixed. */
    public boolean isStatic(int slot) {
        return has(slot) || balls.fixed.get(slot) != 0;
    }

    /** The same as one or zero, with no branch, while any ball sleeps. */
    public int staticBit(int slot) {
        return balls.asleep.values[slot] | balls.fixed.get(slot);
    }

    /** It must be a change. While any ball sleeps, none is fixed or let go. */
    public void set(int slot, boolean asleep) {
        if (count == 0) slotsVersion = -1;
        balls.asleep.set(slot, asleep ? 1 : 0);
        int change = asleep ? 1 : -1;
        count += change;
        exponents += (long) change * Math.getExponent(balls.radius.values[slot]);
        balls.versions.sleepChanged();
        if (slotsVersion != balls.versions.slots()) return;
        movers[slot / Blocks.SIZE] -= change;
        allMovers -= change;
    }

    /** Counts none, whatever the column says, until the next {@link #recount}. */
    void forget() {
        count = 0;
    }

    /** After the column has been restored. */
    public void recount() {
        count = 0;
        exponents = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            count += balls.asleep.get(slot);
            exponents += (long) balls.asleep.get(slot) * Math.getExponent(balls.radius.values[slot]);
        }
        slotsVersion = -1;
    }

    /** Brings the counts of the blocks up to date. */
    void refresh() {
        if (count == 0 || slotsVersion == balls.versions.slots()) return;
        movers = Scratch.fit(movers, balls.count() / Blocks.SIZE + 1);
        allMovers = 0;
        for (int from = 0; from < balls.count(); from += Blocks.SIZE) {
            int found = 0;
            for (int slot = from, to = Math.min(balls.count(), from + Blocks.SIZE); slot < to; slot++) {
                found += 1 - balls.asleep.values[slot] - balls.fixed.get(slot);
            }
            movers[from / Blocks.SIZE] = found;
            allMovers += found;
        }
        slotsVersion = balls.versions.slots();
    }

    /** Whether a pass must visit a block. The blocks must have been refreshed. */
    public boolean isAwake(int block) {
        return count == 0 || movers[block] > 0;
    }

    /** Whether any ball of a block may sleep. The blocks must have been refreshed. */
    public boolean mayBeIn(int block) {
        return count > 0 && movers[block] < Blocks.SIZE;
    }

    /** How many balls a step has to deal with. While none sleeps, the fixed ones count too. */
    public int awake() {
        refresh();
        return count == 0 ? balls.count() : allMovers;
    }
}
