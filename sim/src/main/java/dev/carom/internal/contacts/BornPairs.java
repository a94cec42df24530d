package dev.carom.internal.contacts;

import static dev.carom.internal.contacts.PairContacts.HOT;
import static dev.carom.internal.contacts.PairContacts.MASS;
import static dev.carom.internal.contacts.PairContacts.NORMAL_X;
import static dev.carom.internal.contacts.PairContacts.NORMAL_Y;
import static dev.carom.internal.contacts.PairContacts.SMALLER_RADIUS;
import static dev.carom.internal.contacts.PairContacts.WARM;

/** The {@link Easing} of contacts between balls, in a step in which anything was born overlapping. */
final class BornPairs {
    private final Movers movers;
    private final PairContacts pairs;
    private double[] depths = {};
    private boolean[] born = {};

    BornPairs(Movers movers, PairContacts pairs) {
        this.movers = movers;
        this.pairs = pairs;
    }

    void makeRoom(int capacity) {
        if (depths.length >= capacity) return;
        depths = new double[capacity];
        born = new boolean[capacity];
    }

    /** Returns how much of the depth the springs must not push against. */
    double prepare(int contact, double depth, double radius, boolean wasBorn, Memory memory, int record) {
        born[contact] = wasBorn;
        depths[contact] = Easing.bornDepth(depth, radius, wasBorn, areUnloaded(contact), memory, record);
        return depths[contact];
    }

    private boolean areUnloaded(int contact) {
        return movers.isUnloaded(pairs.ends[2 * contact]) && movers.isUnloaded(pairs.ends[2 * contact + 1]);
    }

    /** Nudges balls some way apart. */
    void ease(int part, int from) {
        for (int contact = from; contact < pairs.partEnds[part]; contact++) {
            if (born[contact]) ease(contact);
        }
    }

    private void ease(int contact) {
        double[] hot = pairs.hot;
        double step = Easing.step(depthLeft(contact), pairs.warm[WARM * contact + SMALLER_RADIUS])
                * hot[HOT * contact + MASS];
        for (int end = 0; end < 2; end++) {
            int at = pairs.ends[2 * contact + end];
            double move = (2 * end - 1) * step * movers.state[at + Movers.INVERSE_MASS];
            Easing.nudge(
                    movers,
                    at / Movers.FIELDS,
                    move * hot[HOT * contact + NORMAL_X],
                    move * hot[HOT * contact + NORMAL_Y]);
        }
    }

    private double depthLeft(int contact) {
        int a = 2 * (pairs.ends[2 * contact] / Movers.FIELDS);
        int b = 2 * (pairs.ends[2 * contact + 1] / Movers.FIELDS);
        return depths[contact]
                - (movers.nudge[b] - movers.nudge[a]) * pairs.hot[HOT * contact + NORMAL_X]
                - (movers.nudge[b + 1] - movers.nudge[a + 1]) * pairs.hot[HOT * contact + NORMAL_Y];
    }

    /** After the last nudge, turns the depths into those to carry into the next step. */
    void finish(int part, int from) {
        for (int contact = from; contact < pairs.partEnds[part]; contact++) {
            double radius = pairs.warm[WARM * contact + SMALLER_RADIUS];
            depths[contact] = Easing.carried(depths[contact], depthLeft(contact), radius, areUnloaded(contact));
        }
    }

    double depth(int contact) {
        return depths[contact];
    }
}
