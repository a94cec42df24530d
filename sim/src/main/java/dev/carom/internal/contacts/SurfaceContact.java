package dev.carom.internal.contacts;

import static dev.carom.internal.contacts.Movers.DX;
import static dev.carom.internal.contacts.Movers.SPIN;
import static dev.carom.internal.contacts.Movers.TURN;
import static dev.carom.internal.contacts.Movers.VX;
import static dev.carom.internal.contacts.Movers.VY;

import dev.carom.internal.log.ImpulseLog;
import dev.carom.internal.shapes.Body;

/** One point at which a wall or a shape (the first side) meets a ball or a free shape (the second). */
final class SurfaceContact {
    static final int WALLS = 4;

    /** One of the two things in contact, as the solver needs it. */
    private static final class Side {
        /** Which wall or shape it is, as {@link ImpulseLog} numbers them. */
        int surface;

        int at;
        double easeX;
        double easeY;
        double easeOfTurning;

        /** The torque of a unit push along the normal, and along the tangent. */
        double normalLever;

        double tangentLever;

        double ease(double x, double y, double lever) {
            return easeX * x * x + easeY * y * y + easeOfTurning * lever * lever;
        }

        double along(double[] state, int linear, int turning, double x, double y, double lever) {
            return state[at + linear] * x + state[at + linear + 1] * y + state[at + turning] * lever;
        }

        void take(double[] state, double impulseX, double impulseY, double torque) {
            state[at + VX] += easeX * impulseX;
            state[at + VY] += easeY * impulseY;
            state[at + SPIN] += easeOfTurning * torque;
        }
    }

    private final Side first = new Side();
    private final Side second = new Side();

    long key;
    int record;
    int verdict;

    /** For a ball: its slot, the wall's side or the segment's place after those, and whether it is at an end. */
    int slot;

    int order;
    boolean atEnd;

    /** From the first side to the second. */
    double normalX;

    double normalY;
    double gap;
    double friction;

    /** The speed at which two shapes should part, if they do meet. */
    double rebound;

    private double size;
    private double rollingLimit;
    private double bornDepth;
    private double normalMass;
    private double tangentMass;
    private double push;
    private double shear;
    private double twist;
    private double bounce;
    private boolean hasPushed;

    /** All that the second side has taken in this step. */
    private double givenX;

    private double givenY;

    /** Starts a contact with the ground. */
    SurfaceContact begin(long newKey, double newNormalX, double newNormalY, double newGap) {
        key = newKey;
        normalX = newNormalX;
        normalY = newNormalY;
        gap = newGap;
        verdict = Judge.LASTING;
        atEnd = false;
        rebound = 0;
        rollingLimit = 0;
        set(first, 0, 0, 0, 0, 0, 0);
        // Unless a shape takes its place, the first side is the wall that faces this way.
        first.surface = normalX > 0 ? 0 : normalX < 0 ? 1 : normalY > 0 ? 2 : 3;
        second.surface = ImpulseLog.NO_SURFACE;
        return this;
    }

    void setFirst(Body body, double armX, double armY) {
        first.surface = ImpulseLog.FIRST_SHAPE + body.id;
        set(first, body.glide.mover, body.inverseMassX, body.inverseMassY, body.inverseInertia, armX, armY);
    }

    void setSecond(Body body, double armX, double armY) {
        second.surface = ImpulseLog.FIRST_SHAPE + body.id;
        set(second, body.glide.mover, body.inverseMassX, body.inverseMassY, body.inverseInertia, armX, armY);
        size = body.extent;
    }

    /** A ball's spin is the speed of its rim, so its arm counts as one long. */
    void setSecond(Movers movers, int mover, double rollingResistance) {
        double ease = movers.state[Movers.FIELDS * mover + Movers.INVERSE_MASS];
        set(second, mover, ease, ease, 2 * ease, -normalX, -normalY);
        size = movers.state[Movers.FIELDS * mover + Movers.RADIUS];
        rollingLimit = rollingResistance * size;
    }

    private void set(Side side, int mover, double easeX, double easeY, double easeOfTurning, double armX, double armY) {
        side.at = Movers.FIELDS * mover;
        side.easeX = easeX;
        side.easeY = easeY;
        side.easeOfTurning = easeOfTurning;
        side.normalLever = armX * normalY - armY * normalX;
        side.tangentLever = armX * normalX + armY * normalY;
    }

    void prepare(Memory memory, Movers movers, Softness softness) {
        normalMass = inverse(
                first.ease(normalX, normalY, first.normalLever) + second.ease(normalX, normalY, second.normalLever));
        tangentMass = inverse(
                first.ease(normalY, normalX, first.tangentLever) + second.ease(normalY, normalX, second.tangentLever));
        push = memory.read(record, Memory.NORMAL) * softness.substep;
        shear = memory.read(record, Memory.TANGENT) * softness.substep;
        twist = memory.read(record, Memory.ROLLING) * softness.substep;
        bornDepth = Easing.bornDepth(-gap, size, verdict == Judge.BORN, movers.isUnloaded(second.at), memory, record);
        movers.noteGap(gap + bornDepth, size);
        bounce = 0;
        hasPushed = false;
        givenX = 0;
        givenY = 0;
    }

    /** A piston's ends lie against walls that it cannot move towards. */
    private static double inverse(double ease) {
        return ease > 0 ? 1 / ease : 0;
    }

    void warmStart(double[] state) {
        apply(state, push, shear);
        applyTwist(state, twist);
    }

    /** Counts the impulses that the movers have carried into another substep. */
    void carry() {
        givenX += push * normalX - shear * normalY;
        givenY += push * normalY + shear * normalX;
    }

    void push(double[] state, Softness softness) {
        setPush(state, softness.pushing(push, normalMass, partingSpeed(state), softness.bias(gapNow(state), size)));
    }

    void relax(double[] state, Softness softness) {
        setPush(state, softness.holding(push, normalMass, partingSpeed(state), gapNow(state)));
        double slip = second.along(state, VX, SPIN, -normalY, normalX, second.tangentLever)
                - first.along(state, VX, SPIN, -normalY, normalX, first.tangentLever);
        double newShear = Softness.within(shear - tangentMass * slip, friction * push);
        apply(state, 0, newShear - shear);
        shear = newShear;
        if (rollingLimit == 0 && twist == 0) return;
        double turning = state[second.at + SPIN] / size - state[first.at + SPIN];
        double ease = second.easeOfTurning / (size * size) + first.easeOfTurning;
        double newTwist = Softness.within(twist - turning * inverse(ease), rollingLimit * push);
        applyTwist(state, newTwist - twist);
        twist = newTwist;
    }

    /** After the last substep, gives two shapes that met the speed that their restitution asks for. */
    void bounce(double[] state) {
        if (rebound == 0 || !hasPushed) return;
        double total = Softness.atLeastZero(bounce + normalMass * (rebound - partingSpeed(state)));
        apply(state, total - bounce, 0);
        bounce = total;
    }

    private void setPush(double[] state, double newPush) {
        apply(state, newPush - push, 0);
        push = newPush;
        hasPushed |= newPush > 0;
    }

    double partingSpeed(double[] state) {
        return second.along(state, VX, SPIN, normalX, normalY, second.normalLever)
                - first.along(state, VX, SPIN, normalX, normalY, first.normalLever);
    }

    private double gapNow(double[] state) {
        return gap
                + bornDepth
                + second.along(state, DX, TURN, normalX, normalY, second.normalLever)
                - first.along(state, DX, TURN, normalX, normalY, first.normalLever);
    }

    private void apply(double[] state, double normal, double tangent) {
        double impulseX = normal * normalX - tangent * normalY;
        double impulseY = normal * normalY + tangent * normalX;
        givenX += impulseX;
        givenY += impulseY;
        first.take(state, -impulseX, -impulseY, -(normal * first.normalLever + tangent * first.tangentLever));
        second.take(state, impulseX, impulseY, normal * second.normalLever + tangent * second.tangentLever);
    }

    private void applyTwist(double[] state, double torque) {
        first.take(state, 0, 0, -torque);
        second.take(state, 0, 0, torque / size);
    }

    /** Nudges a ball out of the surface, if it was born inside or has been nudged in. */
    void ease(Movers movers) {
        int mover = second.at / Movers.FIELDS;
        if (mover < movers.firstBall || second.easeX == 0) return;
        double step = Easing.step(bornDepthLeft(movers), size);
        Easing.nudge(movers, mover, step * normalX, step * normalY);
    }

    private double bornDepthLeft(Movers movers) {
        int at = 2 * (second.at / Movers.FIELDS);
        return bornDepth - Math.max(0, gap) - movers.nudge[at] * normalX - movers.nudge[at + 1] * normalY;
    }

    void report(ImpulseLog impulses) {
        impulses.add(first.surface, -givenX, -givenY);
        impulses.add(second.surface, givenX, givenY);
    }

    void remember(Memory last, SurfaceMemory memory, Movers movers, Softness softness) {
        memory.write(
                memory.add(key),
                softness.load(push, last, record, Memory.NORMAL),
                softness.load(shear, last, record, Memory.TANGENT),
                softness.load(twist, last, record, Memory.ROLLING),
                Easing.carried(bornDepth, bornDepthLeft(movers), size, movers.isUnloaded(second.at)));
    }
}
