package dev.carom.internal.flight;

import static dev.carom.internal.step.ContactThresholds.DEEPEST;
import static dev.carom.internal.step.ContactThresholds.FAST_IN_CROWD;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.MotionState;

/**
 * Times the impacts that are not between two flying balls: those with walls, with shapes, and with balls that are held.
 *
 * <p>A parabola meets a round thing at the root of a quartic. Conservative advancement reaches it from below: the
 * ball is advanced to where it would meet the tangent at the nearest point, again and again, which never overshoots
 * and converges quadratically.
 *
 * <p>A held ball leaves to the solver whatever it touches and closes on slowly. But it never sinks past half of its
 * radius into something that cannot give way.
 */
final class ConservativeAdvancement {
    /** A gap under this share of the radius is closed. */
    private static final double CLOSED = 0x1p-44;

    /** A ball in step with a turning surface may sink this many radii between looks, or they would never end. */
    private static final double GRAZE = 0x1p-30;

    /** A held ball has sunk a little, and must not trip on the next segment of its floor. In radii. */
    private static final double JOINT_CLEARANCE = 0.01;

    /** A path that sinks into a face by less than this in a step, in radii, runs along it. */
    private static final double FLUSH = 1e-4;

    /** Within a crowd, only a pair that would end the step this many radii deep, at speed, has an impact. */
    static final double DEEP_IN_CROWD = 0.1;

    /** Or one that would sink this much further on its way, or pass that depth. So a squeezed ball can slip out. */
    private static final double DEEPEST_CHORD = 0.3;

    private static final double DEEPEST_IN_CROWD = 0.58;

    /** Faster than any position correction, as a share of the two radii. */
    private static final double FAST_WHILE_PARTING = 0.15;

    /** After this many impacts in a step, a ball is squeezed, and a shape that is driven or carried gives way. */
    private static final int MOST_WHILE_SQUEEZED = 32;

    /** While a held ball grazes a shape that moves, it is looked at this often in a step. */
    private static final int GRAZING_CHECKS = 64;

    /** In radii: how far a ball goes between looks in the opening of an arc. */
    private static final double IN_OPENING = 0.05;

    /** In impacts. */
    private static final double ITERATION_COST = 0.125;

    private final Space space;
    private final ContactThresholds thresholds;
    private final ImpactBudget budget;
    private final PlacedSegment placed = new PlacedSegment();

    /** Between the two things, at the time last measured. Speed and acceleration are positive apart. */
    private double gap;

    private double speed;
    private double acceleration;
    private double rounding;

    /** Beside a segment, a bound on the speed between the two. */
    private double fastest;

    ConservativeAdvancement(StepContext step, ImpactBudget budget) {
        space = step.space;
        thresholds = step.thresholds;
        this.budget = budget;
    }

    /** For the low wall if {@code away} is 1, and for the high wall if it is -1. */
    double ofWall(BallPath ball, boolean alongX, int away) {
        Axis axis = alongX ? space.x : space.y;
        double position = alongX ? ball.worldXAt(space, ball.time) : ball.worldYAt(space, ball.time);
        double parting = away * (alongX ? ball.worldVxAt(space, ball.time) : ball.worldVyAt(space, ball.time));
        double room =
                away * (position - (away > 0 ? axis.lowWall : axis.highWall)) - ball.radiusAt(ball.time, thresholds.dt);
        if (ball.flies()) return ball.time + TimeOfImpact.timeToWall(room, parting - ball.growth, away * axis.gravity);
        if (ball.motionState == MotionState.FIXED) return TimeOfImpact.NEVER;
        if (isKnockedInto(ball, room, away * (alongX ? ball.trueVx(space) : ball.trueVy(space)))) return ball.time;
        Surface surface = away > 0 ? axis.lowSurface : axis.highSurface;
        if (!surface.isHeated() && isSolved(ball, surface, room, parting, alongX ? 1 : 0, alongX ? 0 : 1)) {
            room += DEEPEST * ball.radius;
        }
        return ball.time + TimeOfImpact.timeToWall(room, parting, 0);
    }

    /** An impulse does not change a path in a crowd, but what the ball touches takes its part at once. */
    private boolean isKnockedInto(BallPath ball, double room, double parting) {
        return ball.impacts > 0
                && room <= ContactThresholds.TOUCHING * ball.radius
                && -parting * thresholds.dt > FAST_IN_CROWD * ball.radius
                && ball.isInCrowd();
    }

    private boolean isSolved(
            BallPath ball, Surface surface, double room, double parting, double normalX, double normalY) {
        return isSolved(
                ball.radius,
                ball.extras.acceleration(),
                ball.isInCrowd(),
                surface.restitutionOr(ball.extras.restitution),
                room,
                parting,
                normalX,
                normalY);
    }

    /** Whether a held ball touches something, and closes on it slowly enough to leave it to the solver. */
    private boolean isSolved(
            double radius,
            double acceleration,
            boolean inCrowd,
            double restitution,
            double room,
            double parting,
            double normalX,
            double normalY) {
        if (room > ContactThresholds.TOUCHING * radius) return false;
        double slow = thresholds.restingSpeed(radius, true, acceleration);
        boolean sunk = room < -ContactThresholds.OVERLAPPING * radius;
        boolean deep = room < -ContactThresholds.TOUCHING * radius;
        slow *= deep ? 1 : thresholds.pressedShare(restitution, true, inCrowd || acceleration > 0, normalX, normalY);
        return -parting < (restitution < 1 || sunk ? Math.max(slow, thresholds.creepSpeed(radius)) : slow);
    }

    /** For two balls of which one or both are held. */
    double ofBalls(BallPath a, BallPath b, double horizon) {
        if (a.flies()) return ofFlyingAndHeld(a, b, horizon);
        return b.flies() ? ofFlyingAndHeld(b, a, horizon) : ofHeld(a, b, horizon);
    }

    private double ofHeld(BallPath a, BallPath b, double horizon) {
        double radius = Math.min(a.radius, b.radius);
        boolean inCrowd = MotionState.isInCrowd(a.motionState) && MotionState.isInCrowd(b.motionState);
        double since = Math.max(a.time, b.time);
        double dx = space.x.nearest(b.xAt(since) - a.xAt(since));
        double dy = space.y.nearest(b.yAt(since) - a.yAt(since));
        double reach = a.radius + b.radius;
        double furthest = inCrowd ? reach - DEEP_IN_CROWD * radius : reach;
        if (TimeOfImpact.leeway(dx, dy, b.vx - a.vx, b.vy - a.vy, furthest, TimeOfImpact.timeLeft(since, horizon)) < 0)
            return TimeOfImpact.NEVER;
        double distance = Math.sqrt(dx * dx + dy * dy);
        double parting = ((b.vx - a.vx) * dx + (b.vy - a.vy) * dy) / distance;
        if (inCrowd) {
            boolean corrected = a.motionState == MotionState.PARTING || b.motionState == MotionState.PARTING;
            if (-parting * thresholds.dt < (corrected ? FAST_WHILE_PARTING * reach : FAST_IN_CROWD * radius))
                return TimeOfImpact.NEVER;
            // The solver's path is a chord, which may cut a neighbour that the ball truly went round.
            double endX = dx + (b.vx - a.vx) * (thresholds.dt - since);
            double endY = dy + (b.vy - a.vy) * (thresholds.dt - since);
            double allowed = Math.min(reach - DEEP_IN_CROWD * radius, distance);
            boolean endsClear = endX * endX + endY * endY >= allowed * allowed;
            // A chord cuts deep only if it is long.
            double travel = (Math.abs(b.vx - a.vx) + Math.abs(b.vy - a.vy)) * thresholds.dt;
            double cut = Math.max(DEEP_IN_CROWD * radius, Math.min(DEEPEST_CHORD * radius, 0.25 * travel));
            reach = endsClear
                    ? Math.max(reach - DEEPEST_IN_CROWD * radius, Math.min(reach, distance) - cut)
                    : reach - DEEP_IN_CROWD * radius;
        } else if (isSolved(
                radius,
                a.extras.acceleration() + b.extras.acceleration(),
                a.isInCrowd() || b.isInCrowd(),
                PairRules.restitution(a.extras.restitution, b.extras.restitution),
                distance - reach,
                parting,
                dx / distance,
                dy / distance)) {
            if (a.motionState != MotionState.FIXED && b.motionState != MotionState.FIXED) return TimeOfImpact.NEVER;
            reach -= DEEPEST * radius;
        }
        return since + TimeOfImpact.timeToTouch(dx, dy, a.vx, a.vy, b.vx, b.vy, reach);
    }

    private double ofFlyingAndHeld(BallPath flyer, BallPath held, double horizon) {
        double time = Math.max(flyer.time, held.time);
        while (time <= horizon) {
            double x = flyer.worldXAt(space, time);
            double y = flyer.worldYAt(space, time);
            double dx = space.x.nearest(x - held.xAt(time));
            double dy = space.y.nearest(y - held.yAt(time));
            double vx = flyer.worldVxAt(space, time);
            double vy = flyer.worldVyAt(space, time);
            double left = TimeOfImpact.timeLeft(time, horizon);
            double bend = 0.5 * thresholds.gravity() * left * left + Box.ROUNDING * (Math.abs(x) + Math.abs(y));
            double leeway =
                    TimeOfImpact.leeway(dx, dy, vx - held.vx, vy - held.vy, flyer.radius + held.radius + bend, left);
            if (leeway < 0 && !space.isPeriodic()) return TimeOfImpact.NEVER;
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance == 0) return TimeOfImpact.NEVER;
            gap = distance - (flyer.radius + held.radius);
            speed = ((vx - held.vx) * dx + (vy - held.vy) * dy) / distance;
            acceleration = (space.x.gravity * dx + space.y.gravity * dy) / distance;
            rounding = Box.ROUNDING
                    * (Math.abs(flyer.vx)
                            + Math.abs(flyer.vy)
                            + Math.abs(held.vx)
                            + Math.abs(held.vy)
                            + thresholds.gravity() * time);
            double next = advance(flyer, time, x, y);
            if (next == time) return time;
            time = Math.min(next, time + timeToChangeImage(vx - held.vx, vy - held.vy));
        }
        return TimeOfImpact.NEVER;
    }

    /** No image but the nearest can be met sooner than this. */
    private double timeToChangeImage(double vx, double vy) {
        if (!space.isPeriodic()) return TimeOfImpact.NEVER;
        double period = Math.min(
                space.x.isPeriodic() ? space.x.period() : TimeOfImpact.NEVER,
                space.y.isPeriodic() ? space.y.period() : TimeOfImpact.NEVER);
        return 0.02 * period / (Math.abs(vx) + Math.abs(vy) + thresholds.gravity() * thresholds.dt);
    }

    double ofSegment(BallPath ball, Segment segment, BodySweep sweep, double horizon) {
        Body body = segment.body;
        boolean fixed = ball.motionState == MotionState.FIXED;
        if (ball.layer != body.layer || (fixed && (!body.isFree() || sweep.isPinned()))) return TimeOfImpact.NEVER;
        // A crowd's paths are the solver's, which also knows of every moving shape near them.
        boolean guardOnly = MotionState.isInCrowd(ball.motionState) && !body.isStill();
        boolean squeezes = sweep.carries() && ball.impacts >= MOST_WHILE_SQUEEZED;
        if (guardOnly && (squeezes || (body.isFree() && ball.impacts == 0))) return TimeOfImpact.NEVER;
        double time = Math.max(ball.time, sweep.since);
        if (ball.flies() && ball.growth == 0 && segment.curveRadius == 0 && body.isStill() && thresholds.gravity() == 0)
            return time + timeToLine(ball, segment, sweep, time);
        double radius = ball.radius;
        double onFace = TimeOfImpact.NEVER;
        if (!ball.flies() && !(fixed && sweep.flies)) {
            measure(ball, segment, sweep, time, radius);
            double parting = ball.trueVx(space) * placed.normalX + ball.trueVy(space) * placed.normalY;
            if (body.isStill() && !placed.beside && isKnockedInto(ball, gap, parting)) return time;
            boolean solved = (guardOnly && (ball.impacts == 0 || gap < -DEEP_IN_CROWD * radius))
                    || (!placed.beside && isSolved(ball, body.surface, gap, speed, placed.normalX, placed.normalY));
            if (solved && body.isFree() && !fixed) return TimeOfImpact.NEVER;
            if (body.isStill() && !ball.isInCrowd() && body.def.curveRadius == 0 && (placed.atEnd || gap > 0))
                onFace = time + timeToFace(ball, body, time);
            radius *= 1 - (solved ? DEEPEST : JOINT_CLEARANCE);
        }
        while (time <= Math.min(horizon, onFace)) {
            measure(ball, segment, sweep, time, radius);
            double next = advance(ball, time, placed.pose.x + placed.armX, placed.pose.y + placed.armY);
            // In an arc's opening, a ball must pass one of the arc's ends before it can meet the curve.
            if (placed.beside && (next == time || gap < GRAZE * ball.radius))
                next = time + IN_OPENING * ball.radius / fastest;
            else if (next == time) return time;
            time = Math.max(next, Math.nextUp(time));
        }
        return onFace;
    }

    /** A straight path meets a still line in closed form: on its face, or else at the end that it comes in beyond. */
    private double timeToLine(BallPath ball, Segment line, BodySweep sweep, double time) {
        placed.place(line, sweep, time);
        double rightX = sweep.rotation.x(line.normalX, line.normalY);
        double rightY = sweep.rotation.y(line.normalX, line.normalY);
        double x = ball.xAt(time);
        double y = ball.yAt(time);
        double reach = ball.radius + line.body.radius;
        double side = (x - placed.fromX) * rightX + (y - placed.fromY) * rightY;
        double closing = -Math.copySign(1, side) * (ball.vx * rightX + ball.vy * rightY);
        boolean closes = closing > Box.ROUNDING * (Math.abs(ball.vx) + Math.abs(ball.vy));
        double room = Math.abs(side) - reach;
        if (room > 0 && !closes) return TimeOfImpact.NEVER;
        double wait = room > 0 ? room / closing : 0;
        double along = (y + wait * ball.vy - placed.fromY) * rightX - (x + wait * ball.vx - placed.fromX) * rightY;
        if (along > 0 && along < line.length) return closes ? wait : TimeOfImpact.NEVER;
        double dx = (along > 0 ? placed.toX : placed.fromX) - x;
        double dy = (along > 0 ? placed.toY : placed.fromY) - y;
        return TimeOfImpact.timeToTouch(dx, dy, ball.vx, ball.vy, 0, 0, reach);
    }

    /**
     * How long until a held ball's path meets the face of the still segment that was placed last. That takes no
     * clearance, so the ball turns at each joint of a gentle bend.
     */
    private double timeToFace(BallPath ball, Body body, double time) {
        double length = Math.sqrt((placed.toX - placed.fromX) * (placed.toX - placed.fromX)
                + (placed.toY - placed.fromY) * (placed.toY - placed.fromY));
        double alongX = (placed.toX - placed.fromX) / length;
        double alongY = (placed.toY - placed.fromY) / length;
        double dx = ball.xAt(time) - placed.fromX;
        double dy = ball.yAt(time) - placed.fromY;
        double side = alongX * dy - alongY * dx;
        double closing = -Math.signum(side) * (alongX * ball.vy - alongY * ball.vx);
        double room = Math.abs(side) - body.radius - ball.radius;
        if (closing * thresholds.dt < FLUSH * ball.radius || room < -JOINT_CLEARANCE * ball.radius)
            return TimeOfImpact.NEVER;
        double at = alongX * dx + alongY * dy;
        double sliding = alongX * ball.vx + alongY * ball.vy;
        double toEnter = sliding == 0 ? 0 : ((sliding > 0 ? 0 : length) - at) / sliding;
        double wait = Math.max(Math.max(0, room / closing), toEnter);
        double beyond = Math.abs(at + sliding * wait - 0.5 * length) - 0.5 * length;
        return beyond <= Box.ROUNDING * (length + Math.abs(at)) ? wait : TimeOfImpact.NEVER;
    }

    private void measure(BallPath ball, Segment segment, BodySweep sweep, double time, double lastRadius) {
        Body body = segment.body;
        double radius = lastRadius - ball.growth * (thresholds.dt - time);
        double vx = ball.worldVxAt(space, time);
        double vy = ball.worldVyAt(space, time);
        placed.place(segment, sweep, time).findNearest(segment, ball.worldXAt(space, time), ball.worldYAt(space, time));
        gap = placed.distance - body.radius - radius;
        speed = vx * placed.normalX + vy * placed.normalY - placed.pathSpeed();
        double ax = (ball.flies() ? space.x.gravity : 0) - sweep.pathAccelerationX();
        double ay = (ball.flies() ? space.y.gravity : 0) - sweep.pathAccelerationY();
        double pull = Math.abs(ax) + Math.abs(ay);
        fastest = Math.abs(vx) + Math.abs(vy) + thresholds.gravity() * thresholds.dt + sweep.topSpeed() + ball.growth;
        rounding = Box.ROUNDING * fastest;
        acceleration = -body.topOscillation();
        double spin = sweep.pathSpin;
        if (segment.curveRadius > 0) {
            acceleration -= spin * spin * (Math.abs(body.curveX) + Math.abs(body.curveY));
            if (placed.curvature < 0) acceleration += ax * placed.normalX + ay * placed.normalY;
            else measureInside(segment.curveRadius - body.radius - radius, vx, vy, pull - acceleration, time);
        } else if (spin == 0) {
            acceleration += ax * placed.normalX + ay * placed.normalY;
        } else {
            // Seen from a body that turns, the ball also has Coriolis and centrifugal accelerations, in any direction.
            double furthest = body.extent + placed.distance + fastest * thresholds.dt;
            acceleration -= pull + 2 * Math.abs(spin) * fastest + spin * spin * furthest;
        }
        speed -= ball.growth;
    }

    /**
     * A tangent does not keep a ball from the inside of a curve. So the gap is taken from the square of its distance to
     * the centre, which is a parabola for a straight path.
     *
     * @param room the distance from the centre at which it touches
     */
    private void measureInside(double room, double vx, double vy, double pull, double time) {
        if (room <= 0) return;
        double distance = room - gap;
        double ownX = vx - placed.pose.speed(placed.fromX, placed.fromY, 1, 0);
        double ownY = vy - placed.pose.speed(placed.fromX, placed.fromY, 0, 1);
        double most = Math.sqrt(ownX * ownX + ownY * ownY) + pull * (thresholds.dt - time);
        gap *= 0.5 * (room + distance) / room;
        speed *= distance / room;
        acceleration = -(most * most / room + pull);
    }

    /** From the last measurement, the next time to look: or the same time, if this is the impact. */
    private double advance(BallPath ball, double time, double x, double y) {
        budget.spend(ITERATION_COST, time);
        boolean closed = gap <= CLOSED * ball.radius + Box.ROUNDING / 8 * (Math.abs(x) + Math.abs(y));
        boolean pressed = ball.flies() && acceleration < 0;
        if (closed && speed < (pressed ? rounding : -rounding)) return time;
        if (closed && !pressed)
            return acceleration < 0 || speed < 0 ? time + thresholds.dt / GRAZING_CHECKS : TimeOfImpact.NEVER;
        boolean grazes = speed * speed < -acceleration * GRAZE * ball.radius;
        double next =
                time + TimeOfImpact.timeToWall(grazes ? Math.max(gap, GRAZE * ball.radius) : gap, speed, acceleration);
        return next > time || pressed || speed < -rounding ? next : Math.nextUp(time);
    }
}
