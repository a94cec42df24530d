package dev.carom.internal.impacts;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;

/** What an impact does to its balls. */
final class Bounces {
    private Bounces() {}

    /** Bounces two balls off each other, and returns the impulse times the distance between their centres. */
    static double offBall(Space space, Impact impact, Course a, Course b) {
        a.moveTo(impact.time);
        b.moveTo(impact.time);
        double dvx = b.vx - a.vx;
        double dvy = b.vy - a.vy;
        double dx = touchingImage(space.x, b.x - a.x, dvx);
        double dy = touchingImage(space.y, b.y - a.y, dvy);
        double closing = -(dx * dvx + dy * dvy);
        // Rounding can turn a graze into a miss.
        double exchange = closing > 0 ? 2 * closing / (dx * dx + dy * dy) : 0;
        double shareOfA = b.mass / (a.mass + b.mass);
        double shareOfB = a.mass / (a.mass + b.mass);
        a.deflect(impact, a.vx - shareOfA * exchange * dx, a.vy - shareOfA * exchange * dy);
        b.deflect(impact, b.vx + shareOfB * exchange * dx, b.vy + shareOfB * exchange * dy);
        return closing > 0 ? 2 * closing * (a.mass * shareOfA) : 0;
    }

    /** In a period of just two diameters two images can touch at once, and the one that approaches is meant. */
    private static double touchingImage(Axis axis, double apart, double speed) {
        if (Math.abs(apart) < 0.25 * axis.period() || !axis.isPeriodic()) return apart;
        return apart - axis.period() * Math.rint(apart / axis.period() + 0x1p-30 * Math.signum(speed));
    }

    static void offWall(Space space, Impact impact, Course ball) {
        ball.moveTo(impact.time);
        if (impact.second == Impact.LEFT || impact.second == Impact.RIGHT) {
            ball.deflect(impact, reflect(space.x, ball.vx, impact.time), ball.vy);
        } else {
            ball.deflect(impact, ball.vx, reflect(space.y, ball.vy, impact.time));
        }
    }

    /** In the falling frame a wall moves, at minus the speed that gravity has given. */
    private static double reflect(Axis axis, double velocity, double time) {
        return -velocity - 2 * (axis.gravity * time);
    }
}
