package dev.carom.viewer.internal.gauges;

/**
 * Which readings are wanted. The others are not taken.
 *
 * @param ball the id of the selected ball, or {@link #NO_BALL}
 */
public record GaugeSelection(boolean sliders, boolean energy, boolean phases, boolean speeds, int ball) {
    public static final int NO_BALL = -1;
    public static final GaugeSelection NONE = new GaugeSelection(false, false, false, false, NO_BALL);

    public GaugeSelection withoutBall() {
        return new GaugeSelection(sliders, energy, phases, speeds, NO_BALL);
    }
}
