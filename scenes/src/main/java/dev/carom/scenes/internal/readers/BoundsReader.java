package dev.carom.scenes.internal.readers;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Vec2;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;

/** Reads {@code bounds}. */
public final class BoundsReader {
    private static final List<String> KEYS = List.of("max", "min", "packing", "edges");

    private BoundsReader() {}

    /** The area is what the scene's balls cover in all. */
    public static Bounds read(YamlValue value, double scale, double area) {
        YamlMapping keys = value.mapping(KEYS);
        keys.refuseBoth("packing", "max");
        keys.refuseBoth("packing", "min");
        Bounds walls = keys.get("packing")
                .map(packing -> square(packing, area))
                .orElseGet(() -> rectangle(keys, new LayoutReader(scale, null)));
        return keys.apply("edges", walls, EdgesReader::read);
    }

    private static Bounds square(YamlValue packing, double area) {
        if (packing.positive() >= 1) throw packing.mustBe("below 1, as the share of the bounds that balls cover");
        if (area == 0) throw packing.error("packing needs balls to size the bounds by; add a fill, or give max");
        double side = Math.sqrt(area / packing.positive());
        return packing.checked(() -> Bounds.of(0, 0, side, side, Edge.WALL));
    }

    private static Bounds rectangle(YamlMapping keys, LayoutReader layout) {
        Vec2 min = keys.get("min", layout::point, new Vec2(0, 0));
        Vec2 max = keys.get("max")
                .map(layout::point)
                .orElseThrow(() -> keys.error("bounds need a size: give max, as in max: [100, 60], or packing"));
        return keys.asValue().checked(() -> Bounds.of(min.x(), min.y(), max.x(), max.y(), Edge.WALL));
    }
}
