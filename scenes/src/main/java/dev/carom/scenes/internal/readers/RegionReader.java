package dev.carom.scenes.internal.readers;

import dev.carom.Bounds;
import dev.carom.Region;
import dev.carom.Vec2;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.function.ToDoubleFunction;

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
        if (layout.bounds() == null && !region.has("max")) {
            throw region.error("a region needs min and max, or center and radius");
        }
        Vec2 min = region.get("min", layout::point, pointOfBounds(layout, Bounds::minX, Bounds::minY));
        Vec2 max = region.get("max", layout::point, pointOfBounds(layout, Bounds::maxX, Bounds::maxY));
        return Region.box(min.x(), min.y(), max.x(), max.y());
    }

    private static Region round(YamlMapping region, LayoutReader layout) {
        Vec2 middle = pointOfBounds(layout, it -> (it.minX() + it.maxX()) / 2, it -> (it.minY() + it.maxY()) / 2);
        Vec2 center = region.get("center", layout::point, middle);
        YamlValue radius = region.require("radius", "10");
        if (!radius.isList()) return radius.checked(() -> Region.disc(center.x(), center.y(), layout.distance(radius)));
        List<YamlValue> radii = radius.pair("inner", "outer");
        double inner = layout.distance(radii.get(0));
        double outer = layout.distance(radii.get(1));
        return radius.checked(() -> Region.ring(center.x(), center.y(), inner, outer));
    }

    /** The origin if there are no bounds. */
    private static Vec2 pointOfBounds(LayoutReader layout, ToDoubleFunction<Bounds> x, ToDoubleFunction<Bounds> y) {
        Bounds bounds = layout.bounds();
        return bounds == null ? new Vec2(0, 0) : new Vec2(x.applyAsDouble(bounds), y.applyAsDouble(bounds));
    }
}
