package dev.carom.scenes.internal.events;

import dev.carom.Checkpoint;
import dev.carom.World;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.function.Consumer;

/**
 * One change that a scene makes to a running world, at a time.
 *
 * @param source where the scene asks for it
 * @param text from which {@link EventText} makes it again
 */
public record SceneEvent(double time, YamlValue source, Consumer<World> action, String text)
        implements Checkpoint.Action {
    /** Whatever the engine refuses is an error at the event's location. */
    @Override
    public void accept(World world) {
        try {
            action.accept(world);
        } catch (IllegalArgumentException refusal) {
            throw source.error(String.valueOf(refusal.getMessage()));
        }
    }
}
