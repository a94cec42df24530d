package dev.carom.internal.pairs;

import dev.carom.internal.shapes.Segment;

/** Is told, by slot, what may be close together. A pair comes once; the others may repeat. Each thread has its own. */
public interface ProximityListener {
    /**
     * Each pair is two slots, of which the first has the lower id. All pairs with the same first ball come to the same
     * listener.
     */
    void pairs(int[] ends, int count);

    default void walls(int slot) {}

    default void segment(int slot, Segment segment) {}
}
