package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Counts the lasting contacts of each ball, and sets its motion state from that. */
public final class ContactCounts {
    /** A ball in lasting contact with this many others is in a crowd. One in a row has only two. */
    private static final int CROWD = 3;

    /** A grain is tiny if the typical radius is so many times its own, and they are few at one in so many. */
    private static final double TINY = 4;

    private static final int BALLS_PER_TINY = 100;

    /** What a ball is held by: a count of balls, and these flags. */
    private static final int HELD = 1 << 28;

    private static final int INITIAL_OVERLAP = 1 << 29;
    private static final int LOADED = 1 << 30;

    /** In place of all that, for a ball that touches nothing and rests only because its links do. */
    private static final int BY_LINKS = 1 << 31;

    private final Balls balls;
    private final Blocks blocks;

    private int[] counts = {};

    /** How many balls are awake and touch something, and the sum of the binary exponents of their radii. */
    private int touching;

    private long exponents;

    /** Of those, but for a few tiny ones. */
    public double smallestRadius;

    /** How many balls do not fly, and are awake. */
    public int heldBalls;

    /** Among the balls that touch others. */
    public double lightestMass;

    public double heaviestMass;

    ContactCounts(Balls balls, Blocks blocks) {
        this.blocks = blocks;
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

    /** Once the motion states are assigned. */
    void holdByLinks(int slot) {
        counts[slot] = BY_LINKS;
        heldBalls++;
    }

    public boolean isHeldByLinks(int slot) {
        return counts[slot] == BY_LINKS;
    }

    void reset() {
        heldBalls = 0;
        touching = 0;
        exponents = 0;
        lightestMass = Double.POSITIVE_INFINITY;
        heaviestMass = 0;
        smallestRadius = Double.POSITIVE_INFINITY;
    }

    void assignMotionStates() {
        reset();
        for (int block = 0; block < blocks.count(); block++) {
            if (balls.sleepers.isAwake(block)) assignMotionStates(blocks.from(block), blocks.to(block));
        }
        if (smallestRadius < blocks.whole().maxRadius / TINY) leaveOutTiny();
    }

    /** A few grains that are far smaller than the typical ball at rest count for neither the radius nor the mass. */
    private void leaveOutTiny() {
        long all = (long) balls.sleepers.count() + touching;
        double typical = Math.scalb(1.0, (int) Math.floorDiv(balls.sleepers.exponents() + exponents, all));
        if (smallestRadius >= typical / TINY) return;
        int tiny = 0;
        double smallest = 2 * typical;
        double lightest = Double.POSITIVE_INFINITY;
        for (int block = 0; block < blocks.count(); block++) {
            for (int slot = blocks.from(block); slot < blocks.to(block) && balls.sleepers.isAwake(block); slot++) {
                if (!isTouching(slot)) continue;
                if (balls.radius.values[slot] < typical / TINY) {
                    tiny++;
                } else {
                    smallest = Math.min(smallest, balls.radius.values[slot]);
                    if (touchesBalls(slot)) lightest = Math.min(lightest, balls.mass.values[slot]);
                }
            }
        }
        if (tiny > all / BALLS_PER_TINY) return;
        smallestRadius = smallest;
        lightestMass = lightest;
    }

    private boolean touchesBalls(int slot) {
        return (counts[slot] & (HELD - 1)) != 0 && balls.motionState.values[slot] != MotionState.FIXED;
    }

    private boolean isTouching(int slot) {
        return (counts[slot] & ~LOADED) != 0 && !(balls.sleepers.count() > 0 && balls.sleepers.isStatic(slot));
    }

    private void assignMotionStates(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            if (balls.sleepers.count() > 0 && balls.sleepers.isStatic(slot)) continue;
            int motionState = motionState(slot);
            balls.motionState.values[slot] = motionState;
            heldBalls += motionState == MotionState.FLYING ? 0 : 1;
            if (touchesBalls(slot)) {
                if (balls.mass.values[slot] < lightestMass) lightestMass = balls.mass.values[slot];
                if (balls.mass.values[slot] > heaviestMass) heaviestMass = balls.mass.values[slot];
            }
            if (!isTouching(slot)) continue;
            touching++;
            exponents += Math.getExponent(balls.radius.values[slot]);
            if (balls.radius.values[slot] < smallestRadius) smallestRadius = balls.radius.values[slot];
        }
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
