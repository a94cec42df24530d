package dev.carom.scenes.internal.readers;

import dev.carom.Bounds;
import dev.carom.Region;
import dev.carom.Vec2;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;

/** Reads a fill's {@code region}: a box, a disc or a ring. */
final class RegionReader {
    private static final List<String> KEYS = List.of("min", "max", "center", "radius");

    private RegionReader() {}

    static Region read(YamlValue value, LayoutReader layout) {
        YamlMapping region = value.mapping(KEYS);
        for (String corner : List.of("min", "max")) {
            region.refuseBoth(corner, "center");
            region.refuseBoth(corner, "radius");
        }
        return region.has("center") || region.has("radius") ? round(region, layout) : box(region, layout);
    }

    /** A corner that is left out is the bounds' own. */
    private static Region box(YamlMapping region, LayoutReader layout) {
        Bounds bounds = layout.bounds();
        Vec2 min = region.get("min")
                .map(layout::point)
                .orElse(bounds == null ? new Vec2(0, 0) : new Vec2(bounds.minX(), bounds.minY()));
        Vec2 max = region.get("max").map(layout::point).orElseGet(() -> {
            if (bounds == null) throw region.asValue().error("a region needs min and max, or center and radius");
            return new Vec2(bounds.maxX(), bounds.maxY());
        });
        return Region.box(min.x(), min.y(), max.x(), max.y());
    }

    private static Region round(YamlMapping region, LayoutReader layout) {
        Vec2 center = region.get("center").map(layout::point).orElse(middle(layout));
        YamlValue radius =
                region.get("radius").orElseThrow(() -> region.asValue().error("a region with a center needs a radius"));
        if (!radius.isList()) return radius.checked(() -> Region.disc(center.x(), center.y(), layout.distance(radius)));
        List<YamlValue> radii = radius.pair("inner", "outer");
        double inner = layout.distance(radii.get(0));
        double outer = layout.distance(radii.get(1));
        return radius.checked(() -> Region.ring(center.x(), center.y(), inner, outer));
    }

    private static Vec2 middle(LayoutReader layout) {
        Bounds bounds = layout.bounds();
        if (bounds == null) return new Vec2(0, 0);
        return new Vec2((bounds.minX() + bounds.maxX()) / 2, (bounds.minY() + bounds.maxY()) / 2);
    }
}
