package dev.carom.scenes;

import dev.carom.Emitter;
import dev.carom.World;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * One thing that an event does to a running world.
 *
 * @param said where the scene asks for it
 * @param action takes the world, and its emitters by name
 */
record Change(double time, Value said, BiConsumer<World, Map<String, Emitter>> action) {
    void schedule(World world, Map<String, Emitter> emitters) {
        world.schedule(time, running -> make(running, emitters));
    }

    /** Whatever the engine refuses is an error at the change's place in the scene. */
    void make(World world, Map<String, Emitter> emitters) {
        try {
            action.accept(world, emitters);
        } catch (IllegalArgumentException refusal) {
            throw said.error(String.valueOf(refusal.getMessage()));
        }
    }
}
