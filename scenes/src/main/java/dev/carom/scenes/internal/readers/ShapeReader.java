package dev.carom.scenes.internal.readers;

import dev.carom.Shape;
import dev.carom.ShapeSpec;
import dev.carom.Vec2;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;

/** Reads one item of {@code shapes}. */
public final class ShapeReader {
    public static final List<String> KEYS = YamlMapping.keys(
            List.of("segment", "chain", "polygon", "closed", "thickness"),
            List.of("name", "color", "layer", "restitution", "friction", "sensor", "remove"),
            List.of("velocity", "spin", "oscillate", "mass", "density", "slide", "force"));

    private static final List<String> OSCILLATE_KEYS = List.of("amplitude", "period");

    private ShapeReader() {}

    public static Placement read(YamlMapping shape, LayoutReader layout) {
        ShapeSpec spec = geometry(shape, layout);
        spec = shape.apply("closed", spec, (it, value) -> it.closed(value.flag()));
        spec = shape.apply("thickness", spec, (it, value) -> it.thickness(layout.distance(value)));
        spec = shape.apply("name", spec, (it, value) -> it.name(value.word()));
        spec = shape.apply("color", spec, (it, value) -> it.color(value.color()));
        spec = shape.apply("layer", spec, (it, value) -> it.layer(value.integer()));
        spec = shape.apply("restitution", spec, (it, value) -> it.restitution(value.number()));
        spec = shape.apply("friction", spec, (it, value) -> it.friction(value.number()));
        spec = shape.apply("sensor", spec, (it, value) -> it.sensor(value.flag()));
        spec = shape.apply("remove", spec, (it, value) -> it.removing(value.flag()));
        ShapeSpec complete = withMotion(spec, shape, layout);
        return new Placement(shape, world -> world.add(complete));
    }

    private static ShapeSpec geometry(YamlMapping shape, LayoutReader layout) {
        shape.refuseBoth("segment", "chain");
        shape.refuseBoth("segment", "polygon");
        shape.refuseBoth("chain", "polygon");
        YamlValue value = shape.get("segment")
                .or(() -> shape.get("chain"))
                .or(() -> shape.get("polygon"))
                .orElseThrow(() ->
                        shape.error("a shape needs a segment, a chain or a polygon, as in segment: [[0, 0], [10, 0]]"));
        if (!value.isList()) throw value.mustBe("a list of points, as in [[0, 0], [10, 0]]");
        List<Vec2> points = value.items("a point").stream().map(layout::point).toList();
        if (shape.has("chain")) return value.checked(() -> Shape.chain(points));
        if (shape.has("polygon")) return value.checked(() -> Shape.polygon(points));
        if (points.size() != 2) throw value.mustBe("two points, as in [[0, 0], [10, 0]] (a chain may have more)");
        Vec2 from = points.get(0);
        Vec2 to = points.get(1);
        return value.checked(() -> Shape.segment(from.x(), from.y(), to.x(), to.y()));
    }

    private static ShapeSpec withMotion(ShapeSpec still, YamlMapping shape, LayoutReader layout) {
        shape.refuseBoth("mass", "density");
        ShapeSpec spec = shape.apply("mass", still, (it, value) -> it.mass(value.positive()));
        spec = shape.apply("density", spec, (it, value) -> it.density(value.positive()));
        spec = shape.apply("slide", spec, (it, value) -> it.slide(value.choice(Shape.Slide.class)));
        spec = shape.apply("force", spec, (it, value) -> value.vector(it::force));
        spec = shape.apply("velocity", spec, (it, value) -> value.vector(it::velocity));
        spec = shape.apply("spin", spec, (it, value) -> it.spin(value.number()));
        return shape.apply("oscillate", spec, (it, value) -> oscillating(it, value.mapping(OSCILLATE_KEYS), layout));
    }

    private static ShapeSpec oscillating(ShapeSpec spec, YamlMapping oscillate, LayoutReader layout) {
        Vec2 amplitude = layout.offset(oscillate.require("amplitude", "[0, 1]"));
        double period = oscillate.require("period", "0.5").positive();
        return spec.oscillate(amplitude.x(), amplitude.y(), period);
    }
}
