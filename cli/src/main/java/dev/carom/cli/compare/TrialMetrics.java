package dev.carom.cli.compare;

/**
 * What was measured of one strategy in one mode. Times are medians over the rounds, in nanoseconds for each ball and
 * step. A number that is undefined is NaN.
 *
 * @param spread the distance between the rounds' quartiles, as a fraction of their median
 * @param steady whether the rounds can be trusted to rank it
 */
record TrialMetrics(
        double nsPerBallStep,
        double spread,
        boolean steady,
        double buildNsPerBallStep,
        double searchNsPerBallStep,
        double testedPerFound,
        double bytesPerBall,
        String hash,
        long collisions,
        int rounds,
        int threads,
        boolean simd,
        String inUse) {
    /** Whether the engine helped it with its dynamic grid, which no other strategy is given. */
    boolean hasDynamicGrid() {
        return inUse.equals("grid");
    }
}
