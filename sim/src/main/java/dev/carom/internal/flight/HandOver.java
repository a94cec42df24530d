package dev.carom.internal.flight;

import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;

/**
 * Changes a ball between flight and rest within a step. Nothing else changes a path's motion state.
 *
 * <p>Every impact outside a crowd is between flying balls: a resting one is released first, and is held again if the
 * impact leaves it lying on something. A held ball's path is straight, so gravity does not act along it; instead each
 * change of such a path is charged to the velocity at the step's end. So no change here gives a ball energy.
 */
final class HandOver {
    /** Beyond this much chatter a ball is caught, since its impacts may never end otherwise (inelastic collapse). */
    private static final int MOST_CHATTER = 64;

    /** What an impact with no room before it adds to the chatter: one that loses energy, and one that may not. */
    static final int LOSSY = 8;

    static final int LOSSLESS = 1;

    /** A path slides along this many things in a step, and then follows the next, so that the deflections end. */
    private static final int MOST_DEFLECTIONS = 3;

    /** In radii. A path that would climb further than this without paying follows what it met instead. */
    private static final double FREE_CLIMB = 0.005;

    /**
     * What is so much heavier sweeps a ball aside, until that has been turned so often in a step that it is pinched.
     */
    private static final double MUCH_HEAVIER = 16;

    private static final int MOST_SWEEPS = 64;

    private final Balls balls;
    private final Space space;
    private final ContactThresholds thresholds;

    HandOver(StepContext step) {
        balls = step.balls;
        space = step.space;
        thresholds = step.thresholds;
    }

    private double timeLeft(BallPath ball) {
        return thresholds.dt - ball.time;
    }

    /** The work, for a unit of mass, that gravity does in the rest of the step on a ball with this velocity. */
    private double work(BallPath ball, double vx, double vy) {
        return (space.x.gravity * vx + space.y.gravity * vy) * timeLeft(ball);
    }

    /** Moves a ball to its impact and releases it if it rests. Says whether it had no room since its last impact. */
    boolean arrive(BallPath ball, double time) {
        if (ball.motionState == MotionState.FIXED) return false;
        double travel =
                (Math.abs(ball.worldVxAt(space, time)) + Math.abs(ball.worldVyAt(space, time))) * (time - ball.time);
        ball.moveTo(space, time);
        if (ball.motionState == MotionState.RESTING) release(ball);
        return travel < ContactThresholds.TOUCHING * ball.radius;
    }

    /** Takes back the acceleration that is still to come, and any energy that the rest of the path was to pay for. */
    private void release(BallPath ball) {
        BallPath.Extras extras = ball.extras;
        double vx = ball.trueVx(space);
        double vy = ball.trueVy(space);
        double net = Math.sqrt(square(extras.netAccelerationX) + square(extras.netAccelerationY));
        // Attraction is not given again later, as gravity is, so taking it back would lose momentum.
        if (net > 0 && (thresholds.gravity() > 0 || balls.haveForces())) {
            double atEnd = (vx * extras.netAccelerationX + vy * extras.netAccelerationY) / net;
            double most = Math.sqrt(Math.max(0, square(atEnd) - 2 * work(ball, ball.vx, ball.vy)));
            double now = Math.max(-most, Math.min(most, atEnd - net * timeLeft(ball)));
            vx += (now - atEnd) * extras.netAccelerationX / net;
            vy += (now - atEnd) * extras.netAccelerationY / net;
        }
        ball.x -= space.x.fall(ball.time);
        ball.y -= space.y.fall(ball.time);
        ball.vx = vx - space.x.gravity * ball.time;
        ball.vy = vy - space.y.gravity * ball.time;
        extras.pendingVx = 0;
        extras.pendingVy = 0;
        ball.motionState = MotionState.FLYING;
    }

    /** Holds a flying ball on another or on a free shape. Gravity then changes only its vertical speed. */
    void hold(BallPath ball) {
        double gravity = thresholds.gravity();
        if (gravity == 0) holdAlong(ball, 0, 0);
        else holdAlong(ball, space.x.gravity / gravity, space.y.gravity / gravity);
    }

    /** Holds a flying ball like a bead on a straight wire: gravity changes its speed along this unit vector alone. */
    void holdAlong(BallPath ball, double alongX, double alongY) {
        if (!ball.flies()) return;
        ball.x += space.x.fall(ball.time);
        ball.y += space.y.fall(ball.time);
        ball.vx += space.x.gravity * ball.time;
        ball.vy += space.y.gravity * ball.time;
        ball.motionState = MotionState.RESTING;
        ball.plain = false;
        double speed = ball.vx * alongX + ball.vy * alongY;
        double work = work(ball, speed * alongX, speed * alongY);
        double atEnd = Math.copySign(Math.sqrt(Math.max(0, square(speed) + 2 * work)), speed);
        // A ball that would stop on its way up gets only as far as it can pay for.
        double onPath = square(speed) + 2 * work < 0 ? speed * square(speed) / (-2 * work) : speed;
        ball.vx += (onPath - speed) * alongX;
        ball.vy += (onPath - speed) * alongY;
        BallPath.Extras extras = ball.extras;
        extras.wasHeld = true;
        extras.pendingVx = (atEnd - onPath) * alongX;
        extras.pendingVy = (atEnd - onPath) * alongY;
        double net = timeLeft(ball) > 0 ? (atEnd - speed) / timeLeft(ball) : 0;
        extras.netAccelerationX = net * alongX;
        extras.netAccelerationY = net * alongY;
    }

    /** Leaves a ball to the solver: it counts as in a crowd, and the next solve has all that it touches. */
    void capture(BallPath ball) {
        hold(ball);
        if (ball.motionState != MotionState.FIXED && ball.motionState != MotionState.PARTING) {
            ball.motionState = MotionState.CAUGHT;
        }
    }

    /** The chatter of a lossy impact. A pulse through nearly elastic balls takes many impacts and yet ends. */
    static int chatterOf(double restitution) {
        return restitution >= 1 ? LOSSY : (int) Math.min(LOSSY, Math.ceil(2 * LOSSY * (1 - restitution)));
    }

    void addChatter(BallPath ball, int weight) {
        ball.extras.chatter += weight;
        ball.plain = false;
    }

    boolean chatters(BallPath ball) {
        return ball.extras.chatter > MOST_CHATTER;
    }

    /**
     * Of two balls that have had their impulse, stops one whose path still leads into the other's. The normal points
     * from the first to the second.
     */
    void separatePaths(BallPath a, BallPath b, double normalX, double normalY) {
        if (isSweptAside(a, b)) sweepAside(a, b, -normalX, -normalY);
        else if (isSweptAside(b, a)) sweepAside(b, a, normalX, normalY);
        else if (yields(a, b)) giveWay(a, b, -normalX, -normalY);
        else if (yields(b, a)) giveWay(b, a, normalX, normalY);
    }

    /** In orbit no floor holds a crowd, and a moon that gave way to dust would leave its orbit. */
    private boolean isSweptAside(BallPath ball, BallPath other) {
        return thresholds.gravity() == 0
                && balls.attractionX.isAllocated()
                && MUCH_HEAVIER * ball.mass < other.mass
                && ball.motionState != MotionState.FIXED
                && (ball.isInCrowd() || other.isInCrowd())
                && ball.extras.deflections <= MOST_SWEEPS;
    }

    private void sweepAside(BallPath ball, BallPath other, double normalX, double normalY) {
        giveWay(ball, other, normalX, normalY);
        if (ball.isInCrowd()) ball.extras.driven = true;
    }

    /** Within a crowd it is the faster that yields, so that paths only slow down; but a driven shape's push wins. */
    private static boolean yields(BallPath ball, BallPath other) {
        if (ball.motionState == MotionState.FIXED) return false;
        if (!other.isInCrowd()) return other.motionState == MotionState.FIXED;
        if (!ball.isInCrowd()) return true;
        if (ball.extras.driven != other.extras.driven) return other.extras.driven;
        return square(ball.vx) + square(ball.vy) >= square(other.vx) + square(other.vy);
    }

    private void giveWay(BallPath ball, BallPath other, double normalX, double normalY) {
        double parting = (ball.worldVxAt(space, ball.time) - other.vx) * normalX
                + (ball.worldVyAt(space, ball.time) - other.vy) * normalY;
        if (parting >= 0 || (ball.flies() && other.motionState == MotionState.FIXED)) return;
        if (other.motionState != MotionState.FIXED) {
            capture(ball);
            if (other.motionState == MotionState.PARTING) ball.motionState = MotionState.PARTING;
            ball.extras.driven |= other.extras.driven;
            if (++ball.extras.deflections > MOST_DEFLECTIONS
                    || !canClimb(ball, -parting * normalX, -parting * normalY)) {
                setPath(ball, other.vx, other.vy);
                shareMomentum(ball, other);
                return;
            }
        }
        keepOut(ball, normalX, normalY, other.vx * normalX + other.vy * normalY);
    }

    /** Whether a ball's vertical speed can pay for the height that this change of its path would give it. */
    private boolean canClimb(BallPath ball, double changeX, double changeY) {
        double gravity = thresholds.gravity();
        double unpaid = -work(ball, changeX, changeY) - FREE_CLIMB * gravity * ball.radius;
        double down = ball.trueVx(space) * space.x.gravity + ball.trueVy(space) * space.y.gravity;
        return 2 * unpaid * square(gravity) <= square(down);
    }

    /** Two balls on one path take one velocity too, or the one that follows would keep a speed that it cannot use. */
    private void shareMomentum(BallPath ball, BallPath other) {
        double reducedMass = 1 / (ball.inverseMass() + other.inverseMass());
        double impulseX = reducedMass * (other.trueVx(space) - ball.trueVx(space));
        double impulseY = reducedMass * (other.trueVy(space) - ball.trueVy(space));
        ball.applyCentralImpulse(1, 0, impulseX, impulseY);
        other.applyCentralImpulse(1, 0, -impulseX, -impulseY);
    }

    /** Turns a held ball's path along something whose surface moves at this speed along the normal. */
    void keepOut(BallPath ball, double normalX, double normalY, double surfaceSpeed) {
        double parting = ball.vx * normalX + ball.vy * normalY - surfaceSpeed;
        if (!ball.flies() && parting < 0) setPath(ball, ball.vx - parting * normalX, ball.vy - parting * normalY);
    }

    /** Changes a held ball's path. If it then ends the step higher, its vertical speed pays for that. */
    private void setPath(BallPath ball, double pathVx, double pathVy) {
        double vx = ball.trueVx(space);
        double vy = ball.trueVy(space);
        double debt = work(ball, ball.vx - pathVx, ball.vy - pathVy);
        if (debt > 0) {
            double gravity = thresholds.gravity();
            double down = (vx * space.x.gravity + vy * space.y.gravity) / gravity;
            double change = Math.copySign(Math.sqrt(Math.max(0, square(down) - 2 * debt)), down) - down;
            vx += change * space.x.gravity / gravity;
            vy += change * space.y.gravity / gravity;
        }
        ball.vx = pathVx;
        ball.vy = pathVy;
        ball.extras.pendingVx = vx - pathVx;
        ball.extras.pendingVy = vy - pathVy;
    }

    private static double square(double value) {
        return value * value;
    }
}
