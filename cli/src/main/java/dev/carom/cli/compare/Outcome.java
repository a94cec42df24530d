package dev.carom.cli.compare;

import org.jspecify.annotations.Nullable;

/** How one mode of a trial ended. Exactly one of the three is there. */
record Outcome(
        @Nullable Figures figures,
        @Nullable String skipped,
        @Nullable String failed) {
    static Outcome measured(Figures figures) {
        return new Outcome(figures, null, null);
    }

    static Outcome skip(String reason) {
        return new Outcome(null, reason, null);
    }

    static Outcome fail(String reason) {
        return new Outcome(null, null, reason);
    }

    /** What to rank by: whatever has no figures comes last. */
    double cost() {
        return figures == null ? Double.POSITIVE_INFINITY : figures.nsPerBallStep();
    }
}
