package dev.carom.internal.flight;

import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;
import java.util.Locale;

/** Says why a flight had to be given up. */
final class BudgetErrors {
    private BudgetErrors() {}

    static StepFailure tooManyLaps(BallPath a, BallPath b) {
        BallPath faster = speed(a) > speed(b) ? a : b;
        return new StepFailure(format(
                "ball %d, at speed %.3g, would circle the periodic bounds millions of times in one step; "
                        + "slow it down, or take shorter steps",
                faster.id, speed(faster)));
    }

    static StepFailure tooManyImpacts(BallPaths paths, StepContext step, double now) {
        BallPath busiest = paths.of(0);
        for (int i = 0; i < paths.count(); i++) {
            if (paths.get(i).impacts > busiest.impacts) busiest = paths.get(i);
        }
        if (step.grows && isCaged(busiest, step, now)) return new StepFailure("the growing balls have jammed", true);
        return new StepFailure(format(
                "one step needs too many impacts (ball %d had %,d in the first %.3g%% of it): %s",
                busiest.id, busiest.impacts, 100 * now / step.thresholds.dt, cause(busiest, step, now)));
    }

    static StepFailure tooManyImpacts(BodySweep sweep) {
        return new StepFailure(format(
                "one step needs too many impacts (shape %d had %,d): a free shape is jammed, or too fast for the step; "
                        + "leave it room, or take shorter steps",
                sweep.body.id, sweep.impacts));
    }

    /** Whether it goes only a small part of its radius between impacts. Its last speed may be far above its mean. */
    private static boolean isCaged(BallPath ball, StepContext step, double now) {
        double speed = Math.hypot(ball.worldVxAt(step.space, now), ball.worldVyAt(step.space, now));
        return speed * now < (0.05 * ball.radius + 10 * ball.growth * now) * ball.impacts;
    }

    private static String cause(BallPath ball, StepContext step, double now) {
        if (step.shapes.moving.size() > step.shapes.free.size()) {
            return "elastic balls that a driven shape squeezes or shakes gain energy without limit; "
                    + "leave them room, or lower their restitution";
        }
        double speed = Math.hypot(ball.worldVxAt(step.space, now), ball.worldVyAt(step.space, now));
        if (speed * now < 1e-3 * ball.radius * ball.impacts) {
            return "it is jammed, with no room to move; leave a gap, or use masses that differ less";
        }
        return format("its speed of %.3g is too high for the step; slow it down, or take shorter steps", speed);
    }

    private static double speed(BallPath ball) {
        return Math.hypot(ball.vx, ball.vy);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
