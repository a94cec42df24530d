package dev.carom.scenes.internal.load;

import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.yaml.YamlMapping;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A scene that has been read with its overrides, from which any number of equal worlds can be built.
 *
 * @param keys as they are written after the overrides
 * @param create makes a world, with the caller's tuning of its builder
 * @param populate adds to that world what it starts with
 */
public record CheckedScene(
        YamlMapping keys,
        InputFiles files,
        String title,
        double dt,
        ViewSettings view,
        List<String> notes,
        Function<Consumer<World.Builder>, World> create,
        Consumer<World> populate) {
    public World newWorld(Consumer<World.Builder> tuning) {
        World world = create.apply(tuning);
        try {
            populate.accept(world);
            return world;
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }
    }
}
