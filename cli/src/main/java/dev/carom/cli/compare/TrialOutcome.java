package dev.carom.cli.compare;

import org.jspecify.annotations.Nullable;

/** How one mode of a trial ended. Exactly one of the three is there. */
record TrialOutcome(
        @Nullable TrialMetrics metrics,
        @Nullable String skipped,
        @Nullable String failed) {
    static TrialOutcome measured(TrialMetrics metrics) {
        return new TrialOutcome(metrics, null, null);
    }

    static TrialOutcome skip(String reason) {
        return new TrialOutcome(null, reason, null);
    }

    static TrialOutcome fail(String reason) {
        return new TrialOutcome(null, null, reason);
    }

    /** What to rank by: whatever has no figures comes last. */
    double cost() {
        return metrics == null ? Double.POSITIVE_INFINITY : metrics.nsPerBallStep();
    }
}
