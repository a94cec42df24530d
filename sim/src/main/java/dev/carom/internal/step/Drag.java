package dev.carom.internal.step;

/**
 * Drag, and the two kicks with which a flight under it and a constant acceleration ends exactly where and as fast as it
 * should. With no drag they are leapfrog's halves.
 */
public final class Drag {
    /** At which velocities decay. */
    public double rate;

    /** Each kick keeps this share of a flying ball's velocity, and adds its acceleration times this duration. */
    public double keptBefore = 1;

    public double keptAfter = 1;
    public double durationBefore;
    public double durationAfter;

    /** The share that each keeps of a resting ball's. */
    public double keptAtRest = 1;

    private double middle;

    /** At a time in the step, for how long an acceleration has acted beyond what the first kick gave. */
    public double lag(double time) {
        return keptAfter * (time - middle);
    }

    void begin(double dt) {
        middle = dt / 2;
        double decay = rate * dt;
        // The closed form of the second cancels where the decay is small.
        double mean = decay == 0 ? 1 : -StrictMath.expm1(-decay) / decay;
        double second = decay < 1e-4 ? 0.5 - decay / 6 + decay * decay / 24 : (1 - mean) / decay;
        keptBefore = mean;
        keptAtRest = decay == 0 ? 1 : StrictMath.exp(-decay / 2);
        keptAfter = keptAtRest * keptAtRest / mean;
        durationBefore = second * dt;
        durationAfter = (mean - keptAfter * second) * dt;
    }
}
