package dev.carom.scenes.internal.events;

import dev.carom.Checkpoint;
import dev.carom.World;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.function.Consumer;

/**
 * One thing that an event does to a running world.
 *
 * @param source where the scene asks for it
 * @param text all that {@link EventText} needs to make it again
 */
public record SceneEvent(double time, YamlValue source, Consumer<World> action, String text) implements Checkpoint.Action {
    /** Whatever the engine refuses is an error at the change's place in the scene. */
    @Override
    public void accept(World world) {
        try {
            action.accept(world);
        } catch (IllegalArgumentException refusal) {
            throw source.error(String.valueOf(refusal.getMessage()));
        }
    }
}
