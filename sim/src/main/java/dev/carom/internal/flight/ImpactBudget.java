package dev.carom.internal.flight;

import dev.carom.internal.step.StepFailure;
import java.util.function.DoubleFunction;

/**
 * Stops a flight that would not end. Its allowance accrues with simulated time, so a long, busy step may go on while
 * one that is stuck at an instant is caught soon.
 */
public final class ImpactBudget {
    /** Impacts that a whole world may have at any one instant: from a few seconds to a minute of work. */
    public static final long BURST = 1 << 24;

    /** The same beside a driven shape, which can heat a gas without limit, so that such a step is given up soon. */
    static final long DRIVEN_BURST = 1 << 19;

    /** The same while balls grow, which ends in a jam, so that the jam is reported soon. */
    static final long GROWING_BURST = 1 << 21;

    /** Impacts that each ball may add, spread over the step. */
    private static final int PER_BALL = 256;

    private final DoubleFunction<StepFailure> failure;
    private double burst;
    private double perTime;
    private double spent;

    /** The function says what went wrong, given the time. */
    ImpactBudget(DoubleFunction<StepFailure> failure) {
        this.failure = failure;
    }

    void reset(long burstShare, int balls, double dt) {
        burst = (double) burstShare;
        perTime = (double) PER_BALL * balls / dt;
        spent = 0;
    }

    /** Counts work, in impacts, and fails unless the allowance up to this time covers it. */
    void spend(double impacts, double now) {
        if (!trySpend(impacts, now)) throw failure.apply(now);
    }

    /** The same, but says whether it does. */
    boolean trySpend(double impacts, double now) {
        spent += impacts;
        return spent <= burst + perTime * now;
    }
}
