package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.step.ImpulseLog;

/**
 * One point at which a wall or a shape (the first side) meets a ball or a free shape (the second), as the step finds
 * it. It is solved as one of the {@link SurfaceRows}.
 */
public final class SurfaceConstraint {
    /** One of the two things in contact, as the solver needs it. */
    static final class Side {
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
    }

    final Side first = new Side();
    final Side second = new Side();

    long key;

    /** See {@link PairSchedule}. */
    int rank;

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

    /** The radius of its ball, or the size of its pair of shapes. */
    double size;

    double rollingLimit;
    double initialDepth;

    /** Starts a contact with the ground. */
    public SurfaceConstraint begin(long newKey, double newNormalX, double newNormalY, double newGap) {
        key = newKey;
        rank = 0;
        normalX = newNormalX;
        normalY = newNormalY;
        gap = newGap;
        kind = ContactClassifier.LASTING;

        curve.curvature = 0;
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
        size = bodies.radius(SolverBodies.FIELDS * body);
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

    /** Once its curve has been followed. */
    void turnWithCurve(double rim) {
        first.tangentLever += curve.armX * (curve.normalX - normalX) + curve.armY * (curve.normalY - normalY);
        normalX = curve.normalX;
        normalY = curve.normalY;
        first.normalLever = curve.armX * normalY - curve.armY * normalX;
        second.normalLever = curve.pointX * normalY - curve.pointY * normalX;
        second.tangentLever = curve.pointX * normalX + curve.pointY * normalY - rim;
    }

    /** How far its surface is from the point that follows the curve. */
    double rim() {
        return curve.pointX * normalX + curve.pointY * normalY - second.tangentLever;
    }

    /** The effective mass of a side along the normal; zero for one that nothing moves. */
    double firstMass() {
        return inverse(first.inverseMassAt(normalX, normalY, first.normalLever));
    }

    double secondMass() {
        return inverse(second.inverseMassAt(normalX, normalY, second.normalLever));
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
        int frozen = cache.frozenSurfaces.add(cache.surfaces.keys[place]);
        cache.frozenSurfaces.freeze(frozen, cache.surfaces, place, normalX, normalY);
        cache.frozenSurfaces.table.write(frozen, FrozenTable.GIVER, first.surface);
        cache.frozenSurfaces.table.write(frozen, FrozenTable.TAKER, second.surface);
    }

    boolean movesBothSides() {
        return firstMass() > 0 && secondMass() > 0;
    }

    /** A piston's ends lie against walls that it cannot move towards. */
    static double inverse(double inverseMass) {
        return inverseMass > 0 ? 1 / inverseMass : 0;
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

    /** The initial depth to carry into the next step. */
    double carriedDepth(SolverBodies bodies) {
        return Depenetration.carried(initialDepth, initialDepthLeft(bodies), size, bodies.isUnloaded(second.at));
    }
}
