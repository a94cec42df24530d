package dev.carom.internal.solver;

import static dev.carom.internal.solver.SolverBodies.DX;
import static dev.carom.internal.solver.SolverBodies.SPIN;
import static dev.carom.internal.solver.SolverBodies.TURN;
import static dev.carom.internal.solver.SolverBodies.VX;
import static dev.carom.internal.solver.SolverBodies.VY;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.contacts.SurfaceImpulseTable;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.util.Branchless;

/** One point at which a wall or a shape (the first side) meets a ball or a free shape (the second). */
public final class SurfaceConstraint {
    /** Slower than this, in radii a substep, a ball is at rest on its surface. */
    private static final double STILL = 1e-5;

    /** One of the two things in contact, as the solver needs it. */
    private static final class Side {
        /** Which wall or shape it is, as {@link ImpulseLog} numbers them. */
        int surface;

        int at;
        double inverseMassX;
        double inverseMassY;
        double inverseInertia;

        /** The torque of a unit push along the normal, and along the tangent. */
        double normalLever;

        double tangentLever;

        double inverseMassAt(double x, double y, double lever) {
            return inverseMassX * x * x + inverseMassY * y * y + inverseInertia * lever * lever;
        }

        double coupling(double x, double y) {
            return (inverseMassY - inverseMassX) * x * y + inverseInertia * normalLever * tangentLever;
        }

        double along(double[] state, int linear, int rolling, double x, double y, double lever) {
            return state[at + linear] * x + state[at + linear + 1] * y + state[at + rolling] * lever;
        }

        void applyImpulse(double[] state, double impulseX, double impulseY, double torque) {
            state[at + VX] += inverseMassX * impulseX;
            state[at + VY] += inverseMassY * impulseY;
            state[at + SPIN] += inverseInertia * torque;
        }
    }

    private final Side first = new Side();
    private final Side second = new Side();

    long key;
    public int record;
    public int kind;

    /** From the first side to the second. */
    public double normalX;

    public double normalY;
    double gap;
    public double friction;

    /** At which the first side's surface slides along the tangent. */
    double surfaceSpeed;

    /** Between shapes, what a radius is to a ball: the length against which a sag counts. */
    double depthScale;

    final CurvedSurface curve = new CurvedSurface();

    /** What a curve adds to the gap that a flat surface would have. */
    private double bend;

    @SuppressWarnings("NullAway.Init") // It is set when the contact is prepared.
    private SoftContact soft;

    private double size;
    private double rollingLimit;
    private double initialDepth;

    private double normalMass;
    private double tangentMass;

    /** The slip that a unit impulse along the normal gives. */
    private double coupling;

    /** The speed at which the gap may close in the passes at hand. */
    private double bias;

    double normalImpulse;
    private double tangentImpulse;
    private double rollingImpulse;

    /** All that the second side has taken in this step. */
    private double givenX;

    private double givenY;

    /** Starts a contact with the ground. */
    public SurfaceConstraint begin(long newKey, double newNormalX, double newNormalY, double newGap) {
        key = newKey;
        normalX = newNormalX;
        normalY = newNormalY;
        gap = newGap;
        kind = ContactClassifier.LASTING;

        curve.curvature = 0;
        curve.lift = 0;
        bend = 0;
        rollingLimit = 0;
        set(first, 0, 0, 0, 0, 0, 0);
        // Unless a shape takes its place, the first side is the wall that faces this way.
        first.surface = normalX > 0 ? 0 : normalX < 0 ? 1 : normalY > 0 ? 2 : 3;
        second.surface = ImpulseLog.NO_SURFACE;
        return this;
    }

    public void setFirst(Body body, double armX, double armY) {
        first.surface = ImpulseLog.FIRST_SHAPE + body.id;
        set(first, body.solverIndex, body.inverseMassX, body.inverseMassY, body.inverseInertia, armX, armY);
    }

    void setSecond(Body body, double armX, double armY, double pairSize) {
        second.surface = ImpulseLog.FIRST_SHAPE + body.id;
        set(second, body.solverIndex, body.inverseMassX, body.inverseMassY, body.inverseInertia, armX, armY);
        size = pairSize;
    }

    /** A ball's spin is the speed of its rim, so its arm counts as one long. */
    void setSecond(SolverBodies bodies, int body, double rollingResistance) {
        double inverseMass = bodies.state[SolverBodies.FIELDS * body + SolverBodies.INVERSE_MASS];
        set(
                second,
                body,
                inverseMass,
                inverseMass,
                bodies.inverseRimMass(SolverBodies.FIELDS * body),
                -normalX,
                -normalY);
        size = bodies.state[SolverBodies.FIELDS * body + SolverBodies.RADIUS];
        rollingLimit = rollingResistance * size;
    }

    private void set(
            Side side,
            int body,
            double inverseMassX,
            double inverseMassY,
            double inverseInertia,
            double armX,
            double armY) {
        side.at = SolverBodies.FIELDS * body;
        side.inverseMassX = inverseMassX;
        side.inverseMassY = inverseMassY;
        side.inverseInertia = inverseInertia;
        side.normalLever = armX * normalY - armY * normalX;
        side.tangentLever = armX * normalX + armY * normalY;
    }

    public void prepare(ImpulseTable table, SolverBodies bodies, SoftContact spring) {
        soft = spring;
        normalMass = inverse(first.inverseMassAt(normalX, normalY, first.normalLever)
                + second.inverseMassAt(normalX, normalY, second.normalLever));
        tangentMass = inverse(first.inverseMassAt(normalY, normalX, first.tangentLever)
                + second.inverseMassAt(normalY, normalX, second.tangentLever));
        findCoupling();
        normalImpulse = table.read(record, ImpulseTable.NORMAL) * soft.substep;
        tangentImpulse = table.read(record, ImpulseTable.TANGENT) * soft.substep;
        rollingImpulse = table.read(record, ImpulseTable.ROLLING) * soft.substep;
        if (pressesDown(bodies)) tangentImpulse = 0;
        initialDepth = Depenetration.initialDepth(
                -gap, size, kind == ContactClassifier.INITIAL_OVERLAP, bodies.isUnloaded(second.at), table, record);
        bodies.noteGap(gap + initialDepth, size);

        givenX = 0;
        givenY = 0;
    }

    private void findCoupling() {
        coupling = first.coupling(normalX, normalY) + second.coupling(normalX, normalY);
    }

    /**
     * Whether a fixed surface's friction adds to the weight of a ball that still moves. That is not warm-started, so it
     * only slows the ball. Otherwise it would lock in the overlaps that a landing leaves, as a stress.
     */
    private boolean pressesDown(SolverBodies bodies) {
        int body = second.at / SolverBodies.FIELDS;
        if (first.at != 0 || body < bodies.firstBall || surfaceSpeed != 0) return false;
        double weight = bodies.acceleration[2 * body + 1] * normalX - bodies.acceleration[2 * body] * normalY;
        double speed = bodies.velocityBefore(body, VY) * normalX - bodies.velocityBefore(body, VX) * normalY;
        return tangentImpulse * weight > 0 && Math.abs(speed) * soft.substep > STILL * size;
    }

    /** The effective mass of a side along the normal; zero for one that nothing moves. */
    double firstMass() {
        return inverse(first.inverseMassAt(normalX, normalY, first.normalLever));
    }

    double secondMass() {
        return inverse(second.inverseMassAt(normalX, normalY, second.normalLever));
    }

    /** Whether a normal impulse gives a speed of more than this, in sizes for each unit of time. */
    boolean givesMore(double impulse, double rate) {
        return Math.abs(impulse) > rate * normalMass * size;
    }

    /** As {@link Body#solverIndex} numbers them: zero for a wall or a still shape. */
    public int firstBody() {
        return first.at / SolverBodies.FIELDS;
    }

    /** The same for the second side, if that is a shape; and else zero. */
    public int secondShape() {
        return second.surface == ImpulseLog.NO_SURFACE ? 0 : second.at / SolverBodies.FIELDS;
    }

    /** After the commit, moves its loads from the record of its place to the frozen contacts. */
    public void freeze(ContactCache cache, int place) {
        int frozen = cache.frozenSurfaces.freeze(cache.surfaces, place, normalX, normalY);
        cache.frozenSurfaces.table.write(frozen, FrozenTable.GIVER, first.surface);
        cache.frozenSurfaces.table.write(frozen, FrozenTable.TAKER, second.surface);
    }

    boolean movesBothSides() {
        return firstMass() > 0 && secondMass() > 0;
    }

    /** A piston's ends lie against walls that it cannot move towards. */
    private static double inverse(double inverseMass) {
        return inverseMass > 0 ? 1 / inverseMass : 0;
    }

    void warmStart(double[] state) {
        apply(state, normalImpulse, tangentImpulse);
        applyRollingImpulse(state, rollingImpulse);
    }

    /** Counts the impulses that a substep has ended with. */
    void countImpulses() {
        givenX += normalImpulse * normalX - tangentImpulse * normalY;
        givenY += normalImpulse * normalY + tangentImpulse * normalX;
    }

    /** On a curve, turns the contact to where it now is, and with it the impulses that have been carried. */
    void followCurve(double[] state) {
        if (curve.curvature == 0) return;
        double rim = curve.pointX * normalX + curve.pointY * normalY - second.tangentLever;
        if (!curve.follow(state, first.at, second.at, soft.substep)) return;
        apply(state, -normalImpulse, -tangentImpulse);
        first.tangentLever += curve.armX * (curve.normalX - normalX) + curve.armY * (curve.normalY - normalY);
        normalX = curve.normalX;
        normalY = curve.normalY;
        first.normalLever = curve.armX * normalY - curve.armY * normalX;
        second.normalLever = curve.pointX * normalY - curve.pointY * normalX;
        second.tangentLever = curve.pointX * normalX + curve.pointY * normalY - rim;
        findCoupling();
        apply(state, normalImpulse, tangentImpulse);
        bend += gap + initialDepth + curve.opened - gapNow(state);
    }

    /** The work that its impulse does to keep it on a curve's chord. */
    double workOfCurve() {
        return normalImpulse * curve.lift;
    }

    /** For impulses that a {@link LineSearch} has scaled in the bodies' velocities. */
    void scaleImpulses(double factor) {
        normalImpulse *= factor;
        tangentImpulse *= factor;
        rollingImpulse *= factor;
    }

    /** Before the passes that push, or those that relax. Nothing moves during them. */
    void aim(double[] state, boolean pushes) {
        bias = soft.bias(pushes ? gapNow(state) : Branchless.atLeastZero(gapNow(state)), size);
    }

    void push(double[] state) {
        double newImpulse = soft.softImpulse(normalImpulse, normalMass, partingSpeed(state), bias);
        apply(state, newImpulse - normalImpulse, 0);
        normalImpulse = newImpulse;
    }

    void relax(double[] state) {
        double newImpulse = Branchless.atLeastZero(normalImpulse - normalMass * (partingSpeed(state) + bias));
        double change = newImpulse - normalImpulse;
        double newTangentImpulse = Branchless.clamp(
                tangentImpulse - tangentMass * (slip(state) + coupling * change), friction * newImpulse);
        apply(state, change, newTangentImpulse - tangentImpulse);
        normalImpulse = newImpulse;
        tangentImpulse = newTangentImpulse;
        if (rollingLimit == 0 && rollingImpulse == 0) return;
        double rolling = state[second.at + SPIN] / size - state[first.at + SPIN];
        double inverseMass = second.inverseInertia / (size * size) + first.inverseInertia;
        double newRollingImpulse =
                Branchless.clamp(rollingImpulse - rolling * inverse(inverseMass), rollingLimit * normalImpulse);
        applyRollingImpulse(state, newRollingImpulse - rollingImpulse);
        rollingImpulse = newRollingImpulse;
    }

    private double partingSpeed(double[] state) {
        return second.along(state, VX, SPIN, normalX, normalY, second.normalLever)
                - first.along(state, VX, SPIN, normalX, normalY, first.normalLever)
                - curve.lift;
    }

    private double slip(double[] state) {
        return second.along(state, VX, SPIN, -normalY, normalX, second.tangentLever)
                - first.along(state, VX, SPIN, -normalY, normalX, first.tangentLever)
                - surfaceSpeed;
    }

    private double gapNow(double[] state) {
        return gap
                + initialDepth
                + bend
                + second.along(state, DX, TURN, normalX, normalY, second.normalLever)
                - first.along(state, DX, TURN, normalX, normalY, first.normalLever);
    }

    private void apply(double[] state, double normal, double tangent) {
        double impulseX = normal * normalX - tangent * normalY;
        double impulseY = normal * normalY + tangent * normalX;
        first.applyImpulse(state, -impulseX, -impulseY, -(normal * first.normalLever + tangent * first.tangentLever));
        second.applyImpulse(state, impulseX, impulseY, normal * second.normalLever + tangent * second.tangentLever);
    }

    private void applyRollingImpulse(double[] state, double torque) {
        first.applyImpulse(state, 0, 0, -torque);
        second.applyImpulse(state, 0, 0, torque / size);
    }

    /** Moves a ball out of the surface, if it was put inside or a correction has moved it in. */
    public void depenetrate(SolverBodies bodies) {
        int body = second.at / SolverBodies.FIELDS;
        if (body < bodies.firstBall || second.inverseMassX == 0) return;
        double step = Depenetration.step(initialDepthLeft(bodies), size);
        Depenetration.correct(bodies, body, step * normalX, step * normalY);
    }

    private double initialDepthLeft(SolverBodies bodies) {
        int at = 2 * (second.at / SolverBodies.FIELDS);
        return initialDepth - Math.max(0, gap) - bodies.correction[at] * normalX - bodies.correction[at + 1] * normalY;
    }

    public void report(ImpulseLog impulses) {
        impulses.add(first.surface, -givenX, -givenY);
        impulses.add(second.surface, givenX, givenY);
    }

    public void storeImpulses(ImpulseTable last, SurfaceImpulseTable table, SolverBodies bodies) {
        table.write(
                table.add(key),
                soft.load(normalImpulse, last, record, ImpulseTable.NORMAL),
                soft.load(tangentImpulse, last, record, ImpulseTable.TANGENT),
                soft.load(rollingImpulse, last, record, ImpulseTable.ROLLING),
                Depenetration.carried(initialDepth, initialDepthLeft(bodies), size, bodies.isUnloaded(second.at)));
    }
}
