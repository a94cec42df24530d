package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;

/** The interval that a moving disc covers on one axis. Discs that touch have intervals that overlap on both. */
final class SweptInterval {
    private SweptInterval() {}

    static float low(float start, float travel, float radius) {
        return start + (0.5f * (travel - Math.abs(travel)) - radius);
    }

    static float high(float start, float travel, float radius) {
        return start + (0.5f * (travel + Math.abs(travel)) + radius);
    }

    /** In doubles, so that dividing it into millions of cells loses nothing. */
    static double middle(float start, float travel) {
        return start + 0.5 * travel;
    }

    /** No interval of these paths is narrower. */
    static float minDiameter(Paths paths) {
        // Positive floats are ordered as their bits are, and the minimum of ints is much the cheaper.
        float[] radius = paths.radius();
        int count = paths.count();
        int smallest = Integer.MAX_VALUE;
        for (int disc = 0; disc < count; disc++) {
            smallest = Math.min(smallest, Float.floatToRawIntBits(radius[disc]));
        }
        return 2 * Float.intBitsToFloat(smallest);
    }

    /** Of the wider of a disc's two intervals. */
    static float width(float dx, float dy, float radius) {
        return 2 * radius + Math.max(Math.abs(dx), Math.abs(dy));
    }

    /** No interval of these paths is wider. */
    static float maxWidth(Paths paths) {
        return 2 * paths.maxRadius() + paths.maxTravel();
    }

    /** 1 if neither gap is negative, else 0, without a branch. Only a gap of minus zero is misjudged, as negative. */
    static int bothNonNegative(float gap, float otherGap) {
        return ~(Float.floatToRawIntBits(gap) | Float.floatToRawIntBits(otherGap)) >>> 31;
    }
}
