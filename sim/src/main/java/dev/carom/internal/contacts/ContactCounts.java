package dev.carom.internal.contacts;

import dev.carom.internal.solver.SolverBodies;
import dev.carom.internal.solver.SurfaceConstraint;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import java.util.Arrays;

/** Counts what holds each ball, sets its footing from that, and makes movers of those that do not fly. */
public final class ContactCounts {
    /** A ball in lasting contact with this many others is in a crowd. One in a row has only two. */
    private static final int CROWD = 3;

    /** What a ball is held by: a count of balls, and these marks. */
    private static final int HELD = 1 << 28;

    private static final int INITIAL_OVERLAP = 1 << 29;
    private static final int LOADED = 1 << 30;

    private final Balls balls;
    private final SolverBodies bodies;
    private int[] counts = {};

    /** Each slot's mover, or zero if it flies. */
    public int[] bodyOf = {};

    /** Of the balls that touch something. */
    double smallestRadius;

    ContactCounts(Balls balls, SolverBodies bodies) {
        this.balls = balls;
        this.bodies = bodies;
    }

    void clear() {
        if (counts.length < balls.count()) {
            counts = new int[balls.capacity()];
            bodyOf = new int[balls.capacity()];
        }
        Arrays.fill(counts, 0, balls.count(), 0);
    }

    /** No two threads may count for one ball at once. */
    void count(int a, int b, int kind) {
        int lasting = (kind + 1) >> 1;
        int born = (kind >> 1) * INITIAL_OVERLAP;
        counts[a] = counts[a] + lasting | born;
        counts[b] = counts[b] + lasting | born;
    }

    void count(SurfaceConstraint contact) {
        if (contact.kind != ContactClassifier.NEAR)
            counts[contact.slot] |= contact.kind == ContactClassifier.INITIAL_OVERLAP ? INITIAL_OVERLAP : HELD;
    }

    /** Says that a ball bore a load in the last step. That matters only if it was born inside something. */
    void markLoaded(int slot) {
        counts[slot] |= LOADED;
    }

    void assignMotionStates(int shapes) {
        int resting = 0;
        for (int slot = 0; slot < balls.count(); slot++) resting += (counts[slot] | balls.fixed.get(slot)) != 0 ? 1 : 0;
        bodies.reset(shapes, resting);
        smallestRadius = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < balls.count(); slot++) {
            int motionState = motionState(slot);
            balls.motionState.values[slot] = motionState;
            bodyOf[slot] = motionState == MotionState.FLYING ? 0 : addBody(slot);
        }
    }

    private int motionState(int slot) {
        int held = counts[slot];
        if (balls.fixed.get(slot) != 0) return MotionState.FIXED;
        if ((held & ~LOADED) == 0) return MotionState.FLYING;
        if ((held & INITIAL_OVERLAP) != 0) return (held & LOADED) == 0 ? MotionState.PARTING : MotionState.CROWDED;
        if (balls.motionState.values[slot] == MotionState.CAUGHT) return MotionState.CROWDED;
        if (balls.restitution.get(slot) == 1) return MotionState.RESTING;
        // With no branch to guess wrong.
        return MotionState.RESTING + ((CROWD - 1 - held % HELD) >>> 31) * (MotionState.CROWDED - MotionState.RESTING);
    }

    private int addBody(int slot) {
        if (balls.radius.values[slot] < smallestRadius && (counts[slot] & ~LOADED) != 0) {
            smallestRadius = balls.radius.values[slot];
        }
        bodies.slots[bodies.count] = slot;
        return bodies.count++;
    }
}
