package dev.carom.cli.compare;

import dev.carom.cli.options.Schedule;
import dev.carom.cli.options.Setup;

/**
 * One strategy on one world: what a child JVM is asked to measure.
 *
 * @param balls how many the world starts with; if none, the most that it holds in a round
 * @param schedule the steps of one round
 * @param seconds roughly how long to spend on warming up and measuring, over all modes
 * @param budget the most seconds that the steps of one round may take
 * @param skipAlone whether running alone is already known to be hopeless
 */
record Trial(Setup setup, int balls, Schedule schedule, double seconds, double budget, boolean skipAlone) {
    /** The work of one round, its warm-up included. */
    static double ballSteps(int balls, Schedule schedule) {
        return (double) balls * (schedule.warmup() + schedule.steps());
    }

    Trial withoutAlone() {
        return new Trial(setup, balls, schedule, seconds, budget, true);
    }

    String broadphase() {
        return setup.broadphase();
    }
}
