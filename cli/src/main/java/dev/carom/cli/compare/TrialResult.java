package dev.carom.cli.compare;

/** A trial and how it ended. */
record TrialResult(Trial trial, TrialOutcome tiled, TrialOutcome alone) {
    String broadphase() {
        return trial.config().broadphase();
    }

    int balls() {
        return trial.balls();
    }

    TrialOutcome in(TilingMode mode) {
        return mode == TilingMode.TILED ? tiled : alone;
    }
}
