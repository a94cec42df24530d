package dev.carom.internal.impacts;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Glide;
import dev.carom.internal.shapes.Placed;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.storage.Footing;

/**
 * Times the impacts that are not between two flying balls: those with walls, with shapes, and with balls that are held.
 *
 * <p>A parabola meets a round thing at the root of a quartic. That is reached from below: the ball is advanced to where
 * it would meet the tangent at the nearest point, again and again, which never overshoots and converges quadratically.
 *
 * <p>A held ball leaves to the solver whatever it touches and closes on slowly. But it never sinks past half of its
 * radius into something that cannot give way.
 */
final class Approach {
    /** A gap under this share of the radius is closed. */
    private static final double CLOSED = 0x1p-44;

    /** A held ball has sunk a little, and must not trip on the next segment of its floor. In radii. */
    private static final double SKIM = 0.01;

    private static final double DEEPEST = 0.5;

    /** Within a crowd, only a pair that would sink this many radii at speed has an impact. */
    private static final double DEEP_IN_CROWD = 0.25;

    private static final double FAST_IN_CROWD = 0.08;

    /** Faster than any nudge, as a share of the two radii. */
    private static final double FAST_WHILE_PARTING = 0.15;

    /** After this many impacts in a step, a ball is taken to be squeezed, and the driven shape gives way. */
    private static final int MOST_WHILE_SQUEEZED = 32;

    /** While a held ball grazes a shape that moves, it is looked at this often in a step. */
    private static final int LOOKS = 64;

    /** In impacts. */
    private static final double COST_OF_A_LOOK = 0.125;

    private final Stage stage;
    private final Courses courses;
    private final Space space;
    private final Rest rest;
    private final Effort effort;
    private final Placed placed = new Placed();

    /** Between the two things, at the time last measured. Speed and acceleration are positive apart. */
    private double gap;

    private double speed;
    private double acceleration;
    private double rounding;

    Approach(Stage stage, Courses courses, Effort effort) {
        this.stage = stage;
        this.courses = courses;
        space = stage.space;
        rest = stage.rest;
        this.effort = effort;
    }

    /** For the low wall if {@code away} is 1, and for the high wall if it is -1. */
    double ofWall(Course ball, boolean alongX, int away) {
        Axis axis = alongX ? space.x : space.y;
        double position = alongX ? ball.worldXAt(space, ball.time) : ball.worldYAt(space, ball.time);
        double parting = away * (alongX ? ball.worldVxAt(space, ball.time) : ball.worldVyAt(space, ball.time));
        double room = away * (position - (away > 0 ? axis.lowWall : axis.highWall)) - ball.radius;
        if (ball.flies()) return ball.time + Kinematics.timeToWall(room, parting, away * axis.gravity);
        if (ball.footing == Footing.FIXED) return Kinematics.NEVER;
        Surface surface = away > 0 ? axis.lowSurface : axis.highSurface;
        if (!surface.isHeated() && isSolved(ball, surface, room, parting, alongX ? 1 : 0, alongX ? 0 : 1)) {
            room += DEEPEST * ball.radius;
        }
        return ball.time + Kinematics.timeToWall(room, parting, 0);
    }

    private boolean isSolved(
            Course ball, Surface surface, double room, double parting, double normalX, double normalY) {
        return isSolved(
                ball.radius,
                ball.traits.pull(),
                surface.restitutionOr(ball.traits.restitution),
                room,
                parting,
                normalX,
                normalY);
    }

    /** Whether a held ball touches something, and closes on it slowly enough to leave it to the solver. */
    private boolean isSolved(
            double radius,
            double pull,
            double restitution,
            double room,
            double parting,
            double normalX,
            double normalY) {
        if (room > Rest.TOUCHING * radius) return false;
        double slow = rest.speed(radius, true, pull);
        if (restitution < 1 || room < -Rest.OVERLAPPING * radius) return -parting < Math.max(slow, rest.creep(radius));
        return -parting < slow * rest.share(restitution, true, normalX, normalY);
    }

    /** For two balls of which one or both are held. */
    double ofBalls(Course a, Course b, double horizon) {
        if (a.flies()) return ofFlyer(a, b, horizon);
        return b.flies() ? ofFlyer(b, a, horizon) : ofHeld(a, b);
    }

    private double ofHeld(Course a, Course b) {
        if (a.impacts + b.impacts == 0 && courses.isCalm(a.entry) && courses.isCalm(b.entry)) return Kinematics.NEVER;
        double radius = Math.min(a.radius, b.radius);
        boolean inCrowd = Footing.isInCrowd(a.footing) && Footing.isInCrowd(b.footing);
        if (inCrowd && (Math.abs(b.vx - a.vx) + Math.abs(b.vy - a.vy)) * rest.dt < FAST_IN_CROWD * radius) {
            return Kinematics.NEVER;
        }
        double since = Math.max(a.time, b.time);
        double dx = space.x.nearest(b.xAt(since) - a.xAt(since));
        double dy = space.y.nearest(b.yAt(since) - a.yAt(since));
        double distance = Math.sqrt(dx * dx + dy * dy);
        double parting = ((b.vx - a.vx) * dx + (b.vy - a.vy) * dy) / distance;
        double reach = a.radius + b.radius;
        if (inCrowd) {
            boolean eased = a.footing == Footing.PARTING || b.footing == Footing.PARTING;
            if (-parting * rest.dt < (eased ? FAST_WHILE_PARTING * reach : FAST_IN_CROWD * radius))
                return Kinematics.NEVER;
            reach -= DEEP_IN_CROWD * radius;
        } else if (isSolved(
                radius,
                a.traits.pull() + b.traits.pull(),
                Rest.restitution(a.traits.restitution, b.traits.restitution),
                distance - reach,
                parting,
                dx / distance,
                dy / distance)) {
            if (a.footing != Footing.FIXED && b.footing != Footing.FIXED) return Kinematics.NEVER;
            reach -= DEEPEST * radius;
        }
        return since + Kinematics.timeToTouch(dx, dy, a, b, reach);
    }

    private double ofFlyer(Course flyer, Course held, double horizon) {
        double time = Math.max(flyer.time, held.time);
        while (time <= horizon) {
            double x = flyer.worldXAt(space, time);
            double y = flyer.worldYAt(space, time);
            double dx = space.x.nearest(x - held.xAt(time));
            double dy = space.y.nearest(y - held.yAt(time));
            double vx = flyer.worldVxAt(space, time);
            double vy = flyer.worldVyAt(space, time);
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance == 0) return Kinematics.NEVER;
            gap = distance - (flyer.radius + held.radius);
            speed = ((vx - held.vx) * dx + (vy - held.vy) * dy) / distance;
            acceleration = (space.x.gravity * dx + space.y.gravity * dy) / distance;
            rounding = Box.ROUNDING
                    * (Math.abs(flyer.vx)
                            + Math.abs(flyer.vy)
                            + Math.abs(held.vx)
                            + Math.abs(held.vy)
                            + rest.gravity() * time);
            double next = advance(flyer, time, x, y);
            if (next == time) return time;
            time = Math.min(next, time + timeToChangeImage(vx - held.vx, vy - held.vy));
        }
        return Kinematics.NEVER;
    }

    /** No image but the nearest can be met sooner than this. */
    private double timeToChangeImage(double vx, double vy) {
        if (!space.isPeriodic()) return Kinematics.NEVER;
        double period = Math.min(
                space.x.isPeriodic() ? space.x.period() : Kinematics.NEVER,
                space.y.isPeriodic() ? space.y.period() : Kinematics.NEVER);
        return 0.02 * period / (Math.abs(vx) + Math.abs(vy) + rest.gravity() * rest.dt);
    }

    double ofSegment(Course ball, Segment segment, double horizon) {
        Body body = segment.body;
        if (ball.layer != body.layer || ball.footing == Footing.FIXED) return Kinematics.NEVER;
        // A crowd's paths are the solver's, which also knows of every moving shape near them.
        boolean guardOnly = Footing.isInCrowd(ball.footing) && !body.isStill();
        if (guardOnly && (body.isFree() || ball.impacts >= MOST_WHILE_SQUEEZED)) return Kinematics.NEVER;
        double time = Math.max(ball.time, body.glide.since);
        double radius = ball.radius;
        if (!ball.flies()) {
            measure(ball, segment, time, radius);
            boolean solved = guardOnly || isSolved(ball, body.surface, gap, speed, placed.normalX, placed.normalY);
            if (solved && body.isFree()) return Kinematics.NEVER;
            radius *= 1 - (solved ? DEEPEST : SKIM);
        }
        while (time <= horizon) {
            measure(ball, segment, time, radius);
            double next = advance(ball, time, placed.centreX + placed.armX, placed.centreY + placed.armY);
            if (next == time) return time;
            time = next;
        }
        return Kinematics.NEVER;
    }

    private void measure(Course ball, Segment segment, double time, double radius) {
        Body body = segment.body;
        Glide glide = body.glide;
        double vx = ball.worldVxAt(space, time);
        double vy = ball.worldVyAt(space, time);
        placed.place(segment, time).face(segment, ball.worldXAt(space, time), ball.worldYAt(space, time));
        gap = placed.distance - body.radius - radius;
        speed = vx * placed.normalX + vy * placed.normalY - placed.pathSpeed(glide);
        double gravity = ball.flies() ? rest.gravity() : 0;
        double fastest = Math.abs(vx) + Math.abs(vy) + gravity * rest.dt + glide.topSpeed();
        rounding = Box.ROUNDING * fastest;
        acceleration = -(Math.abs(body.amplitudeX) + Math.abs(body.amplitudeY)) * body.frequency * body.frequency;
        if (glide.pathSpin == 0) {
            if (ball.flies()) acceleration += space.x.gravity * placed.normalX + space.y.gravity * placed.normalY;
        } else {
            // Seen from a body that turns, the ball also has Coriolis and centrifugal accelerations, in any direction.
            double furthest = body.extent + placed.distance + fastest * rest.dt;
            acceleration -=
                    gravity + 2 * Math.abs(glide.pathSpin) * fastest + glide.pathSpin * glide.pathSpin * furthest;
        }
    }

    /** From the last measurement, the next time to look: or the same time, if this is the impact. */
    private double advance(Course ball, double time, double x, double y) {
        if (!effort.spend(COST_OF_A_LOOK, time)) throw Trouble.tooManyImpacts(courses, stage, time);
        boolean closed = gap <= CLOSED * ball.radius + Box.ROUNDING / 8 * (Math.abs(x) + Math.abs(y));
        boolean pressed = ball.flies() && acceleration < 0;
        if (closed && speed < (pressed ? rounding : -rounding)) return time;
        if (closed && !pressed) return acceleration < 0 || speed < 0 ? time + rest.dt / LOOKS : Kinematics.NEVER;
        double next = time + Kinematics.timeToWall(gap, speed, acceleration);
        return next > time || pressed || speed < -rounding ? next : Math.nextUp(time);
    }
}
