package dev.carom.internal.util;

/** A point drawn uniformly from the unit disc, less its centre, by rejection. */
public final class DiscPoint {
    public double x;
    public double y;

    /** Draws the point anew, and returns the square of its distance from the centre. */
    public double draw(SplitMix64 random) {
        while (true) {
            x = 2 * random.uniform() - 1;
            y = 2 * random.uniform() - 1;
            double squared = x * x + y * y;
            if (squared < 1 && squared > 0) return squared;
        }
    }
}
