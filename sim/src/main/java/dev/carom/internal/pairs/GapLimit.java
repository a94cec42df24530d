package dev.carom.internal.pairs;

/** How wide a gap between two things still counts as close. */
public final class GapLimit {
    /** No gap of more than this share of the smaller radius does. */
    public static final double WIDEST = 0.6;

    /** Gaps count up to this share of the smaller radius, plus this distance. */
    public double share;

    public double travel;

    /** A shape is also close to wherever it may move in this time. */
    public double dt;

    public double gap(double smallerRadius) {
        return Math.min(WIDEST * smallerRadius, share * smallerRadius + travel);
    }
}
