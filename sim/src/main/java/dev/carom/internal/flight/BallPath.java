package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.SplitMix64;

/**
 * A ball's straight path since its last impact, or since the start of the step.
 *
 * <p>A flying ball's path is straight to someone who is at rest at the start of the step and then falls freely, and
 * its place and velocity here are in that falling frame. A held ball's path is straight in the world, and they are the
 * world's. The broadphase and the seams work in the falling frame.
 */
public final class BallPath {
    /** After this many lossy impacts with no room between them, a ball is caught: it may never stop otherwise. */
    private static final int MOST_CHATTER = 8;

    public double x;
    public double y;
    public double vx;
    public double vy;
    double time;
    public double radius;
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

    /** Where the broadphase has it. */
    public double anchorX;

    public double anchorY;

    /** Whether it has moved so far that the broadphase cannot be relied on to find it. */
    public boolean unindexed;

    /** Whether it flies, and all its extras are those of an elastic, smooth ball. */
    boolean plain = true;

    int motionState = MotionState.FLYING;
    int layer;

    /** Kept apart, so that a gas's paths lie close in memory. Call {@link BallPaths#ensureExtras} to change them. */
    Extras extras = Extras.PLAIN;

    static final class Extras {
        /** Shared, and never changed. */
        static final Extras PLAIN = new Extras();

        double restitution = 1;
        double friction;
        double accelerationX;
        double accelerationY;
        double spin;

        /** What to add to the angle, so that a whole step at the last spin ends at the true one. */
        double turn;

        /** What a held ball's true velocity has beyond that of its path: at the step's end, and at the last impact. */
        double pendingVx;

        double pendingVy;
        double currentPendingVx;
        double currentPendingVy;
        int chatter;

        /** Whether a driven shape has set its path in this step, directly or through others. */
        boolean driven;

        /** Whether another ball has taken it in. It then meets nothing more. */
        boolean absorbed;

        double acceleration() {
            return ContactThresholds.relativeAcceleration(accelerationX, accelerationY);
        }
    }

    public boolean flies() {
        return motionState == MotionState.FLYING;
    }

    boolean rests() {
        return motionState != MotionState.FLYING && motionState != MotionState.FIXED;
    }

    double inverseMass() {
        return motionState == MotionState.FIXED ? 0 : 1 / mass;
    }

    double mergeWeight() {
        return motionState == MotionState.FIXED ? Double.POSITIVE_INFINITY : mass;
    }

    public double xAt(double when) {
        return x + vx * (when - time);
    }

    public double yAt(double when) {
        return y + vy * (when - time);
    }

    double fallingXAt(Space space, double when) {
        return flies() ? xAt(when) : xAt(when) - space.x.fall(when);
    }

    double fallingYAt(Space space, double when) {
        return flies() ? yAt(when) : yAt(when) - space.y.fall(when);
    }

    public double fallingVxAt(Space space, double when) {
        return flies() ? vx : vx - space.x.gravity * when;
    }

    public double fallingVyAt(Space space, double when) {
        return flies() ? vy : vy - space.y.gravity * when;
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

    /** The velocity that its momentum has, at the impact that it has arrived at. */
    double trueVx(Space space) {
        return worldVxAt(space, time) + extras.currentPendingVx;
    }

    double trueVy(Space space) {
        return worldVyAt(space, time) + extras.currentPendingVy;
    }

    /** The generation that an impact at this time follows. */
    int generationAt(double when) {
        return when == time ? generation : 0;
    }

    void moveTo(double when) {
        x = xAt(when);
        y = yAt(when);
        time = when;
        double away = Branchless.maxAbs(x - startX, y - startY);
        if (away > excursion) excursion = away;
    }

    /** Moves to an impact, and says whether it had no room since the last. A held ball speeds up evenly in a step. */
    boolean advanceToImpact(double when, double dt) {
        if (motionState == MotionState.FIXED) return false;
        boolean noRoom = (Math.abs(vx) + Math.abs(vy)) * (when - time) < ContactThresholds.TOUCHING * radius;
        if (when > time) {
            extras.currentPendingVx += (extras.pendingVx - extras.currentPendingVx) * (when - time) / (dt - time);
            extras.currentPendingVy += (extras.pendingVy - extras.currentPendingVy) * (when - time) / (dt - time);
        }
        moveTo(when);
        return noRoom;
    }

    /** Counts an impact with no room before it, of the kind that may never end (inelastic collapse). */
    void countChatter() {
        extras.chatter++;
        plain = false;
    }

    boolean isChattering() {
        return extras.chatter > MOST_CHATTER;
    }

    /** Takes an impulse at its rim, along a normal that points into it and along the tangent to the left of that. */
    void applyImpulse(double normalX, double normalY, double normalImpulse, double tangentImpulse) {
        applyCentralImpulse(normalX, normalY, normalImpulse, tangentImpulse);
        double change = -2 * inverseMass() * tangentImpulse / radius;
        plain &= change == 0;
        extras.spin += change;
        extras.turn -= change * time;
    }

    /** The same through its centre. In a crowd the path stays as it is. */
    void applyCentralImpulse(double normalX, double normalY, double normalImpulse, double tangentImpulse) {
        double changeX = inverseMass() * (normalImpulse * normalX - tangentImpulse * normalY);
        double changeY = inverseMass() * (normalImpulse * normalY + tangentImpulse * normalX);
        double pathVx = vx;
        double pathVy = vy;
        vx += changeX;
        vy += changeY;
        if (MotionState.isInCrowd(motionState)) setPathVelocity(pathVx, pathVy);
        else if (motionState == MotionState.RESTING)
            setPathVelocity(vx + extras.currentPendingVx, vy + extras.currentPendingVy);
    }

    /**
     * Bends a resting ball's path towards where the rest of the step's acceleration takes it, unless that would undo
     * its parting from what it hit. Says whether it did.
     */
    boolean bendPath(double normalX, double normalY, double partingSpeed) {
        if (partingSpeed + 0.5 * (extras.pendingVx * normalX + extras.pendingVy * normalY) < 0) return false;
        setPathVelocity(vx + 0.5 * extras.pendingVx, vy + 0.5 * extras.pendingVy);
        return true;
    }

    /** Holds it for the rest of the step, against something that lies behind this normal. */
    void comeToRest(Space space, ContactThresholds thresholds, double normalX, double normalY, boolean caught) {
        if (flies()) {
            x += space.x.fall(time);
            y += space.y.fall(time);
            vx += space.x.gravity * time;
            vy += space.y.gravity * time;
            // The rest of the step's gravity is pending, but for what the contact bears.
            double borne = Math.min(0, space.x.gravity * normalX + space.y.gravity * normalY);
            extras.pendingVx = (space.x.gravity - borne * normalX) * (thresholds.dt - time);
            extras.pendingVy = (space.y.gravity - borne * normalY) * (thresholds.dt - time);
            motionState = MotionState.RESTING;
            plain = false;
        }
        if (caught && motionState != MotionState.FIXED && motionState != MotionState.PARTING)
            motionState = MotionState.CAUGHT;
    }

    /** Changes a held ball's path, and not its momentum. */
    void setPathVelocity(double pathVx, double pathVy) {
        extras.currentPendingVx += vx - pathVx;
        extras.currentPendingVy += vy - pathVy;
        extras.pendingVx += vx - pathVx;
        extras.pendingVy += vy - pathVy;
        vx = pathVx;
        vy = pathVy;
    }

    /**
     * Whether, of two balls that still close after an impact, it is this one that must give way. Within a crowd it is
     * the faster, so that paths only ever slow down and the giving way ends; but a driven shape's push goes through.
     */
    boolean yieldsTo(BallPath other) {
        if (motionState == MotionState.FIXED || other.motionState == MotionState.FIXED)
            return motionState != MotionState.FIXED;
        if (!MotionState.isInCrowd(other.motionState)) return false;
        if (MotionState.isInCrowd(motionState) && extras.driven != other.extras.driven) return other.extras.driven;
        return !MotionState.isInCrowd(motionState) || vx * vx + vy * vy >= other.vx * other.vx + other.vy * other.vy;
    }

    /** Ends an impact. A fixed ball keeps no record, since nothing about it changes. */
    void finishImpact(Impact impact) {
        if (motionState == MotionState.FIXED) return;
        impacts++;
        generation = impact.generation;
        history = SplitMix64.scramble(history + impact.fingerprint() + Double.doubleToRawLongBits(vx))
                + Double.doubleToRawLongBits(vy);
        if (plain) return;
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(extras.spin))
                + motionState
                + (extras.driven ? 8 : 0)
                + 16L * extras.chatter;
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(mass)) + (extras.absorbed ? 1 : 0);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(extras.pendingVx))
                + Double.doubleToRawLongBits(extras.pendingVy);
        history = SplitMix64.scramble(history + Double.doubleToRawLongBits(extras.currentPendingVx))
                + Double.doubleToRawLongBits(extras.currentPendingVy);
    }
}
