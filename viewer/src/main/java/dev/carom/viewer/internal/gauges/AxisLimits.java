package dev.carom.viewer.internal.gauges;

/** Round numbers for the ends of axes. */
public final class AxisLimits {
    private static final double[] ROUND = {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10};

    private AxisLimits() {}

    /** The next round number away from zero, so that an axis seldom moves. */
    public static double roundOut(double value) {
        if (value == 0 || !Double.isFinite(value)) return 0;
        double decade = Math.pow(10, Math.floor(Math.log10(Math.abs(value))));
        for (double round : ROUND) {
            if (round * decade >= Math.abs(value)) return Math.copySign(round * decade, value);
        }
        return value;
    }
}
