package dev.carom.viewer.internal.hands;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * A slider's scale and reading. Places on it are shares of its travel, from 0 to 1.
 *
 * @param start the scene's own value
 * @param most the value at the right end
 */
public record Dial(Knob knob, double value, double start, double most) {
    /** The playback may be this many times as fast as the scene's, or as slow. */
    static final double SPEED_RANGE = 32;
    /** Within this share of the travel, the slider goes to the scene's own value. */
    private static final double SNAP = 0.015;

    private static final MathContext TWO_DIGITS = new MathContext(2);

    public double shareOf(double wanted) {
        double share = knob == Knob.SPEED
                ? 1 + Math.log(wanted / most) / (2 * Math.log(SPEED_RANGE))
                : Math.pow(wanted / most, 1.0 / knob.power);
        return share > 0 ? Math.min(1, share) : 0;
    }

    /** A round value, since nobody wants a gravity of 9.8137. */
    public double valueAt(double share) {
        double within = Math.max(0, Math.min(1, share));
        if (within > 0 && Math.abs(within - shareOf(start)) < SNAP) return start;
        double exact = knob == Knob.SPEED
                ? most * Math.pow(SPEED_RANGE, 2 * (within - 1))
                : most * Math.pow(within, knob.power);
        if (knob == Knob.RESTITUTION || knob == Knob.FRICTION) return Math.rint(100 * exact) / 100;
        double round = new BigDecimal(exact).round(TWO_DIGITS).doubleValue();
        return knob == Knob.BALLS ? Math.rint(round) : round;
    }
}
