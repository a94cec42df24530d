package dev.carom.internal.contacts;

import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.threads.Workers;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Counts the lasting contacts of each ball, and sets its motion state from that. */
public final class ContactCounts {
    /** A ball in lasting contact with this many others is in a crowd. One in a row has only two. */
    private static final int CROWD = 3;

    /** A grain is tiny if the typical radius is so many times its own, and they are few at one in so many. */
    private static final double TINY = 4;

    private static final int BALLS_PER_TINY = 100;

    /** The least friction of a rough ball. */
    private static final double ROUGH = 0.1;

    /** What a ball is held by: a count of balls, and these flags. */
    private static final int HELD = 1 << 28;

    private static final int INITIAL_OVERLAP = 1 << 29;
    private static final int LOADED = 1 << 30;

    /** In place of all that, for a ball that touches nothing and rests only because its links do. */
    private static final int BY_LINKS = 1 << 31;

    private final Balls balls;
    private final Blocks blocks;
    private final ContactThresholds thresholds;
    private final Workers.Range assignBlock = this::assignMotionStates;
    private final Workers.Range countMoving = this::countMoving;
    private final Workers.Range clearBlock = (share, from, to) -> Arrays.fill(this.counts, from, to, 0);
    private final Tally[] tallies;

    private int[] counts = {};

    /** Of the balls that are awake and touch something, but for a few tiny ones. */
    public double smallestRadius;

    /** How many balls do not fly, and are awake. */
    public int heldBalls;

    /** How many of those are in a crowd, and rough. */
    public int roughInCrowd;

    /** How many balls go at over a quarter of their creep speed. */
    int movingBalls;

    /** That speed, in radii for each unit of time. */
    private double movingRate;

    /** Whether any ball that is awake may be elastic. */
    boolean anyElastic;

    /** Whether tiny grains have been left out of the smallest radius. */
    boolean anyLeftOut;

    /** Among the balls that touch others. */
    public double lightestMass;

    public double heaviestMass;

    /** What one thread found in its share of the balls. */
    private static final class Tally {
        int held;
        int crowded;
        int moving;
        int elastic;

        /** How many touch something, and the sum of the binary exponents of their radii. */
        int touching;

        long exponents;
        double smallestRadius;
        double lightestMass;
        double heaviestMass;

        void clear() {
            held = 0;
            crowded = 0;
            moving = 0;
            elastic = 0;
            touching = 0;
            exponents = 0;
            smallestRadius = Double.POSITIVE_INFINITY;
            lightestMass = Double.POSITIVE_INFINITY;
            heaviestMass = 0;
        }
    }

    ContactCounts(StepContext step) {
        balls = step.balls;
        blocks = step.blocks;
        thresholds = step.thresholds;
        tallies = new Tally[step.workers.count()];
        Arrays.setAll(tallies, share -> new Tally());
    }

    void clear() {
        counts = Scratch.fit(counts, balls.count());
        blocks.share(clearBlock, /* onlyAwake= */ false);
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
        anyElastic |= balls.restitution.get(slot) == 1;
    }

    public boolean isHeldByLinks(int slot) {
        return counts[slot] == BY_LINKS;
    }

    void reset() {
        heldBalls = 0;
        roughInCrowd = 0;
        movingBalls = 0;
        anyElastic = false;
        anyLeftOut = false;
        lightestMass = Double.POSITIVE_INFINITY;
        heaviestMass = 0;
        smallestRadius = Double.POSITIVE_INFINITY;
    }

    /** In place of {@link #assignMotionStates}, for {@link KeptContacts}: the counts of a calm pile. */
    void keep(double radius) {
        tally(countMoving);
        heldBalls = balls.count();
        roughInCrowd = heldBalls;
        smallestRadius = radius;
    }

    /** Starts the counts anew with a pass over the balls that are awake. */
    private void tally(Workers.Range pass) {
        reset();
        movingRate = 0.25 * thresholds.creepSpeed(blocks.whole().maxRadius) / blocks.whole().maxRadius;
        for (Tally tally : tallies) tally.clear();
        blocks.share(pass, /* onlyAwake= */ true);
        for (Tally tally : tallies) movingBalls += tally.moving;
    }

    void assignMotionStates() {
        tally(assignBlock);
        long all = balls.sleepers.count();
        long exponents = balls.sleepers.exponents();
        for (Tally tally : tallies) {
            heldBalls += tally.held;
            roughInCrowd += tally.crowded;
            anyElastic |= tally.elastic > 0;
            all += tally.touching;
            exponents += tally.exponents;
            smallestRadius = Math.min(smallestRadius, tally.smallestRadius);
            lightestMass = Math.min(lightestMass, tally.lightestMass);
            heaviestMass = Math.max(heaviestMass, tally.heaviestMass);
        }
        if (smallestRadius < blocks.whole().maxRadius / TINY) leaveOutTiny(all, exponents);
    }

    /**
     * A few grains that are far smaller than the typical ball at rest count for neither the radius nor the mass.
     *
     * @param all how many balls are at rest
     * @param exponents the sum of the binary exponents of their radii
     */
    private void leaveOutTiny(long all, long exponents) {
        double typical = Math.scalb(1.0, (int) Math.floorDiv(exponents, all));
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
        anyLeftOut = true;
        smallestRadius = smallest;
        lightestMass = lightest;
    }

    private boolean touchesBalls(int slot) {
        return (counts[slot] & (HELD - 1)) != 0 && balls.motionState.values[slot] != MotionState.FIXED;
    }

    private boolean isTouching(int slot) {
        return (counts[slot] & ~LOADED) != 0 && !(balls.sleepers.count() > 0 && balls.sleepers.isStatic(slot));
    }

    /** It sums in locals, since two threads' tallies may share a cache line. */
    private void assignMotionStates(int share, int from, int to) {
        Tally tally = tallies[share];
        int held = 0;
        int crowded = 0;
        int elastic = 0;
        int touching = 0;
        int exponents = 0;
        for (int slot = from; slot < to; slot++) {
            if (balls.sleepers.count() > 0 && balls.sleepers.isStatic(slot)) continue;
            int motionState = motionState(slot);
            balls.motionState.values[slot] = motionState;
            held += motionState == MotionState.FLYING ? 0 : 1;
            crowded += balls.friction.get(slot) < ROUGH ? 0 : MotionState.inCrowd(motionState);
            elastic += balls.restitution.get(slot) < 1 ? 0 : 1;
            if (touchesBalls(slot)) {
                if (balls.mass.values[slot] < tally.lightestMass) tally.lightestMass = balls.mass.values[slot];
                if (balls.mass.values[slot] > tally.heaviestMass) tally.heaviestMass = balls.mass.values[slot];
            }
            if (!isTouching(slot)) continue;
            touching++;
            exponents += Math.getExponent(balls.radius.values[slot]);
            if (balls.radius.values[slot] < tally.smallestRadius) tally.smallestRadius = balls.radius.values[slot];
        }
        tally.held += held;
        tally.crowded += crowded;
        tally.elastic += elastic;
        countMoving(share, from, to);
        tally.touching += touching;
        tally.exponents += exponents;
    }

    private void countMoving(int share, int from, int to) {
        int moving = 0;
        for (int slot = from; slot < to; slot++) {
            double speed = Math.abs(balls.vx.values[slot]) + Math.abs(balls.vy.values[slot]);
            moving += Branchless.signBit(movingRate * balls.radius.values[slot] - speed);
        }
        tallies[share].moving += moving;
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
