package dev.carom.bench.peers;

import dev.carom.Bounds;
import dev.carom.World;
import dev.carom.scenes.Scene;
import java.util.function.IntFunction;

/**
 * What every engine is given to do.
 *
 * @param worlds makes a new world on so many threads
 * @param start such a world after its first steps, which is only read
 * @param steps how many are timed, after as many that are not
 */
public record Workload(String name, IntFunction<World> worlds, double dt, World start, int steps)
        implements AutoCloseable {
    public static Workload of(String name, Scene scene, int stepsBefore, int steps) {
        return of(name, threads -> scene.newWorld(builder -> builder.threads(threads)), scene.dt(), stepsBefore, steps);
    }

    public static Workload of(String name, IntFunction<World> worlds, double dt, int stepsBefore, int steps) {
        World start = worlds.apply(Runtime.getRuntime().availableProcessors());
        for (int step = 0; step < stepsBefore; step++) start.step(dt);
        return new Workload(name, worlds, dt, start, steps);
    }

    boolean attracts() {
        return start.attraction().isPresent();
    }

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

    @Override
    public void close() {
        start.close();
    }
}
