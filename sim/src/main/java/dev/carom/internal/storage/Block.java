package dev.carom.internal.storage;

import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;

/** A summary of a run of slots: the boxes round their centres and their velocities, and how large the balls get. */
public final class Block extends Box {
    public final Box velocities = new Box();
    public double maxRadius;

    /** What all of the balls have, or zero if they may differ. The flight then need not read that column. */
    public double commonRadius;

    public double commonMass;

    /** Says which move its balls last made, so that they make none twice. */
    public long lastMove;

    public void clear() {
        setEmpty();
        velocities.setEmpty();
        maxRadius = 0;
    }

    /** Along either axis. */
    public double maxSpeed() {
        return velocities.isEmpty() ? 0 : velocities.magnitude();
    }

    /** The same, as seen from the drift. */
    public double maxOwnSpeed(Space space) {
        if (velocities.isEmpty()) return 0;
        return Math.max(
                space.ownSpeed(velocities.minX, velocities.minY), space.ownSpeed(velocities.maxX, velocities.maxY));
    }

    /** No part of any ball gets further than this, along either axis, from where the drift takes its centre. */
    public double reach(Space space, double dt) {
        return maxRadius + maxOwnSpeed(space) * dt;
    }

    void summarise(Block[] parts, int from, int to) {
        clear();
        for (int i = from; i < to; i++) {
            commonRadius = i == from || parts[i].commonRadius == commonRadius ? parts[i].commonRadius : 0;
            commonMass = i == from || parts[i].commonMass == commonMass ? parts[i].commonMass : 0;
            include(parts[i]);
            velocities.include(parts[i].velocities);
            maxRadius = Math.max(maxRadius, parts[i].maxRadius);
        }
    }
}
