package dev.carom.internal.pairs;

import dev.carom.internal.shapes.Segment;

/**
 * Takes, by slot, what may be close together. A pair comes once, and the others perhaps again. Each thread has its own.
 */
public interface ProximityListener {
    /** The first has the lower id. All pairs with the same first ball come to the same taker. */
    void pair(int slot, int otherSlot);

    void walls(int slot);

    void segment(int slot, Segment segment);
}
