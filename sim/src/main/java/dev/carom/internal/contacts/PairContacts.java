package dev.carom.internal.contacts;

import static dev.carom.internal.contacts.Movers.DX;
import static dev.carom.internal.contacts.Movers.DY;
import static dev.carom.internal.contacts.Movers.INVERSE_MASS;
import static dev.carom.internal.contacts.Movers.RADIUS;
import static dev.carom.internal.contacts.Movers.SPIN;
import static dev.carom.internal.contacts.Movers.VX;
import static dev.carom.internal.contacts.Movers.VY;

/**
 * The pairs of balls that this step solves, and the solver's passes over them. The contacts of each part of the {@link
 * Rota} are packed at the start of its range.
 */
final class PairContacts {
    /** What every pass reads. The normal points from the first ball to the second. */
    static final int NORMAL_X = 0;

    static final int NORMAL_Y = 1;
    static final int MASS = 2;
    static final int PUSH = 3;

    /** See {@link Softness#bias}. */
    static final int BIAS = 4;

    static final int HOT = 5;

    /** What only the relaxing pass reads. The gap is what is left when the moves along the normal are taken off. */
    static final int SHEAR = 0;

    static final int FRICTION = 1;
    static final int GAP = 2;
    static final int SMALLER_RADIUS = 3;
    static final int WARM = 4;

    private final Movers movers;
    private final Softness softness;

    /** For each part, where its contacts end. */
    final int[] partEnds;

    /** For each contact, where its two balls begin in the movers' state. */
    int[] ends = {};

    double[] hot = {};
    double[] warm = {};

    /** For each contact, the most torque for a unit of push, and the torque's impulse. */
    double[] rolling = {};

    PairContacts(Movers movers, Softness softness, int mostParts) {
        this.movers = movers;
        this.softness = softness;
        partEnds = new int[mostParts];
    }

    void makeRoom(int capacity, boolean rolls) {
        if (rolls && rolling.length < 2 * capacity) rolling = new double[2 * capacity];
        if (ends.length >= 2 * capacity) return;
        ends = new int[2 * capacity];
        hot = new double[HOT * capacity];
        warm = new double[WARM * capacity];
    }

    /** Gives the balls that begin at two places in some state an impulse at their rims. */
    static void apply(double[] state, int a, int b, double normalX, double normalY, double push, double shear) {
        double impulseX = push * normalX - shear * normalY;
        double impulseY = push * normalY + shear * normalX;
        double easeA = state[a + INVERSE_MASS];
        double easeB = state[b + INVERSE_MASS];
        state[a + VX] -= easeA * impulseX;
        state[a + VY] -= easeA * impulseY;
        state[a + SPIN] -= easeA * (shear + shear);
        state[b + VX] += easeB * impulseX;
        state[b + VY] += easeB * impulseY;
        state[b + SPIN] -= easeB * (shear + shear);
    }

    /** Stops approaches and pushes overlaps out. */
    void push(int part, int from) {
        double[] state = movers.state;
        double[] fields = hot;
        int[] balls = ends;
        for (int contact = from, to = partEnds[part]; contact < to; contact++) {
            int at = HOT * contact;
            int a = balls[2 * contact];
            int b = balls[2 * contact + 1];
            double normalX = fields[at + NORMAL_X];
            double normalY = fields[at + NORMAL_Y];
            double parting = (state[b + VX] - state[a + VX]) * normalX + (state[b + VY] - state[a + VY]) * normalY;
            double total = softness.pushing(fields[at + PUSH], fields[at + MASS], parting, fields[at + BIAS]);
            double change = total - fields[at + PUSH];
            double changeA = change * state[a + INVERSE_MASS];
            double changeB = change * state[b + INVERSE_MASS];
            fields[at + PUSH] = total;
            state[a + VX] -= changeA * normalX;
            state[a + VY] -= changeA * normalY;
            state[b + VX] += changeB * normalX;
            state[b + VY] += changeB * normalY;
        }
    }

    /** After the balls have moved: finds the new gaps, takes the push's speed back, and applies friction. */
    void relax(int part, int from) {
        double[] state = movers.state;
        double[] fields = hot;
        double[] more = warm;
        int[] balls = ends;
        for (int contact = from, to = partEnds[part]; contact < to; contact++) {
            int at = HOT * contact;
            int also = WARM * contact;
            int a = balls[2 * contact];
            int b = balls[2 * contact + 1];
            double normalX = fields[at + NORMAL_X];
            double normalY = fields[at + NORMAL_Y];
            double mass = fields[at + MASS];
            double oldPush = fields[at + PUSH];
            double oldShear = more[also + SHEAR];
            double gap = more[also + GAP]
                    + ((state[b + DX] - state[a + DX]) * normalX + (state[b + DY] - state[a + DY]) * normalY);
            double dvx = state[b + VX] - state[a + VX];
            double dvy = state[b + VY] - state[a + VY];
            double push = softness.holding(oldPush, mass, dvx * normalX + dvy * normalY, gap);
            double slip = dvy * normalX - dvx * normalY - (state[a + SPIN] + state[b + SPIN]);
            double shear = Softness.within(oldShear - mass * (1.0 / 3) * slip, more[also + FRICTION] * push);
            fields[at + BIAS] = softness.bias(gap, more[also + SMALLER_RADIUS]);
            fields[at + PUSH] = push;
            more[also + SHEAR] = shear;
            apply(state, a, b, normalX, normalY, push - oldPush, shear - oldShear);
        }
    }

    void resistRolling(int part, int from) {
        double[] state = movers.state;
        for (int contact = from; contact < partEnds[part]; contact++) {
            int a = ends[2 * contact];
            int b = ends[2 * contact + 1];
            double turning = state[b + SPIN] / state[b + RADIUS] - state[a + SPIN] / state[a + RADIUS];
            double ease = 2 * state[a + INVERSE_MASS] / (state[a + RADIUS] * state[a + RADIUS])
                    + 2 * state[b + INVERSE_MASS] / (state[b + RADIUS] * state[b + RADIUS]);
            double old = rolling[2 * contact + 1];
            rolling[2 * contact + 1] =
                    Softness.within(old - turning / ease, rolling[2 * contact] * hot[HOT * contact + PUSH]);
            twist(contact, rolling[2 * contact + 1] - old);
        }
    }

    void twist(int contact, double torque) {
        double[] state = movers.state;
        int a = ends[2 * contact];
        int b = ends[2 * contact + 1];
        state[a + SPIN] -= 2 * state[a + INVERSE_MASS] * torque / state[a + RADIUS];
        state[b + SPIN] += 2 * state[b + INVERSE_MASS] * torque / state[b + RADIUS];
    }
}
