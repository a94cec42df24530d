package dev.carom.internal.measure;

import dev.carom.World;

/** Guards the measurements that follow a world through time. */
public final class SampleClock {
    private SampleClock() {}

    /** How much time has passed in a world, which must not have been wound back. */
    public static double since(double time, World world) {
        if (world.time() >= time) return world.time() - time;
        throw new IllegalStateException("the world has gone back in time; restart what measures it");
    }
}
