package dev.carom.viewer.internal.playback;

/**
 * A fixed-timestep accumulator: it says when a step is due, so that simulated time follows real time. The world runs up
 * to one step ahead, and {@link #phase} tells how far through that step the picture is.
 */
final class StepPacer {
    /** A delay up to this long is made up for. The rest is dropped, so that a slow spell leaves no backlog. */
    static final double MAX_LAG_SECONDS = 0.1;

    private static final double PACE_WINDOW_SECONDS = 1;
    /** The fraction of real time that may be dropped before the pace is reported as slow. */
    private static final double TOLERATED_LOSS = 0.05;

    private final double dt;
    private double stepSeconds;
    private long last;
    /** How far the world is behind, in real seconds; negative when it is ahead. */
    private double lag;

    private double windowSeconds;
    private double windowDropped;
    private long windowSteps;
    private double pace = 1;

    StepPacer(double dt, double speed) {
        this.dt = dt;
        setSpeed(speed);
    }

    /** The picture stays at the same point of its step. */
    void setSpeed(double speed) {
        double seconds = Math.min(dt / speed, Double.MAX_VALUE);
        if (seconds == stepSeconds) return;
        lag = lag < 0 ? lag / stepSeconds * seconds : 0;
        stepSeconds = seconds;
    }

    /** Drops any lag. */
    void restart(long now) {
        last = now;
        lag = 0;
        pace = 1;
        startWindow();
    }

    void advanceTo(long now) {
        double elapsed = (now - last) / 1e9;
        last = now;
        double dropped = Math.max(0, lag + elapsed - (stepSeconds + MAX_LAG_SECONDS));
        lag += elapsed - dropped;
        windowSeconds += elapsed;
        windowDropped += dropped;
        if (windowSeconds >= PACE_WINDOW_SECONDS) {
            boolean slow = windowDropped > TOLERATED_LOSS * windowSeconds;
            pace = slow ? Math.min(1, windowSteps * stepSeconds / windowSeconds) : 1;
            startWindow();
        }
    }

    private void startWindow() {
        windowSeconds = 0;
        windowDropped = 0;
        windowSteps = 0;
    }

    boolean isStepDue() {
        return lag > 0;
    }

    /** Whether one more step catches up with the clock. */
    boolean isLastStepDue() {
        return lag <= stepSeconds;
    }

    void stepped() {
        lag -= stepSeconds;
        windowSteps++;
    }

    /** Where the clock is in the last step, from 0 at its start to 1 at its end or beyond. */
    double phase() {
        return lag >= 0 ? 1 : 1 + lag / stepSeconds;
    }

    /** The fraction of the wanted speed that was lately reached: exactly 1 while stepping keeps up. */
    double pace() {
        return pace;
    }
}
