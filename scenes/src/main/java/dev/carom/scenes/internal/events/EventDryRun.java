package dev.carom.scenes.internal.events;

import dev.carom.Ball;
import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.World;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.readers.Placement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs a scene's events in a small world that holds only what has a name. So the engine's own rules refuse a bad event
 * when the scene is read, and not hours into a run.
 */
public final class EventDryRun {
    /** The radius of the ball that stands for a group, as a share of the bounds: small enough to fit any. */
    private static final double PLACEHOLDER_SIZE = 0.01;

    private EventDryRun() {}

    public static void run(
            List<SceneEvent> events, Map<String, NameKind> names, List<Placement> items, @Nullable Bounds bounds) {
        if (events.isEmpty()) return;
        World.Builder builder = World.builder().threads(1);
        if (bounds != null) builder.bounds(bounds);
        try (World world = builder.build()) {
            for (Placement item : items) {
                if (item.keys().has("name")) item.addTo(world);
            }
            names.forEach((name, kind) -> {
                if (kind == NameKind.GROUP || kind == NameKind.EMITTER) world.add(placeholder(name, bounds));
            });
            for (SceneEvent event : events) event.accept(world);
        }
    }

    private static BallSpec placeholder(String name, @Nullable Bounds bounds) {
        if (bounds == null) return Ball.at(0, 0).name(name);
        return Ball.at(bounds.minX() + bounds.width() / 2, bounds.minY() + bounds.height() / 2)
                .radius(PLACEHOLDER_SIZE * Math.min(bounds.width(), bounds.height()))
                .name(name);
    }
}
