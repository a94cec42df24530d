package dev.carom.viewer.internal.playback;

import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a window plays: where its worlds come from, and how they are stepped and shown. */
public final class WorldSource {
    public final String title;
    public final double dt;
    public final ViewSettings view;
    final @Nullable Scene scene;
    /** Whether its one world is the caller's, and so is never closed here. */
    public final boolean borrowed;

    private final Supplier<World> worlds;

    private WorldSource(
            String title,
            Supplier<World> worlds,
            double dt,
            ViewSettings view,
            @Nullable Scene scene,
            boolean borrowed) {
        if (!(dt > 0 && Double.isFinite(dt))) {
            throw new IllegalArgumentException("dt must be a finite number above 0, but is " + dt);
        }
        // Tools that list windows print their titles to a terminal.
        this.title = Objects.requireNonNull(title, "title").replaceAll("\\p{Cc}", " ");
        this.worlds = Objects.requireNonNull(worlds, "worlds");
        this.dt = dt;
        this.view = Objects.requireNonNull(view, "view");
        this.scene = scene;
        this.borrowed = borrowed;
    }

    public static WorldSource of(String title, Supplier<World> worlds, double dt, ViewSettings view) {
        return new WorldSource(title, worlds, dt, view, null, false);
    }

    public static WorldSource of(Scene scene, Function<Scene, World> maker) {
        return new WorldSource(scene.title(), () -> maker.apply(scene), scene.dt(), scene.view(), scene, false);
    }

    /** Each start takes the world back to how it is now. */
    public static WorldSource borrowing(String title, World world, double dt, ViewSettings view) {
        dev.carom.Snapshot start = world.snapshot();
        Supplier<World> rewound = () -> {
            world.restore(start);
            return world;
        };
        return new WorldSource(title, rewound, dt, view, null, true);
    }

    World newWorld() {
        return Objects.requireNonNull(worlds.get(), "the supplier of worlds returned null");
    }

    void release(World world) {
        if (!borrowed) world.close();
    }

    public Optional<Path> file() {
        return scene == null ? Optional.empty() : scene.file();
    }
}
