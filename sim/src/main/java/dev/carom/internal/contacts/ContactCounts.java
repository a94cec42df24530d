package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Counts the lasting contacts of each ball, and sets its motion state from that. */
public final class ContactCounts {
    /** A ball in lasting contact with this many others is in a crowd. One in a row has only two. */
    private static final int CROWD = 3;

    /** What a ball is held by: a count of balls, and these flags. */
    private static final int HELD = 1 << 28;

    private static final int INITIAL_OVERLAP = 1 << 29;
    private static final int LOADED = 1 << 30;

    private final Balls balls;

    private int[] counts = {};

    /** Of the balls that touch something. */
    public double smallestRadius;

    /** How many balls do not fly. */
    public int heldBalls;

    /** Among the balls that touch others. */
    public double lightestMass;

    public double heaviestMass;

    ContactCounts(Balls balls) {
        this.balls = balls;
    }

    void clear() {
        counts = Scratch.fit(counts, balls.count());
        Arrays.fill(counts, 0, balls.count(), 0);
    }

    /** No two threads may count for one ball at once. */
    void count(int a, int b, int kind) {
        int lasting = (kind + 1) >> 1;
        int initial = (kind >> 1) * INITIAL_OVERLAP;
        counts[a] = counts[a] + lasting | initial;
        counts[b] = counts[b] + lasting | initial;
    }

    void count(SurfaceContact contact) {
        if (contact.kind != ContactClassifier.NEAR)
            counts[contact.slot] |= contact.kind == ContactClassifier.INITIAL_OVERLAP ? INITIAL_OVERLAP : HELD;
    }

    /** Says that a ball bore a load in the last step. That matters only if it was put inside something. */
    void markLoaded(int slot) {
        counts[slot] |= LOADED;
    }

    void assignMotionStates() {
        int held = 0;
        double lightest = Double.POSITIVE_INFINITY;
        double heaviest = 0;
        double smallest = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < balls.count(); slot++) {
            int motionState = motionState(slot);
            balls.motionState.values[slot] = motionState;
            held += motionState == MotionState.FLYING ? 0 : 1;
            if ((counts[slot] & (HELD - 1)) != 0 && motionState != MotionState.FIXED) {
                if (balls.mass.values[slot] < lightest) lightest = balls.mass.values[slot];
                if (balls.mass.values[slot] > heaviest) heaviest = balls.mass.values[slot];
            }
            if (balls.radius.values[slot] < smallest && (counts[slot] & ~LOADED) != 0)
                smallest = balls.radius.values[slot];
        }
        heldBalls = held;
        lightestMass = lightest;
        heaviestMass = heaviest;
        smallestRadius = smallest;
    }

    private int motionState(int slot) {
        int held = counts[slot];
        if (balls.fixed.get(slot) != 0) return MotionState.FIXED;
        if ((held & ~LOADED) == 0) return MotionState.FLYING;
        if ((held & INITIAL_OVERLAP) != 0) return (held & LOADED) == 0 ? MotionState.PARTING : MotionState.CROWDED;
        if (balls.motionState.values[slot] == MotionState.CAUGHT) return MotionState.CROWDED;
        if (balls.restitution.get(slot) == 1) return MotionState.RESTING;
        // Crowded from that count on, with no branch.
        return MotionState.RESTING + ((CROWD - 1 - held % HELD) >>> 31) * (MotionState.CROWDED - MotionState.RESTING);
    }
}
