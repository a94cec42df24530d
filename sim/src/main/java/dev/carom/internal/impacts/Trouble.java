package dev.carom.internal.impacts;

import dev.carom.internal.space.Space;
import java.util.Locale;

/** Says why a flight had to be given up. */
final class Trouble {
    private Trouble() {}

    static Effort.Exhausted tooManyLaps(Course a, Course b) {
        Course faster = speed(a) > speed(b) ? a : b;
        return new Effort.Exhausted(format(
                "ball %d, at speed %.3g, would circle the periodic bounds millions of times in one step; "
                        + "slow it down, or take shorter steps",
                faster.id, speed(faster)));
    }

    static Effort.Exhausted tooManyImpacts(Courses courses, Space space, double now, double dt) {
        Course busiest = courses.of(0);
        for (int i = 0; i < courses.count(); i++) {
            if (courses.get(i).impacts > busiest.impacts) busiest = courses.get(i);
        }
        return new Effort.Exhausted(format(
                "one step needs too many impacts (ball %d had %,d in the first %.2g%% of it): %s",
                busiest.id, busiest.impacts, 100 * now / dt, cause(busiest, space, now)));
    }

    private static String cause(Course ball, Space space, double now) {
        double gravity = Math.hypot(space.x.gravity, space.y.gravity);
        double speed = Math.hypot(ball.vx + space.x.gravity * now, ball.vy + space.y.gravity * now);
        double upward = -(ball.vx * space.x.gravity + ball.vy * space.y.gravity) / gravity - gravity * now;
        boolean lying = upward * upward < 1e-6 * gravity * ball.radius;
        if (lying) return "it lies on something under gravity, and an elastic ball cannot rest; start it higher up";
        if (speed * now < 1e-3 * ball.radius * ball.impacts) {
            return "it is jammed, with no room to move; leave a gap, or use masses that differ less";
        }
        return format("its speed of %.3g is too high for the step; slow it down, or take shorter steps", speed);
    }

    private static double speed(Course ball) {
        return Math.hypot(ball.vx, ball.vy);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
