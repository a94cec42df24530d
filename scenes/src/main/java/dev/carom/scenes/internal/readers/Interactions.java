package dev.carom.scenes.internal.readers;

import dev.carom.Attraction;
import dev.carom.Bounds;
import dev.carom.CollisionMode;
import dev.carom.World;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a scene's balls do to each other: its {@code collisions} and its {@code attraction}. */
public record Interactions(CollisionMode collisions, @Nullable Attraction attraction) {
    private static final List<String> ATTRACTION_KEYS =
            List.of("G", "softening", "min_distance", "method", "tolerance");

    private static final Map<String, CollisionMode> MODES =
            Map.of("bounce", CollisionMode.BOUNCE, "merge", CollisionMode.MERGE, "none", CollisionMode.NONE);

    private static final Map<String, Attraction.Method> METHODS =
            Map.of("auto", Attraction.Method.AUTO, "direct", Attraction.Method.DIRECT, "tree", Attraction.Method.TREE);

    public static Interactions read(YamlMapping scene, @Nullable Bounds bounds) {
        Interactions laws = new Interactions(
                scene.get("collisions").map(Interactions::collisions).orElse(CollisionMode.BOUNCE),
                scene.get("attraction").map(Interactions::attraction).orElse(null));
        if (bounds != null) scene.get("attraction").ifPresent(value -> value.checked(() -> laws.tryIn(bounds)));
        return laws;
    }

    public static CollisionMode collisions(YamlValue value) {
        return value.choice(MODES);
    }

    public static Attraction attraction(YamlValue value) {
        YamlMapping keys = value.mapping(ATTRACTION_KEYS);
        YamlValue g = keys.require("G", "100");
        Attraction law = g.checked(() -> Attraction.of(g.number()));
        law = keys.apply("softening", law, (it, length) -> it.softening(length.number()));
        law = keys.apply("min_distance", law, (it, length) -> it.minDistance(length.number()));
        law = keys.apply("method", law, (it, word) -> it.method(word.choice(METHODS)));
        return keys.apply("tolerance", law, (it, error) -> it.tolerance(error.number()));
    }

    /** Has the engine refuse now what it would refuse when the world is made. */
    private Interactions tryIn(Bounds bounds) {
        applyTo(World.builder().threads(1).bounds(bounds)).build().close();
        return this;
    }

    public World.Builder applyTo(World.Builder builder) {
        if (attraction != null) builder.attraction(attraction);
        return builder.collisions(collisions);
    }
}
