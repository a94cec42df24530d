package dev.carom.internal.contacts;

import dev.carom.internal.pairs.GapLimit;
import dev.carom.internal.space.Box;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;

/** The narrow phase: says whether two things that are close are in lasting contact. Any thread may ask. */
public final class ContactClassifier {
    /** Close, and no more. In a crowd it is solved as a speculative contact, so that the gap cannot close too far. */
    public static final int NEAR = 0;

    public static final int LASTING = 1;

    /** Lasting, because one was put inside the other. */
    public static final int INITIAL_OVERLAP = 2;

    /** Elastic balls that would get out of a slight overlap within so many steps are left to do so. */
    private static final int PATIENCE = 64;

    public final Balls balls;
    public final ContactThresholds thresholds;

    public final ContactCache cache;

    /** Balls from this id on have been put where they are by hand, and not by a step. */
    int firstPlacedId;

    final GapLimit gapLimit = new GapLimit();

    ContactClassifier(Balls balls, ContactThresholds thresholds, ContactCache cache) {
        this.balls = balls;
        this.thresholds = thresholds;
        this.cache = cache;
    }

    /** The geometry and the past of one candidate contact. Each thread reuses one. */
    static final class Candidate {
        double normalX;
        double normalY;
        double gap;

        /** Along the normal; below zero when they approach. */
        double partingSpeed;

        double radius;
        double restitution;

        /** The acceleration with which a curve turns the ball, if the candidate is one with a surface. */
        double centripetal;

        /** From the last step. */
        double load;

        double initialDepth;

        void readCache(ImpulseTable table, int record) {
            load = table.read(record, ImpulseTable.NORMAL);
            initialDepth = table.read(record, ImpulseTable.INITIAL_DEPTH);
        }
    }

    /** For a ball and another, or with {@code other} below zero, a ball and a wall or a shape. */
    int classify(Candidate candidate, int slot, int other) {
        double touching = ContactThresholds.TOUCHING * candidate.radius;
        if (candidate.gap > touching) return NEAR;
        double rounding = rounding(slot);
        boolean overlaps = candidate.gap < -(ContactThresholds.OVERLAPPING * candidate.radius + rounding);
        int motionState = balls.motionState.get(slot);
        int otherState = other < 0 ? MotionState.FIXED : balls.motionState.get(other);
        boolean inCrowd = MotionState.isInCrowd(motionState) || MotionState.isInCrowd(otherState);
        boolean held = motionState != MotionState.FLYING || otherState != MotionState.FLYING;
        double acceleration = balls.haveAccelerations() ? relativeAcceleration(held, slot, other) : 0;
        if (other < 0) acceleration += candidate.centripetal;
        double slow = thresholds.restingSpeed(candidate.radius, held, acceleration);
        double creep = thresholds.creepSpeed(candidate.radius);
        double fast = Math.max(slow, creep);
        boolean eitherRests = rests(motionState) || rests(otherState);
        slow *= thresholds.pressedShare(
                candidate.restitution, eitherRests, inCrowd || acceleration > 0, candidate.normalX, candidate.normalY);
        double speed = Math.abs(candidate.partingSpeed);
        if (overlaps) {
            // An overlap this slight is no reason to stop bouncing.
            double leaves = -candidate.gap / (PATIENCE * thresholds.usualDt);
            if (candidate.load == 0) fast = Math.max(slow, candidate.restitution == 1 ? leaves : creep);
            if (!inCrowd && candidate.gap > -touching && speed > fast) return NEAR;
            boolean initial = candidate.initialDepth > 0
                    || (candidate.load == 0 && (isPlaced(slot) || (other >= 0 && isPlaced(other))));
            return initial ? INITIAL_OVERLAP : LASTING;
        }
        boolean stays = (inCrowd ? candidate.partingSpeed : speed) <= fast;
        if ((stays && candidate.load > 0) || wasStopped(motionState, otherState)) return LASTING;
        return candidate.gap < slow * thresholds.dt + rounding && speed < slow ? LASTING : NEAR;
    }

    private double rounding(int slot) {
        return Box.ROUNDING * (Math.abs(balls.x.values[slot]) + Math.abs(balls.y.values[slot]));
    }

    private double relativeAcceleration(boolean held, int slot, int other) {
        if (other < 0)
            return ContactThresholds.relativeAcceleration(balls.accelerationX(slot), balls.accelerationY(slot));
        return ContactThresholds.relativeAcceleration(
                held,
                balls.accelerationX(slot),
                balls.accelerationY(slot),
                balls.accelerationX(other),
                balls.accelerationY(other));
    }

    private boolean isPlaced(int slot) {
        return balls.id.values[slot] >= firstPlacedId || balls.motionState.get(slot) == MotionState.PARTING;
    }

    private static boolean rests(int motionState) {
        return motionState != MotionState.FLYING && motionState != MotionState.FIXED;
    }

    /** A caught ball keeps its speed for the solver to take, even if what it struck now seems to leave. */
    private static boolean wasStopped(int motionState, int otherState) {
        return (motionState == MotionState.CAUGHT && otherState != MotionState.FLYING)
                || (otherState == MotionState.CAUGHT && motionState != MotionState.FLYING);
    }
}
