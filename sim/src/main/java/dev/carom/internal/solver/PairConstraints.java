package dev.carom.internal.solver;

import static dev.carom.internal.solver.SolverBodies.DX;
import static dev.carom.internal.solver.SolverBodies.DY;
import static dev.carom.internal.solver.SolverBodies.INVERSE_MASS;
import static dev.carom.internal.solver.SolverBodies.SPIN;
import static dev.carom.internal.solver.SolverBodies.VX;
import static dev.carom.internal.solver.SolverBodies.VY;

import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;

/**
 * The pairs of balls that this step solves, and the solver's passes over them. The contacts of each part of the {@link
 * PairSchedule} are packed at the start of its range.
 */
public final class PairConstraints {
    /** A contact's fields. The normal points from the first ball to the second. */
    static final int NORMAL_X = 0;

    static final int NORMAL_Y = 1;
    static final int MASS = 2;
    static final int NORMAL_IMPULSE = 3;

    /** See {@link SoftContact#bias}. */
    static final int BIAS = 4;

    static final int TANGENT_IMPULSE = 5;
    static final int FRICTION = 6;

    /** At the start of the step. */
    static final int GAP = 7;

    /** With more, or in more arrays, the passes run out of registers and take a third longer. */
    private static final int FIELDS = 8;

    private final SolverBodies bodies;
    private final SoftContact soft;

    /** Turns a contact's {@link Relaxation} along the normal into that for friction. */
    double frictionScale = 1;

    /** For each part, where its contacts end. */
    final int[] partEnds;

    /** For each contact, where its two balls begin in the bodies' state. */
    int[] ends = {};

    double[] fields = {};

    /** For each contact, the most torque for a unit of push, and the torque's impulse. */
    double[] rolling = {};

    public PairConstraints(SolverBodies bodies, SoftContact soft, int mostParts) {
        this.bodies = bodies;
        this.soft = soft;
        partEnds = new int[mostParts];
    }

    void makeRoom(int capacity, boolean rolls) {
        if (rolls) rolling = Scratch.fit(rolling, 2 * capacity);
        ends = Scratch.fit(ends, 2 * (capacity + 1));
        fields = Scratch.fit(fields, at(capacity));
    }

    /** Where a contact's fields begin. */
    static int at(int contact) {
        return FIELDS * contact;
    }

    double smallerRadius(int contact) {
        return bodies.smallerRadius(ends[2 * contact], ends[2 * contact + 1]);
    }

    /** Gives the balls that begin at two places in some state an impulse at their rims. */
    void apply(
            double[] state, int a, int b, double normalX, double normalY, double normalImpulse, double tangentImpulse) {
        double impulseX = normalImpulse * normalX - tangentImpulse * normalY;
        double impulseY = normalImpulse * normalY + tangentImpulse * normalX;
        double inverseMassA = state[a + INVERSE_MASS];
        double inverseMassB = state[b + INVERSE_MASS];
        double spinA = state[a + SPIN] - bodies.inverseRimMass(a) * tangentImpulse;
        double spinB = state[b + SPIN] - bodies.inverseRimMass(b) * tangentImpulse;
        double vxA = state[a + VX] - inverseMassA * impulseX;
        double vyA = state[a + VY] - inverseMassA * impulseY;
        double vxB = state[b + VX] + inverseMassB * impulseX;
        double vyB = state[b + VY] + inverseMassB * impulseY;
        state[a + VX] = vxA;
        state[a + VY] = vyA;
        state[a + SPIN] = spinA;
        state[b + VX] = vxB;
        state[b + VY] = vyB;
        state[b + SPIN] = spinB;
    }

    /** Stops approaches and pushes overlaps out. */
    void push(int part, int from) {
        double[] state = bodies.state;
        double[] values = fields;
        int[] balls = ends;
        for (int contact = from, to = partEnds[part]; contact < to; contact++) {
            int at = at(contact);
            int a = balls[2 * contact];
            int b = balls[2 * contact + 1];
            double inverseMassA = state[a + INVERSE_MASS];
            double inverseMassB = state[b + INVERSE_MASS];
            double vxA = state[a + VX];
            double vyA = state[a + VY];
            double vxB = state[b + VX];
            double vyB = state[b + VY];
            double normalX = values[at + NORMAL_X];
            double normalY = values[at + NORMAL_Y];
            double parting = (vxB - vxA) * normalX + (vyB - vyA) * normalY;
            double total = soft.softImpulse(values[at + NORMAL_IMPULSE], values[at + MASS], parting, values[at + BIAS]);
            double change = total - values[at + NORMAL_IMPULSE];
            values[at + NORMAL_IMPULSE] = total;
            state[a + VX] = vxA - change * inverseMassA * normalX;
            state[a + VY] = vyA - change * inverseMassA * normalY;
            state[b + VX] = vxB + change * inverseMassB * normalX;
            state[b + VY] = vyB + change * inverseMassB * normalY;
        }
    }

    /** Finds the gaps anew, and lets each close by a share of itself in a substep. */
    void aim(int part, int from, double share) {
        double[] moves = bodies.moves;
        for (int contact = from, to = partEnds[part]; contact < to; contact++) {
            int at = at(contact);
            int a = ends[2 * contact];
            int b = ends[2 * contact + 1];
            double gap = fields[at + GAP]
                    + ((moves[b + DX] - moves[a + DX]) * fields[at + NORMAL_X]
                            + (moves[b + DY] - moves[a + DY]) * fields[at + NORMAL_Y]);
            fields[at + BIAS] = soft.bias(gap, bodies.smallerRadius(a, b), share);
        }
    }

    /** After the balls have moved: takes the push's speed back, and applies friction. */
    void relax(int part, int from) {
        double[] state = bodies.state;
        double[] values = fields;
        int[] balls = ends;
        // Each contact's balls are read a turn ahead, or Java 17 now and then has them wait for the last one's sums.
        int nextA = balls[2 * from];
        int nextB = balls[2 * from + 1];
        for (int contact = from, to = partEnds[part]; contact < to; contact++) {
            int at = at(contact);
            int a = nextA;
            int b = nextB;
            nextA = balls[2 * contact + 2];
            nextB = balls[2 * contact + 3];
            double dvx = state[b + VX] - state[a + VX];
            double dvy = state[b + VY] - state[a + VY];
            double normalX = values[at + NORMAL_X];
            double normalY = values[at + NORMAL_Y];
            double oldNormalImpulse = values[at + NORMAL_IMPULSE];
            double oldTangentImpulse = values[at + TANGENT_IMPULSE];
            double mass = values[at + MASS];
            double parting = dvx * normalX + dvy * normalY + Branchless.atLeastZero(values[at + BIAS]);
            double normalImpulse = Branchless.atLeastZero(oldNormalImpulse - mass * parting);
            double slip = dvy * normalX - dvx * normalY - (state[a + SPIN] + state[b + SPIN]);
            double tangentImpulse = Branchless.clamp(
                    oldTangentImpulse - mass * (frictionScale * tangentShare(a, b)) * slip,
                    values[at + FRICTION] * normalImpulse);
            values[at + NORMAL_IMPULSE] = normalImpulse;
            values[at + TANGENT_IMPULSE] = tangentImpulse;
            apply(state, a, b, normalX, normalY, normalImpulse - oldNormalImpulse, tangentImpulse - oldTangentImpulse);
        }
    }

    /** The effective mass along the tangent, as a share of that along the normal. */
    private double tangentShare(int a, int b) {
        if (bodies.turns(a) && bodies.turns(b)) return 1.0 / 3;
        double first = bodies.inverseMass(a);
        double second = bodies.inverseMass(b);
        return (first + second) / ((bodies.turns(a) ? 3 : 1) * first + (bodies.turns(b) ? 3 : 1) * second);
    }

    void resistRolling(int part, int from) {
        double[] state = bodies.state;
        for (int contact = from; contact < partEnds[part]; contact++) {
            int a = ends[2 * contact];
            int b = ends[2 * contact + 1];
            double rotating = state[b + SPIN] / bodies.radius(b) - state[a + SPIN] / bodies.radius(a);
            double inverseMass = bodies.inverseRimMass(a) / (bodies.radius(a) * bodies.radius(a))
                    + bodies.inverseRimMass(b) / (bodies.radius(b) * bodies.radius(b));
            if (inverseMass == 0) continue;
            double old = rolling[2 * contact + 1];
            rolling[2 * contact + 1] = Branchless.clamp(
                    old - rotating / inverseMass, rolling[2 * contact] * fields[at(contact) + NORMAL_IMPULSE]);
            applyRollingImpulse(contact, rolling[2 * contact + 1] - old);
        }
    }

    void applyRollingImpulse(int contact, double torque) {
        double[] state = bodies.state;
        int a = ends[2 * contact];
        int b = ends[2 * contact + 1];
        state[a + SPIN] -= bodies.inverseRimMass(a) * torque / bodies.radius(a);
        state[b + SPIN] += bodies.inverseRimMass(b) * torque / bodies.radius(b);
    }

    void scaleImpulses(int part, int from, double factor, boolean rolls) {
        for (int contact = from; contact < partEnds[part]; contact++) {
            fields[at(contact) + NORMAL_IMPULSE] *= factor;
            fields[at(contact) + TANGENT_IMPULSE] *= factor;
            if (rolls) rolling[2 * contact + 1] *= factor;
        }
    }
}
