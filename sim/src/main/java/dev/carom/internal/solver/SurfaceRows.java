package dev.carom.internal.solver;

import static dev.carom.internal.solver.SolverBodies.SPIN;
import static dev.carom.internal.solver.SolverBodies.VX;
import static dev.carom.internal.solver.SolverBodies.VY;

import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.SurfaceImpulseTable;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;

/** {@link SurfaceConstraint}s as rows of one array, so that a pass reads memory in order, and what passes do to one. */
final class SurfaceRows {
    /** Slower than this, in radii a substep, a ball is at rest on its surface. */
    private static final double STILL = 1e-5;

    /** In sizes a substep: an impulse that changes a speed by less is no reason for another pass. */
    private static final double AGREED = 1e-7;

    /** The fields of a {@link SurfaceConstraint.Side}, and where those of each begin. */
    private static final int INVERSE_MASS_X = 0;

    private static final int INVERSE_MASS_Y = 1;
    private static final int INVERSE_INERTIA = 2;
    private static final int NORMAL_LEVER = 3;
    private static final int TANGENT_LEVER = 4;
    private static final int FIRST = 0;
    private static final int SECOND = 5;

    private static final int NORMAL_X = 10;
    private static final int NORMAL_Y = 11;
    private static final int NORMAL_MASS = 12;
    private static final int NORMAL_IMPULSE = 13;

    /** The speed at which the gap may close in the passes at hand, and that of a curve's chord. */
    private static final int BIAS = 14;

    private static final int LIFT = 15;
    private static final int SIZE = 16;
    private static final int TANGENT_MASS = 17;
    private static final int TANGENT_IMPULSE = 18;

    /** The slip that a unit impulse along the normal gives. */
    private static final int COUPLING = 19;

    private static final int FRICTION = 20;
    private static final int SURFACE_SPEED = 21;

    /** What is left when the moves along the normal are taken off. */
    private static final int GAP = 22;

    private static final int ROLLING_LIMIT = 23;
    private static final int ROLLING_IMPULSE = 24;

    /** All that the second side has taken in this step. */
    private static final int GIVEN_X = 25;

    private static final int GIVEN_Y = 26;
    private static final int FIELDS = 27;

    private final SolverBodies bodies;
    private final SoftContact soft;
    private double[] fields = {};

    /** For each row, where its two sides begin in the bodies' state. */
    private int[] ends = {};

    SurfaceRows(SolverBodies bodies, SoftContact soft) {
        this.bodies = bodies;
        this.soft = soft;
    }

    void makeRoom(int rows) {
        fields = Scratch.fit(fields, FIELDS * rows);
        ends = Scratch.fit(ends, 2 * rows);
    }

    /** Starts a row from the loads of the last step. */
    void set(int row, SurfaceConstraint contact, ImpulseTable last) {
        int at = FIELDS * row;
        double x = contact.normalX;
        double y = contact.normalY;
        SurfaceConstraint.Side first = contact.first;
        SurfaceConstraint.Side second = contact.second;
        ends[2 * row] = first.at;
        ends[2 * row + 1] = second.at;
        setGeometry(at, contact);
        fields[at + NORMAL_MASS] = SurfaceConstraint.inverse(
                first.inverseMassAt(x, y, first.normalLever) + second.inverseMassAt(x, y, second.normalLever));
        fields[at + TANGENT_MASS] = SurfaceConstraint.inverse(
                first.inverseMassAt(y, x, first.tangentLever) + second.inverseMassAt(y, x, second.tangentLever));
        double tangentImpulse = last.read(contact.record, ImpulseTable.TANGENT) * soft.substep;
        fields[at + NORMAL_IMPULSE] = last.read(contact.record, ImpulseTable.NORMAL) * soft.substep;
        fields[at + TANGENT_IMPULSE] = pressesDown(contact, tangentImpulse) ? 0 : tangentImpulse;
        fields[at + ROLLING_IMPULSE] = last.read(contact.record, ImpulseTable.ROLLING) * soft.substep;
        boolean initial = contact.kind == ContactClassifier.INITIAL_OVERLAP;
        contact.initialDepth = Depenetration.initialDepth(
                -contact.gap, contact.size, initial, bodies.isUnloaded(second.at), last, contact.record);
        bodies.noteGap(contact.gap + contact.initialDepth, contact.size);
        fields[at + GAP] = contact.gap + contact.initialDepth;
        fields[at + LIFT] = 0;
        fields[at + SIZE] = contact.size;
        fields[at + FRICTION] = contact.friction;
        fields[at + SURFACE_SPEED] = contact.surfaceSpeed;
        fields[at + ROLLING_LIMIT] = contact.rollingLimit;
        fields[at + GIVEN_X] = 0;
        fields[at + GIVEN_Y] = 0;
    }

    private void setGeometry(int at, SurfaceConstraint contact) {
        fields[at + NORMAL_X] = contact.normalX;
        fields[at + NORMAL_Y] = contact.normalY;
        fields[at + COUPLING] = setSide(at + FIRST, contact.first, contact.normalX, contact.normalY)
                + setSide(at + SECOND, contact.second, contact.normalX, contact.normalY);
    }

    /** Returns its part of the coupling. */
    private double setSide(int at, SurfaceConstraint.Side side, double normalX, double normalY) {
        fields[at + INVERSE_MASS_X] = side.inverseMassX;
        fields[at + INVERSE_MASS_Y] = side.inverseMassY;
        fields[at + INVERSE_INERTIA] = side.inverseInertia;
        fields[at + NORMAL_LEVER] = side.normalLever;
        fields[at + TANGENT_LEVER] = side.tangentLever;
        return (side.inverseMassY - side.inverseMassX) * normalX * normalY
                + side.inverseInertia * side.normalLever * side.tangentLever;
    }

    /**
     * Whether a fixed surface's friction adds to the weight of a ball that still moves. That is not warm-started, so it
     * only slows the ball. Otherwise it would lock in the overlaps that a landing leaves, as a stress.
     */
    private boolean pressesDown(SurfaceConstraint contact, double tangentImpulse) {
        int body = contact.second.at / SolverBodies.FIELDS;
        if (contact.first.at != 0 || body < bodies.firstBall || contact.surfaceSpeed != 0) return false;
        double weight =
                bodies.acceleration[2 * body + 1] * contact.normalX - bodies.acceleration[2 * body] * contact.normalY;
        double speed =
                bodies.velocityBefore(body, VY) * contact.normalX - bodies.velocityBefore(body, VX) * contact.normalY;
        return tangentImpulse * weight > 0 && Math.abs(speed) * soft.substep > STILL * contact.size;
    }

    void warmStart(int row) {
        apply(row, fields[FIELDS * row + NORMAL_IMPULSE], fields[FIELDS * row + TANGENT_IMPULSE]);
        applyRollingImpulse(row, fields[FIELDS * row + ROLLING_IMPULSE]);
    }

    /** On a curve, turns the contact to where it now is, and with it the impulses that have been carried. */
    void followCurve(int row, SurfaceConstraint contact) {
        int at = FIELDS * row;
        CurvedSurface curve = contact.curve;
        double rim = contact.rim();
        boolean onCurve = curve.follow(bodies, contact.first.at, contact.second.at, soft.substep);
        fields[at + LIFT] = curve.lift;
        if (!onCurve) return;
        apply(row, -fields[at + NORMAL_IMPULSE], -fields[at + TANGENT_IMPULSE]);
        contact.turnWithCurve(rim);
        setGeometry(at, contact);
        apply(row, fields[at + NORMAL_IMPULSE], fields[at + TANGENT_IMPULSE]);
        fields[at + GAP] += contact.gap + contact.initialDepth + curve.opened - gapNow(row);
    }

    /** The work that its impulse does to keep it on a curve's chord. */
    double workOfCurve(int row) {
        return fields[FIELDS * row + NORMAL_IMPULSE] * fields[FIELDS * row + LIFT];
    }

    /** Ends a substep. The factor is that by which a {@link LineSearch} has scaled the bodies' velocities. */
    void finish(int row, double factor) {
        int at = FIELDS * row;
        double normal = fields[at + NORMAL_IMPULSE] * factor;
        double tangent = fields[at + TANGENT_IMPULSE] * factor;
        fields[at + NORMAL_IMPULSE] = normal;
        fields[at + TANGENT_IMPULSE] = tangent;
        fields[at + ROLLING_IMPULSE] *= factor;
        fields[at + GIVEN_X] += normal * fields[at + NORMAL_X] - tangent * fields[at + NORMAL_Y];
        fields[at + GIVEN_Y] += normal * fields[at + NORMAL_Y] + tangent * fields[at + NORMAL_X];
    }

    /** Before the passes that push, or those that relax. Nothing moves during them. */
    void aim(int row, boolean pushes) {
        double gap = gapNow(row);
        fields[FIELDS * row + BIAS] =
                soft.bias(pushes ? gap : Branchless.atLeastZero(gap), fields[FIELDS * row + SIZE]);
    }

    /** Returns one if the change was worth another pass, and else zero. */
    int push(int row) {
        int at = FIELDS * row;
        double old = fields[at + NORMAL_IMPULSE];
        double impulse = soft.softImpulse(old, fields[at + NORMAL_MASS], partingSpeed(row), fields[at + BIAS]);
        fields[at + NORMAL_IMPULSE] = impulse;
        apply(row, impulse - old, 0);
        return matters(at, impulse - old);
    }

    /** The same. */
    int relax(int row) {
        int at = FIELDS * row;
        double old = fields[at + NORMAL_IMPULSE];
        double oldTangent = fields[at + TANGENT_IMPULSE];
        double impulse =
                Branchless.atLeastZero(old - fields[at + NORMAL_MASS] * (partingSpeed(row) + fields[at + BIAS]));
        double slip = slip(row) + fields[at + COUPLING] * (impulse - old);
        double tangent =
                Branchless.clamp(oldTangent - fields[at + TANGENT_MASS] * slip, fields[at + FRICTION] * impulse);
        fields[at + NORMAL_IMPULSE] = impulse;
        fields[at + TANGENT_IMPULSE] = tangent;
        apply(row, impulse - old, tangent - oldTangent);
        return matters(at, impulse - old);
    }

    private int matters(int at, double change) {
        return Branchless.signBit(
                AGREED * fields[at + NORMAL_MASS] * fields[at + SIZE] - Math.abs(change) * soft.substep);
    }

    void resistRolling(int row) {
        int at = FIELDS * row;
        double old = fields[at + ROLLING_IMPULSE];
        if (fields[at + ROLLING_LIMIT] == 0 && old == 0) return;
        double size = fields[at + SIZE];
        double rolling = bodies.state[ends[2 * row + 1] + SPIN] / size - bodies.state[ends[2 * row] + SPIN];
        double inverseMass =
                fields[at + SECOND + INVERSE_INERTIA] / (size * size) + fields[at + FIRST + INVERSE_INERTIA];
        fields[at + ROLLING_IMPULSE] = Branchless.clamp(
                old - rolling * SurfaceConstraint.inverse(inverseMass),
                fields[at + ROLLING_LIMIT] * fields[at + NORMAL_IMPULSE]);
        applyRollingImpulse(row, fields[at + ROLLING_IMPULSE] - old);
    }

    private double partingSpeed(int row) {
        int at = FIELDS * row;
        return relativeSpeed(row, fields[at + NORMAL_X], fields[at + NORMAL_Y], NORMAL_LEVER) - fields[at + LIFT];
    }

    private double slip(int row) {
        int at = FIELDS * row;
        return relativeSpeed(row, -fields[at + NORMAL_Y], fields[at + NORMAL_X], TANGENT_LEVER)
                - fields[at + SURFACE_SPEED];
    }

    /** Of the second side against the first, in a direction for which that field has their levers. */
    private double relativeSpeed(int row, double x, double y, int lever) {
        return along(bodies.state, ends[2 * row + 1], x, y, fields[FIELDS * row + SECOND + lever])
                - along(bodies.state, ends[2 * row], x, y, fields[FIELDS * row + FIRST + lever]);
    }

    private double gapNow(int row) {
        int at = FIELDS * row;
        double x = fields[at + NORMAL_X];
        double y = fields[at + NORMAL_Y];
        return fields[at + GAP]
                + along(bodies.moves, ends[2 * row + 1], x, y, fields[at + SECOND + NORMAL_LEVER])
                - along(bodies.moves, ends[2 * row], x, y, fields[at + FIRST + NORMAL_LEVER]);
    }

    /** For the velocity or the move that begins at a place. */
    private static double along(double[] motions, int at, double x, double y, double lever) {
        return motions[at + VX] * x + motions[at + VY] * y + motions[at + SPIN] * lever;
    }

    private void apply(int row, double normal, double tangent) {
        int at = FIELDS * row;
        double x = normal * fields[at + NORMAL_X] - tangent * fields[at + NORMAL_Y];
        double y = normal * fields[at + NORMAL_Y] + tangent * fields[at + NORMAL_X];
        give(ends[2 * row + 1], at + SECOND, x, y, torque(at + SECOND, normal, tangent));
        if (firstYields(row)) give(ends[2 * row], at + FIRST, -x, -y, -torque(at + FIRST, normal, tangent));
    }

    private double torque(int side, double normal, double tangent) {
        return normal * fields[side + NORMAL_LEVER] + tangent * fields[side + TANGENT_LEVER];
    }

    /** All threads may be at a side that does not, so it is never written. */
    private boolean firstYields(int row) {
        return bodies.isFree(ends[2 * row]);
    }

    private void applyRollingImpulse(int row, double torque) {
        if (firstYields(row)) give(ends[2 * row], FIELDS * row + FIRST, 0, 0, -torque);
        give(ends[2 * row + 1], FIELDS * row + SECOND, 0, 0, torque / fields[FIELDS * row + SIZE]);
    }

    private void give(int body, int side, double impulseX, double impulseY, double torque) {
        double[] state = bodies.state;
        double vx = state[body + VX] + fields[side + INVERSE_MASS_X] * impulseX;
        double vy = state[body + VY] + fields[side + INVERSE_MASS_Y] * impulseY;
        state[body + SPIN] += fields[side + INVERSE_INERTIA] * torque;
        state[body + VX] = vx;
        state[body + VY] = vy;
    }

    void report(int row, SurfaceConstraint contact, ImpulseLog impulses) {
        impulses.add(contact.first.surface, -fields[FIELDS * row + GIVEN_X], -fields[FIELDS * row + GIVEN_Y]);
        impulses.add(contact.second.surface, fields[FIELDS * row + GIVEN_X], fields[FIELDS * row + GIVEN_Y]);
    }

    void storeImpulses(int row, SurfaceConstraint contact, ImpulseTable last, SurfaceImpulseTable table) {
        int at = FIELDS * row;
        table.write(
                table.add(contact.key),
                soft.load(fields[at + NORMAL_IMPULSE], last, contact.record, ImpulseTable.NORMAL),
                soft.load(fields[at + TANGENT_IMPULSE], last, contact.record, ImpulseTable.TANGENT),
                soft.load(fields[at + ROLLING_IMPULSE], last, contact.record, ImpulseTable.ROLLING),
                contact.carriedDepth(bodies));
    }
}
