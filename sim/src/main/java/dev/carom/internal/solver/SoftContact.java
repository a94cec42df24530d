package dev.carom.internal.solver;

import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.util.Branchless;

/**
 * Soft constraints: contacts as stiff, heavily damped springs, stepped implicitly. An overlap is pushed out over a few
 * steps, and a load leaves one that is in proportion to it.
 */
public final class SoftContact {
    /** A spring is stable, and no softer than it need be, when a substep is a quarter of its period. */
    public static final double TURN_PER_SUBSTEP = Math.PI / 2;

    /** Of one contact. A deep pile oscillates far more slowly, and takes this much to stop in a period or two. */
    private static final double DAMPING_RATIO = 60;

    /** Beyond this many radii of overlap, a spring is stiffer by this many times its own stiffness. */
    private static final double DEEP = 0.08;

    private static final double STIFFENING = 5;

    /** The fastest that an overlap is pushed out, in radii a step. */
    private static final double FASTEST_PUSH = 0.1;

    double substep;

    private double perSubstep;

    /** Times a radius, this is the fastest push. */
    private double pushLimit;

    private double loadWeight;

    /** An overlap is pushed out at this rate times its depth, up to that many radii. */
    private double pushRate;

    private double linearDepth;

    /** An entry for a gap, and one for an overlap. */
    private final double[] halfKept = {0.5, 0};

    /**
     * Takes the stiffness from the usual step and its substeps, and returns how many substeps this step needs.
     *
     * @param frequencyRatio of its spring to one that makes {@link #TURN_PER_SUBSTEP}
     */
    public int set(double dt, double usualDt, int usualSubsteps, double frequencyRatio) {
        int substeps = (int) Math.max(1, Math.ceil(usualSubsteps * (dt / usualDt)));
        substep = dt / substeps;
        perSubstep = substeps / dt;
        pushLimit = FASTEST_PUSH / usualDt;
        loadWeight = substep / (usualDt / usualSubsteps);
        double frequency = frequencyRatio * TURN_PER_SUBSTEP * usualSubsteps / usualDt;
        double damping = 2 * DAMPING_RATIO + substep * frequency;
        double stiffness = substep * frequency * damping;
        pushRate = frequency / damping;
        linearDepth = Math.min(DEEP, pushLimit / pushRate);
        halfKept[1] = 0.5 * stiffness / (1 + stiffness);
        return substeps;
    }

    /** The load to remember. A short substep that stops some motion shows a huge force, which will not last. */
    double load(double impulse, ImpulseTable last, int record, int field) {
        if (loadWeight == 1) return impulse * perSubstep;
        return loadWeight * impulse * perSubstep + (1 - loadWeight) * last.read(record, field);
    }

    /**
     * The speed at which a gap may close in a substep; or, below zero, that at which an overlap is pushed out.
     */
    double bias(double gap, double radius) {
        return bias(gap, radius, 1);
    }

    /** The same if only a share of the gap may close. */
    double bias(double gap, double radius, double share) {
        double open = Branchless.atLeastZero(gap);
        double speed = open * (share * perSubstep) + (gap - open) * pushRate;
        if (gap >= -linearDepth * radius) return speed;
        if (gap < -DEEP * radius) speed += (gap + DEEP * radius) * pushRate * STIFFENING;
        return speed < -pushLimit * radius ? -pushLimit * radius : speed;
    }

    /** The impulse that a contact should carry, given the one that it has. An overlap is a spring, and a gap is not. */
    double softImpulse(double impulse, double mass, double partingSpeed, double bias) {
        double wanted = impulse - mass * (partingSpeed + bias);
        return (wanted + Math.abs(wanted)) * halfKept[Branchless.signBit(bias)];
    }
}
