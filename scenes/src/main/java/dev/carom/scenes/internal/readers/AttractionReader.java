package dev.carom.scenes.internal.readers;

import dev.carom.Attraction;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;

/** Reads {@code attraction}. */
public final class AttractionReader {
    private static final List<String> ATTRACTION_KEYS =
            List.of("G", "softening", "min_distance", "method", "tolerance");

    private AttractionReader() {}

    public static Attraction read(YamlValue attraction) {
        YamlMapping keys = attraction.mapping(ATTRACTION_KEYS);
        YamlValue g = keys.require("G", "100");
        Attraction law = g.checked(() -> Attraction.of(g.number()));
        law = keys.apply("softening", law, (it, value) -> it.softening(value.number()));
        law = keys.apply("min_distance", law, (it, value) -> it.minDistance(value.number()));
        law = keys.apply("method", law, (it, value) -> it.method(value.choice(Attraction.Method.class)));
        return keys.apply("tolerance", law, (it, value) -> it.tolerance(value.number()));
    }

    /** The YAML that {@link #read} reads as that law. */
    public static String text(Attraction law) {
        return "{G: %s, softening: %s, min_distance: %s, method: %s, tolerance: %s}"
                .formatted(law.g(), law.softening(), law.minDistance(), law.method(), law.tolerance());
    }
}
