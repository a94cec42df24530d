package dev.carom.internal.storage;

import dev.carom.internal.space.Box;

/** A summary of a run of slots: the box round their centres, and how large and fast the balls get. */
public final class Block extends Box {
    public double maxRadius;

    /** Along either axis. */
    public double maxSpeed;

    /** No part of any of these balls gets further than this, along either axis, from where its centre starts. */
    public double reach(double dt) {
        return maxRadius + maxSpeed * dt;
    }

    void summarise(Block[] parts, int from, int to) {
        setEmpty();
        maxRadius = 0;
        maxSpeed = 0;
        for (int i = from; i < to; i++) {
            include(parts[i]);
            maxRadius = Math.max(maxRadius, parts[i].maxRadius);
            maxSpeed = Math.max(maxSpeed, parts[i].maxSpeed);
        }
    }
}
