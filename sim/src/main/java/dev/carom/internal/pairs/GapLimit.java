package dev.carom.internal.pairs;

import dev.carom.internal.step.ContactThresholds;

/** How wide a gap between two things still counts as close. */
public final class GapLimit {
    /** Whether pairs of which both sleep are wanted too. */
    public boolean withSleepers;

    /** Whether pairs of balls are wanted, as well as what is near shapes. */
    boolean withPairs = true;

    /** Gaps count up to this share of the smaller radius; and those to walls and shapes, to this distance more. */
    public double share;

    public double travel;

    /** A shape is also close to wherever it may move in this time. */
    public double dt;

    public double gap(double smallerRadius) {
        return Math.min(ContactThresholds.WIDEST_GAP * smallerRadius, share * smallerRadius + travel);
    }
}
