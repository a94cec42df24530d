package dev.carom.cli.compare;

import dev.carom.cli.compare.Trial.TilingMode;
import org.jspecify.annotations.Nullable;

/** How a trial ended. Exactly one of the last three is there. */
record TrialResult(
        Trial trial,
        @Nullable TrialMetrics metrics,
        @Nullable String skipped,
        @Nullable String failed) {
    String broadphase() {
        return trial.config().broadphase();
    }

    boolean isOf(String broadphase, TilingMode mode) {
        return broadphase().equals(broadphase) && trial.mode() == mode;
    }

    /** False if it ended in another state than the reference strategy did. */
    boolean agrees() {
        return metrics == null || metrics.hash().equals(trial.hash());
    }

    /** What to rank by: whatever has no figures comes last. */
    double cost() {
        return metrics == null ? Double.POSITIVE_INFINITY : metrics.nsPerBallStep();
    }
}
