package dev.carom;

/** What happens to a ball at one side of the {@link Bounds}. */
public enum Edge {
    /** It bounces. */
    WALL,
    /** It comes back in at the opposite side, which is periodic too, and meets balls across the edge. */
    PERIODIC,
    /** Nothing: it flies on. */
    OPEN,
    /** It is removed, at the end of a step that leaves it wholly past the edge. */
    REMOVE
}
