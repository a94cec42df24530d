package dev.carom.measure;

import dev.carom.World;

/** Guards the measurements that follow a world through time. */
final class Clock {
    private Clock() {}

    /** How much time has passed in a world, which must not have been wound back. */
    static double since(double time, World world) {
        if (world.time() >= time) return world.time() - time;
        throw new IllegalStateException("the world has gone back in time; restart what measures it");
    }
}
