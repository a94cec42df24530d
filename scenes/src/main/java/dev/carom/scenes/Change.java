package dev.carom.scenes;

import dev.carom.Checkpoint;
import dev.carom.World;
import java.util.function.Consumer;

/**
 * One thing that an event does to a running world.
 *
 * @param said where the scene asks for it
 * @param text all that {@link SavedEvents} needs to make it again
 */
record Change(double time, Value said, Consumer<World> action, String text) implements Checkpoint.Action {
    /** Whatever the engine refuses is an error at the change's place in the scene. */
    @Override
    public void accept(World world) {
        try {
            action.accept(world);
        } catch (IllegalArgumentException refusal) {
            throw said.error(String.valueOf(refusal.getMessage()));
        }
    }
}
