package dev.carom.viewer.internal.hands;

/** A tool that works on all the balls near the pointer. */
public enum Brush {
    STIR(0.12),
    ATTRACT(0.3),
    REPEL(0.3),
    ERASE(0.04);

    private final double shareOfSight;

    Brush(double shareOfSight) {
        this.shareOfSight = shareOfSight;
    }

    /** Its radius, in the unit of the sight. */
    public double reach(double sight) {
        return shareOfSight * sight;
    }
}
