package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;
import java.util.Arrays;

/** Counts what holds each ball, sets its footing from that, and makes movers of those that do not fly. */
final class Holds {
    /** A ball in lasting contact with this many others is in a crowd. One in a row has only two. */
    private static final int CROWD = 3;

    /** What a ball is held by: a count of balls, and these marks. */
    private static final int HELD = 1 << 28;

    private static final int BORN = 1 << 29;
    private static final int LOADED = 1 << 30;

    private final Balls balls;
    private final Movers movers;
    private int[] holds = {};

    /** Each slot's mover, or zero if it flies. */
    int[] moverOf = {};

    /** Of the balls that touch something. */
    double smallestRadius;

    Holds(Balls balls, Movers movers) {
        this.balls = balls;
        this.movers = movers;
    }

    void clear() {
        if (holds.length < balls.count()) {
            holds = new int[balls.capacity()];
            moverOf = new int[balls.capacity()];
        }
        Arrays.fill(holds, 0, balls.count(), 0);
    }

    /** No two threads may count for one ball at once. */
    void count(int a, int b, int verdict) {
        int lasting = (verdict + 1) >> 1;
        int born = (verdict >> 1) * BORN;
        holds[a] = holds[a] + lasting | born;
        holds[b] = holds[b] + lasting | born;
    }

    void count(SurfaceContact contact) {
        if (contact.verdict != Judge.NEAR) holds[contact.slot] |= contact.verdict == Judge.BORN ? BORN : HELD;
    }

    /** Says that a ball bore a load in the last step. That matters only if it was born inside something. */
    void markLoaded(int slot) {
        holds[slot] |= LOADED;
    }

    void settle(int shapes) {
        int resting = 0;
        for (int slot = 0; slot < balls.count(); slot++) resting += (holds[slot] | balls.fixed.get(slot)) != 0 ? 1 : 0;
        movers.reset(shapes, resting);
        smallestRadius = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < balls.count(); slot++) {
            int footing = footing(slot);
            balls.footing.values[slot] = footing;
            moverOf[slot] = footing == Footing.FLYING ? 0 : addMover(slot);
        }
    }

    private int footing(int slot) {
        int held = holds[slot];
        if (balls.fixed.get(slot) != 0) return Footing.FIXED;
        if ((held & ~LOADED) == 0) return Footing.FLYING;
        if ((held & BORN) != 0) return (held & LOADED) == 0 ? Footing.PARTING : Footing.CROWDED;
        if (balls.footing.values[slot] == Footing.CAUGHT) return Footing.CROWDED;
        if (balls.restitution.get(slot) == 1) return Footing.RESTING;
        // With no branch to guess wrong.
        return Footing.RESTING + ((CROWD - 1 - held % HELD) >>> 31) * (Footing.CROWDED - Footing.RESTING);
    }

    private int addMover(int slot) {
        if (balls.radius.values[slot] < smallestRadius && (holds[slot] & ~LOADED) != 0) {
            smallestRadius = balls.radius.values[slot];
        }
        movers.slots[movers.count] = slot;
        return movers.count++;
    }
}
