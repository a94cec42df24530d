package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.Drag;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.SplitMix64;

/**
 * A ball's straight path since its last impact, or since the start of the step.
 *
 * <p>A flying ball's path is straight to someone who is at rest at the start of the step and then falls freely, and
 * its place and velocity here are in that falling frame. A held ball's path is straight in the world, and they are the
 * world's. The broadphase and the seams work in the falling frame, less any shared drift: that is what the
 * methods named for it give.
 */
public final class BallPath {

    public double x;
    public double y;
    public double vx;
    public double vy;
    double time;

    /** At the step's end. That is the most it has in the step, so searches and seams need not know of growth. */
    public double radius;

    /** How fast the radius grows. */
    double growth;

    double mass;
    int id;

    /** Its place in the {@link TileBalls}. */
    public int entry;

    /** How many impacts it has had. A prediction is stale if this has changed. */
    int impacts;

    /** The {@link Impact#generation} of its last impact. */
    int generation;

    /** A hash of all its impacts, by which two tiles tell whether they agree on it. */
    long history;

    /** Where it was at the start of the step. */
    double startX;

    double startY;

    /** The furthest that its path has been from there at an impact, along either axis. */
    double excursion;

    /** Whether it has moved so far that the broadphase cannot be relied on to find it. */
    public boolean unindexed;

    /** Whether it is listed among those that {@link FirstLegs} must be told of. */
    boolean changed;

    /** Whether it flies, and all its extras are those of an elastic, smooth ball. */
    boolean plain = true;

    int motionState = MotionState.FLYING;
    int layer;

    /** Kept apart, so that a gas's paths lie close in memory. Call {@link BallPaths#ensureExtras} to change them. */
    Extras extras = Extras.PLAIN;

    static final class Extras {
        /** Shared, and never changed. */
        static final Extras PLAIN = new Extras();

        boolean linked;

        double restitution = 1;
        double friction;
        double accelerationX;
        double accelerationY;
        double spin;
        boolean turns = true;

        /** What to add to the angle, so that a whole step at the last spin ends at the true one. */
        double turn;

        /** What a held ball's velocity at the step's end has beyond that of its path. */
        double pendingVx;

        double pendingVy;

        /** The even part of a resting ball's acceleration, contacts included. */
        double netAccelerationX;

        double netAccelerationY;

        /** Whether it has been held at any time in this step. */
        boolean wasHeld;

        /** A weighted count of its impacts that had no room before them. */
        int chatter;

        /** How often its path has been turned aside with no impulse. */
        int deflections;

        /** Whether a driven shape, or a moon, has set its path in this step, directly or through others. */
        boolean driven;

        /** Whether another ball has taken it in. It then meets nothing more. */
        boolean absorbed;

        double acceleration() {
            return ContactThresholds.relativeAcceleration(accelerationX, accelerationY);
        }
    }

    /** Makes this the path of the ball in a slot, which starts the step at a place and has had no impact. */
    void begin(int slot, double fromX, double fromY) {
        startX = fromX;
        startY = fromY;
        impacts = 0;
        generation = 0;
        history = slot;
        excursion = 0;
        unindexed = false;
        changed = false;
    }

    public boolean flies() {
        return motionState == MotionState.FLYING;
    }

    double inverseMass() {
        return motionState == MotionState.FIXED ? 0 : 1 / mass;
    }

    /** The speed that a unit impulse along its rim gives that rim. */
    double tangentInverseMass() {
        return (extras.turns ? 3 : 1) * inverseMass();
    }

    double mergeWeight() {
        return motionState == MotionState.FIXED ? Double.POSITIVE_INFINITY : mass;
    }

    double radiusAt(double when, double dt) {
        return radius - growth * (dt - when);
    }

    public double xAt(double when) {
        return x + vx * (when - time);
    }

    public double yAt(double when) {
        return y + vy * (when - time);
    }

    double fallingXAt(Space space, double when) {
        return (flies() ? xAt(when) : xAt(when) - space.x.fall(when)) - space.x.drift * when;
    }

    double fallingYAt(Space space, double when) {
        return (flies() ? yAt(when) : yAt(when) - space.y.fall(when)) - space.y.drift * when;
    }

    public double fallingVxAt(Space space, double when) {
        return (flies() ? vx : vx - space.x.gravity * when) - space.x.drift;
    }

    public double fallingVyAt(Space space, double when) {
        return (flies() ? vy : vy - space.y.gravity * when) - space.y.drift;
    }

    double worldXAt(Space space, double when) {
        return flies() ? xAt(when) + space.x.fall(when) : xAt(when);
    }

    double worldYAt(Space space, double when) {
        return flies() ? yAt(when) + space.y.fall(when) : yAt(when);
    }

    /** The velocity of its path. */
    double worldVxAt(Space space, double when) {
        return flies() ? vx + space.x.gravity * when : vx;
    }

    double worldVyAt(Space space, double when) {
        return flies() ? vy + space.y.gravity * when : vy;
    }

    /** The velocity that an impact acts on: for a ball in a crowd, the one that it ends the step with. */
    double trueVx(Space space) {
        return worldVxAt(space, time) + extras.pendingVx;
    }

    double trueVy(Space space) {
        return worldVyAt(space, time) + extras.pendingVy;
    }

    /**
     * Along a direction, how much more its velocity truly is than its path's. Forces act in kicks at the step's ends,
     * so a path has the velocity of the step's middle.
     */
    double lag(Drag drag, double alongX, double alongY) {
        return isKicked() ? (extras.accelerationX * alongX + extras.accelerationY * alongY) * drag.lag(time) : 0;
    }

    /** Whether it has flown since the first kick. */
    boolean isKicked() {
        return flies() && !extras.wasHeld;
    }

    /** The generation that an impact at this time follows. */
    int generationAt(double when) {
        return when == time ? generation : 0;
    }

    void moveTo(Space space, double when) {
        x = xAt(when);
        y = yAt(when);
        time = when;
        double away = space.ownTravel(x - startX, y - startY, when);
        if (away > excursion) excursion = away;
    }

    /** Takes an impulse at its rim, along a normal that points into it and along the tangent to the left of that. */
    void applyImpulse(double normalX, double normalY, double normalImpulse, double tangentImpulse) {
        applyCentralImpulse(normalX, normalY, normalImpulse, tangentImpulse);
        double change = extras.turns ? -2 * inverseMass() * tangentImpulse / radius : 0;
        plain &= change == 0;
        extras.spin += change;
        extras.turn -= change * time;
    }

    /** The same through its centre. In a crowd the path stays as it is. */
    void applyCentralImpulse(double normalX, double normalY, double normalImpulse, double tangentImpulse) {
        double changeX = inverseMass() * (normalImpulse * normalX - tangentImpulse * normalY);
        double changeY = inverseMass() * (normalImpulse * normalY + tangentImpulse * normalX);
        if (flies()) {
            vx += changeX;
            vy += changeY;
        } else {
            extras.pendingVx += changeX;
            extras.pendingVy += changeY;
        }
    }

    boolean isInCrowd() {
        return MotionState.isInCrowd(motionState);
    }

    /** A plain ball's history, after one more impact. */
    static long extend(long history, double when, int generation, double newVx, double newVy) {
        long timed = SplitMix64.scramble(history + Double.doubleToRawLongBits(when)) + generation;
        return SplitMix64.scramble(timed + Double.doubleToRawLongBits(newVx)) + Double.doubleToRawLongBits(newVy);
    }

    /** Ends an impact. A fixed ball keeps no record, since nothing about it changes. */
    void finishImpact(Impact impact) {
        if (motionState == MotionState.FIXED) return;
        impacts++;
        generation = impact.generation;
        history = extend(history, impact.time, generation, vx, vy);
        // Times, generations and velocities fix a plain ball's path, so bookings need not look up what it met.
        if (plain) return;
        history = SplitMix64.scramble(history + impact.fingerprint() + Double.doubleToRawLongBits(extras.spin))
                + motionState
                + (extras.driven ? 8 : 0)
                + 16L * extras.chatter
                + ((long) extras.deflections << 32);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(mass)) + (extras.absorbed ? 1 : 0);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(extras.pendingVx))
                + Double.doubleToRawLongBits(extras.pendingVy);
    }
}
