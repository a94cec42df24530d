package dev.carom.scenes.internal.events;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.World;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.readers.SceneContents;
import dev.carom.scenes.internal.readers.SceneFills;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a scene's changes in a small world that holds only what has a name. So the engine's own rules refuse a bad
 * change when the scene is read, and not hours into a run.
 */
public final class EventDryRun {
    /** The size of the ball that stands for a group, as a share of the bounds: small enough to fit any. */
    private static final double STAND_IN_SIZE = 0.01;

    private EventDryRun() {}

    public static void of(List<SceneEvent> changes, Map<String, NameKind> names, SceneContents all) {
        if (changes.isEmpty()) return;
        World.Builder builder = World.builder().threads(1);
        Bounds bounds = all.bounds();
        if (bounds != null) builder.bounds(bounds);
        SceneContents cast = new SceneContents(
                bounds, named(all.shapes()), named(all.balls()), SceneFills.NONE, named(all.emitters()), List.of());
        try (World world = builder.build()) {
            cast.addTo(world, List.of());
            names.forEach((name, kind) -> {
                if (kind == NameKind.GROUP || kind == NameKind.EMITTER)
                    world.add(standIn(bounds).name(name));
            });
            for (SceneEvent change : changes) change.accept(world);
        }
    }

    private static <T> List<SceneContents.Located<T>> named(List<SceneContents.Located<T>> things) {
        return things.stream().filter(thing -> !thing.name().isEmpty()).toList();
    }

    private static BallSpec standIn(@Nullable Bounds bounds) {
        if (bounds == null) return Ball.at(0, 0);
        return Ball.at(bounds.minX() + bounds.width() / 2, bounds.minY() + bounds.height() / 2)
                .radius(STAND_IN_SIZE * Math.min(bounds.width(), bounds.height()));
    }
}
