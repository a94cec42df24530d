package dev.carom.scenes.internal.load;

import dev.carom.Bounds;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import dev.carom.scenes.internal.events.SceneEvent;
import dev.carom.scenes.internal.readers.Interactions;
import dev.carom.scenes.internal.readers.SceneContents;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A scene that has been read and checked, from which any number of equal worlds can be built. */
record NewScene(
        String title,
        double dt,
        long seed,
        Vec2 gravity,
        double drag,
        Interactions laws,
        SceneContents contents,
        List<SceneEvent> changes,
        ViewSettings view)
        implements CheckedScene {
    @Override
    public List<String> notes() {
        return contents.notes();
    }

    @Override
    public List<Path> inputs() {
        return contents.inputs();
    }

    @Override
    public World build(Consumer<World.Builder> tuning, List<String> options) {
        World.Builder builder =
                World.builder().seed(seed).gravity(gravity.x(), gravity.y()).drag(drag);
        Bounds bounds = contents.bounds();
        if (bounds != null) builder.bounds(bounds);
        tuning.accept(laws.applyTo(builder));
        World world = builder.build();
        try {
            contents.addTo(world, options);
            for (SceneEvent change : changes) world.schedule(change.time(), change);
            return world;
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }
    }
}
