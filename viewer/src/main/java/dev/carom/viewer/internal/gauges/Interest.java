package dev.carom.viewer.internal.gauges;

/**
 * Which readings are wanted. The others are not taken, and cost nothing.
 *
 * @param ball the id of the chosen ball, or {@link #NO_BALL}
 */
public record Interest(boolean dials, boolean energy, boolean phases, boolean speeds, int ball) {
    public static final int NO_BALL = -1;
    public static final Interest NONE = new Interest(false, false, false, false, NO_BALL);

    public Interest withoutBall() {
        return new Interest(dials, energy, phases, speeds, NO_BALL);
    }

    boolean isNone() {
        return !dials && !energy && !phases && !speeds && ball == NO_BALL;
    }
}
