package dev.carom.measure;

/**
 * A measured average.
 *
 * @param value NaN if it is undefined
 * @param error its standard error; NaN if the measurement is too short, has too few impacts, or is still drifting
 */
public record Estimate(double value, double error) {
    /** Whether it has a value. */
    public boolean isDefined() {
        return !Double.isNaN(value);
    }
}
