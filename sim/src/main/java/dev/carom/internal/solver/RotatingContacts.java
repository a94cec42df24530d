package dev.carom.internal.solver;

import static dev.carom.internal.solver.PairConstraints.BIAS;
import static dev.carom.internal.solver.PairConstraints.GAP;
import static dev.carom.internal.solver.PairConstraints.NORMAL_IMPULSE;
import static dev.carom.internal.solver.PairConstraints.NORMAL_X;
import static dev.carom.internal.solver.PairConstraints.NORMAL_Y;
import static dev.carom.internal.solver.PairConstraints.TANGENT_IMPULSE;
import static dev.carom.internal.solver.PairConstraints.at;
import static dev.carom.internal.solver.SolverBodies.DX;
import static dev.carom.internal.solver.SolverBodies.DY;

import dev.carom.internal.util.Scratch;

/**
 * The contacts whose balls go round each other, and so need a new normal and gap after each substep: with the old
 * normal, a moon would not keep rolling. The others keep theirs through the step.
 */
final class RotatingContacts {
    /** In radians a step. A normal that is kept drags with about half of that share of its load. */
    static final double SLOWEST_IN_CROWD = 0.005;

    static final double SLOWEST = 1e-5;

    private static final int APART_X = 0;
    private static final int APART_Y = 1;
    private static final int DISTANCE = 2;
    private static final int FIRST_GAP = 3;
    private static final int RADIUS = 4;
    private static final int FIELDS = 5;

    private final SolverBodies bodies;
    private final PairConstraints pairs;
    private final SoftContact soft;

    /** Those of each part are packed at the start of its range, and end here. */
    final int[] partEnds;

    int[] contacts = {};
    private double[] starts = {};

    RotatingContacts(SolverBodies bodies, PairConstraints pairs, SoftContact soft) {
        this.soft = soft;
        this.bodies = bodies;
        this.pairs = pairs;
        partEnds = new int[pairs.partEnds.length];
    }

    void makeRoom(int capacity) {
        contacts = Scratch.fit(contacts, capacity);
        starts = Scratch.fit(starts, FIELDS * capacity);
    }

    /** For the contact that has been listed at a place. */
    void begin(int place) {
        int contact = contacts[place];
        int a = pairs.ends[2 * contact];
        int b = pairs.ends[2 * contact + 1];
        double distance = pairs.fields[at(contact) + GAP] + (bodies.radius(a) + bodies.radius(b));
        double apartX = pairs.fields[at(contact) + NORMAL_X] * distance;
        double apartY = pairs.fields[at(contact) + NORMAL_Y] * distance;
        starts[FIELDS * place + APART_X] = apartX;
        starts[FIELDS * place + APART_Y] = apartY;
        starts[FIELDS * place + DISTANCE] = Math.sqrt(apartX * apartX + apartY * apartY);
        starts[FIELDS * place + FIRST_GAP] = pairs.fields[at(contact) + GAP];
        starts[FIELDS * place + RADIUS] = bodies.smallerRadius(a, b);
        pairs.fields[at(contact) + BIAS] = soft.bias(pairs.fields[at(contact) + GAP], bodies.smallerRadius(a, b));
    }

    void refresh(int part, int from) {
        for (int place = from; place < partEnds[part]; place++) refresh(contacts[place], starts, FIELDS * place);
    }

    private void refresh(int contact, double[] start, int at) {
        double[] moves = bodies.moves;
        int a = pairs.ends[2 * contact];
        int b = pairs.ends[2 * contact + 1];
        double movedX = moves[b + DX] - moves[a + DX];
        double movedY = moves[b + DY] - moves[a + DY];
        double dx = start[at + APART_X] + movedX;
        double dy = start[at + APART_Y] + movedY;
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance == 0) return;
        double perDistance = 1 / distance;
        double normalX = dx * perDistance;
        double normalY = dy * perDistance;
        double turnX = normalX - pairs.fields[at(contact) + NORMAL_X];
        double turnY = normalY - pairs.fields[at(contact) + NORMAL_Y];
        double normalImpulse = pairs.fields[at(contact) + NORMAL_IMPULSE];
        double tangentImpulse = pairs.fields[at(contact) + TANGENT_IMPULSE];
        bodies.redirect(
                a, b, normalImpulse * turnX - tangentImpulse * turnY, normalImpulse * turnY + tangentImpulse * turnX);
        pairs.fields[at(contact) + NORMAL_X] = normalX;
        pairs.fields[at(contact) + NORMAL_Y] = normalY;
        double gap = start[at + FIRST_GAP] + (distance - start[at + DISTANCE]);
        pairs.fields[at(contact) + BIAS] = soft.bias(gap, start[at + RADIUS]);
    }
}
