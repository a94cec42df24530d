package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.World;
import dev.carom.scenes.Scene;

/**
 * What every engine is given to do.
 *
 * @param start a world of the scene, which is only read
 * @param steps how many are timed, after as many that are not
 */
public record Workload(String name, Scene scene, World start, int steps) {
    /** Whether it is a gas, whose energy should be kept. If not, it is a pile, which should lie still. */
    boolean isElastic() {
        return isElastic(start);
    }

    static boolean isElastic(World world) {
        return world.columns().restitution(0) == 1;
    }

    Bounds bounds() {
        return start.bounds().orElseThrow();
    }
}
