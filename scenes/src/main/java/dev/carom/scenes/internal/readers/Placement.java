package dev.carom.scenes.internal.readers;

import dev.carom.World;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.yaml.YamlMapping;
import java.util.function.Consumer;

/**
 * Adds one item of a scene to a world: a shape, a ball, an emitter, or a fill.
 *
 * @param keys where the scene describes it
 */
public record Placement(YamlMapping keys, Consumer<World> adder) {
    /** Whatever the engine refuses is an error at the item's location. */
    public void addTo(World world) {
        try {
            adder.accept(world);
        } catch (IllegalArgumentException refusal) {
            throw refused(keys, refusal);
        }
    }

    static SceneException refused(YamlMapping keys, IllegalArgumentException refusal) {
        return new SceneException(keys.asValue().location() + ": " + refusal.getMessage(), refusal);
    }
}
