package dev.carom.cli.compare;

import dev.carom.cli.options.StepPlan;
import dev.carom.cli.options.WorldConfig;

/**
 * One strategy on one world: what a child JVM is asked to measure.
 *
 * @param balls how many the world starts with; if none, the most that it holds in a round
 * @param plan the steps of one round
 * @param seconds roughly how long to spend on warming up and measuring, over all modes
 * @param budget the most seconds that the steps of one round may take
 * @param skipAlone whether running alone is already known to be too slow
 */
record Trial(WorldConfig config, int balls, StepPlan plan, double seconds, double budget, boolean skipAlone) {
    Trial withoutAlone() {
        return new Trial(config, balls, plan, seconds, budget, true);
    }
}
