package dev.carom.internal.impacts;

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

    static Effort.Exhausted tooManyImpacts(Courses courses, Stage stage, double now) {
        Course busiest = courses.of(0);
        for (int i = 0; i < courses.count(); i++) {
            if (courses.get(i).impacts > busiest.impacts) busiest = courses.get(i);
        }
        return new Effort.Exhausted(format(
                "one step needs too many impacts (ball %d had %,d in the first %.2g%% of it): %s",
                busiest.id, busiest.impacts, 100 * now / stage.rest.dt, cause(busiest, stage, now)));
    }

    private static String cause(Course ball, Stage stage, double now) {
        if (stage.shapes.moving.size() > stage.shapes.free.size()) {
            return "elastic balls that a driven shape squeezes or shakes gain energy without limit; "
                    + "leave them room, or lower their restitution";
        }
        double speed = Math.hypot(ball.worldVxAt(stage.space, now), ball.worldVyAt(stage.space, now));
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
