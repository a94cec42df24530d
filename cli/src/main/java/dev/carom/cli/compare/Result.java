package dev.carom.cli.compare;

/** A trial and how it ended. */
record Result(Trial trial, Outcome tiled, Outcome alone) {
    Outcome in(Mode mode) {
        return mode == Mode.TILED ? tiled : alone;
    }
}
