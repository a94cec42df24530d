package dev.carom.viewer;

/**
 * Says when a step is due, so that simulated time follows the clock. The world runs up to one step ahead of the clock,
 * and {@link #phase} tells how far through that step the picture is.
 */
final class Pacer {
    /** A delay up to this long is made up for. More is forgiven, so that a slow spell leaves no backlog. */
    static final double LONGEST_DEBT_SECONDS = 0.1;

    private static final double PACE_WINDOW_SECONDS = 1;
    /** The share of the clock that may be forgiven without a word: one hiccup is not slowness. */
    private static final double TOLERATED_LOSS = 0.05;

    private final double dt;
    private double stepSeconds;
    private long last;
    /** How far the world is behind the clock, in the clock's seconds; negative when it is ahead. */
    private double debt;

    private double windowSeconds;
    private double windowForgiven;
    private long windowSteps;
    private double pace = 1;

    Pacer(double dt, double speed) {
        this.dt = dt;
        setSpeed(speed);
    }

    /** The picture stays at the same point of its step. */
    void setSpeed(double speed) {
        double seconds = Math.min(dt / speed, Double.MAX_VALUE);
        if (seconds == stepSeconds) return;
        debt = debt < 0 ? debt / stepSeconds * seconds : 0;
        stepSeconds = seconds;
    }

    /** Starts afresh: the time before now is not owed. */
    void restart(long now) {
        last = now;
        debt = 0;
        pace = 1;
        startWindow();
    }

    void advanceTo(long now) {
        double elapsed = (now - last) / 1e9;
        last = now;
        double forgiven = Math.max(0, debt + elapsed - (stepSeconds + LONGEST_DEBT_SECONDS));
        debt += elapsed - forgiven;
        windowSeconds += elapsed;
        windowForgiven += forgiven;
        if (windowSeconds >= PACE_WINDOW_SECONDS) {
            boolean slow = windowForgiven > TOLERATED_LOSS * windowSeconds;
            pace = slow ? Math.min(1, windowSteps * stepSeconds / windowSeconds) : 1;
            startWindow();
        }
    }

    private void startWindow() {
        windowSeconds = 0;
        windowForgiven = 0;
        windowSteps = 0;
    }

    boolean isStepDue() {
        return debt > 0;
    }

    /** Whether one more step catches up with the clock. */
    boolean isLastStepDue() {
        return debt <= stepSeconds;
    }

    void stepped() {
        debt -= stepSeconds;
        windowSteps++;
    }

    /** Where the clock is in the last step, from 0 at its start to 1 at its end or beyond. */
    double phase() {
        return debt >= 0 ? 1 : 1 + debt / stepSeconds;
    }

    /** The share of the wanted speed that was lately reached: exactly 1 while stepping keeps up. */
    double pace() {
        return pace;
    }
}
