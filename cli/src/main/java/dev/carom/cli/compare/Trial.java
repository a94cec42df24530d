package dev.carom.cli.compare;

import dev.carom.cli.options.StepPlan;
import dev.carom.cli.options.WorldConfig;

/**
 * One strategy on one world in one mode: what a child JVM is asked to measure.
 *
 * @param balls how many the world starts with; if none, the most that it holds in a round
 * @param plan the steps of one round
 * @param seconds roughly how long to spend on warming up and measuring, over all modes
 * @param budget the most seconds that the steps of one round may take
 * @param hash what a round ends with under {@link #REFERENCE}
 */
record Trial(
        WorldConfig config, TilingMode mode, int balls, StepPlan plan, double seconds, double budget, String hash) {
    /** The built-in strategy that the others are checked against. It is not slow on any scene. */
    static final String REFERENCE = "tree";

    /** Whether a strategy searches the engine's tiles, in parallel, or the whole world at once. */
    enum TilingMode {
        TILED("in tiles"),
        ALONE("alone on the whole world, in one thread");

        final String caption;

        TilingMode(String caption) {
            this.caption = caption;
        }
    }

    Trial alone() {
        return new Trial(config, TilingMode.ALONE, balls, plan, seconds, budget, hash);
    }

    TrialResult skip(String reason) {
        return new TrialResult(this, null, reason, null);
    }

    TrialResult fail(String reason) {
        return new TrialResult(this, null, null, reason);
    }
}
