package dev.carom.internal.contacts;

import static dev.carom.internal.contacts.Movers.DX;
import static dev.carom.internal.contacts.Movers.DY;
import static dev.carom.internal.contacts.Movers.INVERSE_MASS;
import static dev.carom.internal.contacts.Movers.RADIUS;
import static dev.carom.internal.contacts.Movers.SPIN;
import static dev.carom.internal.contacts.Movers.VX;
import static dev.carom.internal.contacts.Movers.VY;

import dev.carom.internal.random.Dice;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;

/** The contacts between balls, in the order of their colours, and the solver's passes over a range of them. */
final class PairContacts {
    /** What every pass reads. The normal points from the first ball to the second. */
    private static final int NORMAL_X = 0;

    private static final int NORMAL_Y = 1;
    private static final int GAP = 2;
    private static final int MASS = 3;
    private static final int PUSH = 4;
    private static final int SHEAR = 5;
    private static final int SMALLER_RADIUS = 6;
    private static final int FRICTION = 7;
    private static final int HOT = 8;

    /** What only the last pass of a substep reads. */
    private static final int APART_X = 0;

    private static final int APART_Y = 1;
    private static final int REACH = 2;
    private static final int BORN_DEPTH = 3;
    private static final int COLD = 4;

    private final Balls balls;
    private final Space space;
    private final Movers movers;
    private final Softness softness;

    /** For each contact, where its two balls begin in the movers' state. */
    int[] ends = {};

    private double[] hot = {};
    private double[] cold = {};

    /** For each contact, the most torque for a unit of push, and the torque's impulse. */
    private double[] rolling = {};

    PairContacts(Balls balls, Space space, Movers movers, Softness softness) {
        this.balls = balls;
        this.space = space;
        this.movers = movers;
        this.softness = softness;
    }

    void makeRoom(int count) {
        if (ends.length >= 2 * count) return;
        int capacity = count + count / 2;
        ends = new int[2 * capacity];
        hot = new double[HOT * capacity];
        cold = new double[COLD * capacity];
        rolling = new double[2 * capacity];
    }

    void prepare(int contact, int first, int second, Memory memory, int record, boolean born) {
        int a = movers.slots[first];
        int b = movers.slots[second];
        ends[2 * contact] = Movers.FIELDS * first;
        ends[2 * contact + 1] = Movers.FIELDS * second;
        double reach = balls.radius.values[a] + balls.radius.values[b];
        double smaller = Softness.smaller(balls.radius.values[a], balls.radius.values[b]);
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        if (dx * dx + dy * dy < 0x1p-80 * reach * reach) {
            // Balls at one point need some way to go.
            long bits = Dice.scramble(Memory.key(balls.id.values[a], balls.id.values[b]));
            dx = ((int) bits | 1) * 0x1p-51 * reach;
            dy = (int) (bits >> 32) * 0x1p-51 * reach;
        }
        double distance = Math.sqrt(dx * dx + dy * dy);
        double bornDepth = Easing.bornDepth(reach - distance, smaller, born, areUnloaded(contact), memory, record);
        // Where all of the depth is born, rounding must leave none to push against.
        double level = bornDepth == reach - distance ? distance : reach - bornDepth;
        int at = HOT * contact;
        double perDistance = 1 / distance;
        hot[at + NORMAL_X] = dx * perDistance;
        hot[at + NORMAL_Y] = dy * perDistance;
        hot[at + GAP] = distance - level;
        movers.noteGap(distance - level, smaller);
        hot[at + MASS] = 1
                / (movers.state[ends[2 * contact] + INVERSE_MASS] + movers.state[ends[2 * contact + 1] + INVERSE_MASS]);
        hot[at + PUSH] = memory.read(record, Memory.NORMAL) * softness.substep;
        hot[at + SHEAR] = memory.read(record, Memory.TANGENT) * softness.substep;
        hot[at + SMALLER_RADIUS] = smaller;
        hot[at + FRICTION] = Rest.friction(balls.friction.get(a), balls.friction.get(b));
        cold[COLD * contact + APART_X] = dx;
        cold[COLD * contact + APART_Y] = dy;
        cold[COLD * contact + REACH] = level;
        cold[COLD * contact + BORN_DEPTH] = bornDepth;
        if (!balls.rollingResistance.isAwake()) return;
        rolling[2 * contact] = smaller * Math.max(balls.rollingResistance.values[a], balls.rollingResistance.values[b]);
        rolling[2 * contact + 1] = memory.read(record, Memory.ROLLING) * softness.substep;
    }

    private boolean areUnloaded(int contact) {
        return movers.isUnloaded(ends[2 * contact]) && movers.isUnloaded(ends[2 * contact + 1]);
    }

    /** Applies the impulses that the last substep ended with. */
    void warmStart(int from, int to) {
        for (int contact = from; contact < to; contact++) {
            int at = HOT * contact;
            apply(
                    ends[2 * contact],
                    ends[2 * contact + 1],
                    hot[at + NORMAL_X],
                    hot[at + NORMAL_Y],
                    hot[at + PUSH],
                    hot[at + SHEAR]);
        }
        if (!balls.rollingResistance.isAwake()) return;
        for (int contact = from; contact < to; contact++) twist(contact, rolling[2 * contact + 1]);
    }

    private void apply(int a, int b, double normalX, double normalY, double push, double shear) {
        double[] state = movers.state;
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
    void push(int from, int to) {
        double[] state = movers.state;
        for (int contact = from; contact < to; contact++) {
            int at = HOT * contact;
            int a = ends[2 * contact];
            int b = ends[2 * contact + 1];
            double normalX = hot[at + NORMAL_X];
            double normalY = hot[at + NORMAL_Y];
            double parting = (state[b + VX] - state[a + VX]) * normalX + (state[b + VY] - state[a + VY]) * normalY;
            double total =
                    softness.pushing(hot[at + PUSH], hot[at + MASS], parting, hot[at + GAP], hot[at + SMALLER_RADIUS]);
            double change = total - hot[at + PUSH];
            hot[at + PUSH] = total;
            double changeA = change * state[a + INVERSE_MASS];
            double changeB = change * state[b + INVERSE_MASS];
            state[a + VX] -= changeA * normalX;
            state[a + VY] -= changeA * normalY;
            state[b + VX] += changeB * normalX;
            state[b + VY] += changeB * normalY;
        }
    }

    /** After the balls have moved: finds the new normals, takes the push's speed back, and applies friction. */
    void relax(int from, int to) {
        for (int contact = from; contact < to; contact++) refresh(contact);
        for (int contact = from; contact < to; contact++) relax(contact);
        if (!balls.rollingResistance.isAwake()) return;
        for (int contact = from; contact < to; contact++) resistRolling(contact);
    }

    private void refresh(int contact) {
        double[] state = movers.state;
        int a = ends[2 * contact];
        int b = ends[2 * contact + 1];
        double dx = cold[COLD * contact + APART_X] + (state[b + DX] - state[a + DX]);
        double dy = cold[COLD * contact + APART_Y] + (state[b + DY] - state[a + DY]);
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance == 0) return;
        double perDistance = 1 / distance;
        hot[HOT * contact + NORMAL_X] = dx * perDistance;
        hot[HOT * contact + NORMAL_Y] = dy * perDistance;
        hot[HOT * contact + GAP] = distance - cold[COLD * contact + REACH];
    }

    private void relax(int contact) {
        double[] state = movers.state;
        int at = HOT * contact;
        int a = ends[2 * contact];
        int b = ends[2 * contact + 1];
        double normalX = hot[at + NORMAL_X];
        double normalY = hot[at + NORMAL_Y];
        double dvx = state[b + VX] - state[a + VX];
        double dvy = state[b + VY] - state[a + VY];
        double push = softness.holding(hot[at + PUSH], hot[at + MASS], dvx * normalX + dvy * normalY, hot[at + GAP]);
        double slip = dvy * normalX - dvx * normalY - (state[a + SPIN] + state[b + SPIN]);
        double shear = Softness.within(hot[at + SHEAR] - hot[at + MASS] * (1.0 / 3) * slip, hot[at + FRICTION] * push);
        apply(a, b, normalX, normalY, push - hot[at + PUSH], shear - hot[at + SHEAR]);
        hot[at + PUSH] = push;
        hot[at + SHEAR] = shear;
    }

    private void resistRolling(int contact) {
        double[] state = movers.state;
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

    private void twist(int contact, double torque) {
        double[] state = movers.state;
        int a = ends[2 * contact];
        int b = ends[2 * contact + 1];
        state[a + SPIN] -= 2 * state[a + INVERSE_MASS] * torque / state[a + RADIUS];
        state[b + SPIN] += 2 * state[b + INVERSE_MASS] * torque / state[b + RADIUS];
    }

    /** Nudges two balls that were born overlapping some way apart. */
    void ease(int contact) {
        double step =
                Easing.step(bornDepthLeft(contact), hot[HOT * contact + SMALLER_RADIUS]) * hot[HOT * contact + MASS];
        for (int end = 0; end < 2; end++) {
            int at = ends[2 * contact + end];
            double move = (2 * end - 1) * step * movers.state[at + INVERSE_MASS];
            Easing.nudge(
                    movers,
                    at / Movers.FIELDS,
                    move * hot[HOT * contact + NORMAL_X],
                    move * hot[HOT * contact + NORMAL_Y]);
        }
    }

    private double bornDepthLeft(int contact) {
        int a = 2 * (ends[2 * contact] / Movers.FIELDS);
        int b = 2 * (ends[2 * contact + 1] / Movers.FIELDS);
        return cold[COLD * contact + BORN_DEPTH]
                - (movers.nudge[b] - movers.nudge[a]) * hot[HOT * contact + NORMAL_X]
                - (movers.nudge[b + 1] - movers.nudge[a + 1]) * hot[HOT * contact + NORMAL_Y];
    }

    void remember(int contact, Memory last, int lastRecord, Memory memory, int record, boolean anyBorn) {
        int at = HOT * contact;
        memory.write(
                record,
                softness.load(hot[at + PUSH], last, lastRecord, Memory.NORMAL),
                softness.load(hot[at + SHEAR], last, lastRecord, Memory.TANGENT),
                balls.rollingResistance.isAwake()
                        ? softness.load(rolling[2 * contact + 1], last, lastRecord, Memory.ROLLING)
                        : 0,
                anyBorn
                        ? Easing.carried(
                                cold[COLD * contact + BORN_DEPTH],
                                bornDepthLeft(contact),
                                hot[at + SMALLER_RADIUS],
                                areUnloaded(contact))
                        : 0);
    }
}
