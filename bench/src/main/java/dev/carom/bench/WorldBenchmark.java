package dev.carom.bench;

import dev.carom.World;
import dev.carom.scenes.Scene;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.TearDown;

/** A benchmark of one world, which is closed at the end of the trial. */
@SuppressWarnings("NullAway.Init") // Each subclass's set-up makes the world.
public abstract class WorldBenchmark extends StepBenchmark {
    World world;
    double dt;

    final void open(Scene scene, Consumer<World.Builder> options) {
        world = scene.newWorld(options);
        dt = scene.dt();
    }

    /** Returns the number of ball-steps taken. */
    final long advance(int steps) {
        for (int step = 0; step < steps; step++) world.step(dt);
        return (long) steps * world.count();
    }

    @TearDown
    public void close() {
        world.close();
    }
}
