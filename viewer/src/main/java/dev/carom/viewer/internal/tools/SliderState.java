package dev.carom.viewer.internal.tools;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * A slider's range and value. Positions on it run from 0 to 1.
 *
 * @param initial the scene's own value
 * @param max the value at the right end
 */
public record SliderState(Slider slider, double value, double initial, double max) {
    /** The playback may be this many times as fast as the scene's, or as slow. */
    static final double SPEED_RANGE = 32;
    /** Within this distance, the slider snaps to the scene's own value. */
    private static final double SNAP = 0.015;

    private static final MathContext TWO_DIGITS = new MathContext(2);

    public double positionOf(double wanted) {
        double position = slider == Slider.SPEED
                ? 1 + Math.log(wanted / max) / (2 * Math.log(SPEED_RANGE))
                : Math.pow(wanted / max, 1.0 / slider.power);
        return position > 0 ? Math.min(1, position) : 0;
    }

    /** Rounded to two digits. */
    public double valueAt(double position) {
        double within = Math.max(0, Math.min(1, position));
        if (within > 0 && Math.abs(within - positionOf(initial)) < SNAP) return initial;
        double exact = slider == Slider.SPEED
                ? max * Math.pow(SPEED_RANGE, 2 * (within - 1))
                : max * Math.pow(within, slider.power);
        if (slider == Slider.RESTITUTION || slider == Slider.FRICTION) return Math.rint(100 * exact) / 100;
        double round = new BigDecimal(exact).round(TWO_DIGITS).doubleValue();
        return slider == Slider.BALLS ? Math.rint(round) : round;
    }
}
