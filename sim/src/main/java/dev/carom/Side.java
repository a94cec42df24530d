package dev.carom;

/** One side of the {@link Bounds}. The y axis points up. */
public enum Side {
    /** At the least x. */
    LEFT,
    /** At the greatest x. */
    RIGHT,
    /** At the least y. */
    BOTTOM,
    /** At the greatest y. */
    TOP
}
