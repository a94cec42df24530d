package dev.carom.internal.solver;

import static dev.carom.internal.solver.PairConstraints.MASS;
import static dev.carom.internal.solver.PairConstraints.NORMAL_X;
import static dev.carom.internal.solver.PairConstraints.NORMAL_Y;
import static dev.carom.internal.solver.PairConstraints.at;

import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.util.Scratch;

/** The {@link Depenetration} of contacts between balls, in a step in which anything has an initial overlap. */
public final class PairDepenetration {
    private final SolverBodies bodies;
    private final PairConstraints pairs;
    private double[] depths = {};
    private boolean[] initial = {};

    PairDepenetration(SolverBodies bodies, PairConstraints pairs) {
        this.bodies = bodies;
        this.pairs = pairs;
    }

    void makeRoom(int capacity) {
        depths = Scratch.fit(depths, capacity);
        initial = Scratch.fit(initial, capacity);
    }

    /** Returns how much of the depth the springs must not push against. */
    double prepare(int contact, double depth, double radius, boolean isInitial, ImpulseTable table, int record) {
        initial[contact] = isInitial;
        depths[contact] = Depenetration.initialDepth(depth, radius, isInitial, areUnloaded(contact), table, record);
        return depths[contact];
    }

    private boolean areUnloaded(int contact) {
        return bodies.isUnloaded(pairs.ends[2 * contact]) && bodies.isUnloaded(pairs.ends[2 * contact + 1]);
    }

    /** Moves balls some way apart. */
    public void depenetrate(int part, int from) {
        for (int contact = from; contact < pairs.partEnds[part]; contact++) {
            if (initial[contact]) depenetrate(contact);
        }
    }

    private void depenetrate(int contact) {
        double step =
                Depenetration.step(depthLeft(contact), pairs.smallerRadius(contact)) * pairs.fields[at(contact) + MASS];
        for (int end = 0; end < 2; end++) {
            int at = pairs.ends[2 * contact + end];
            double move = (2 * end - 1) * step * bodies.state[at + SolverBodies.INVERSE_MASS];
            Depenetration.correct(
                    bodies,
                    at / SolverBodies.FIELDS,
                    move * pairs.fields[at(contact) + NORMAL_X],
                    move * pairs.fields[at(contact) + NORMAL_Y]);
        }
    }

    private double depthLeft(int contact) {
        int a = 2 * (pairs.ends[2 * contact] / SolverBodies.FIELDS);
        int b = 2 * (pairs.ends[2 * contact + 1] / SolverBodies.FIELDS);
        return depths[contact]
                - (bodies.correction[b] - bodies.correction[a]) * pairs.fields[at(contact) + NORMAL_X]
                - (bodies.correction[b + 1] - bodies.correction[a + 1]) * pairs.fields[at(contact) + NORMAL_Y];
    }

    /** After the last correction, turns the depths into those to carry into the next step. */
    public void finish(int part, int from) {
        for (int contact = from; contact < pairs.partEnds[part]; contact++) {
            double radius = pairs.smallerRadius(contact);
            depths[contact] = Depenetration.carried(depths[contact], depthLeft(contact), radius, areUnloaded(contact));
        }
    }

    double depth(int contact) {
        return depths[contact];
    }
}
