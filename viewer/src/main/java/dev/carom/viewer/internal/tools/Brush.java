package dev.carom.viewer.internal.tools;

/** A tool that works on all the balls near the pointer. */
public enum Brush {
    STIR(0.12),
    ATTRACT(0.3),
    REPEL(0.3),
    ERASE(0.04);

    private final double relativeRadius;

    Brush(double relativeRadius) {
        this.relativeRadius = relativeRadius;
    }

    /** In the same unit as the size of the view. */
    public double radius(double viewSize) {
        return relativeRadius * viewSize;
    }
}
