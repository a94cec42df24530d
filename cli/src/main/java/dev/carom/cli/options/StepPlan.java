package dev.carom.cli.options;

import dev.carom.cli.io.Failure;

/**
 * The steps to take: first the warm-up, then those that count.
 *
 * @param lastDt the length of the last step that counts
 * @param duration the simulated time that the counted steps cover
 */
public record StepPlan(long warmup, long steps, double dt, double lastDt, double duration) {
    /** The time and the step are each rounded, perhaps twice, and so is their quotient. */
    private static final int ROUNDING_ULPS = 8;

    /** Beyond this, a double no longer tells a part of a step from rounding. */
    private static final double MAX_STEPS = 1e14;

    public static StepPlan ofSteps(long warmup, long steps, double dt) {
        return new StepPlan(warmup, steps, dt, dt, steps * dt);
    }

    /** A time that is a whole number of steps gives those very steps; any other shortens the last. */
    public static StepPlan ofTime(long warmup, double time, double dt) {
        double steps = time / dt;
        if (steps > MAX_STEPS) {
            throw Failure.badInput("--time " + time + " is too many steps of " + dt + "; shorten it or raise --dt");
        }
        double nearest = Math.rint(steps);
        if (time == 0 || (nearest > 0 && Math.abs(steps - nearest) <= ROUNDING_ULPS * Math.ulp(steps))) {
            return new StepPlan(warmup, (long) nearest, dt, dt, time);
        }
        long whole = (long) steps;
        return new StepPlan(warmup, whole + 1, dt, time - whole * dt, time);
    }

    /** With the warm-up. */
    public long totalSteps() {
        return warmup + steps;
    }

    /** The length of a counted step, from 0. */
    public double dtOf(long step) {
        return step == steps - 1 ? lastDt : dt;
    }
}
