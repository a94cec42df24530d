package dev.carom.scenes.internal.readers;

import dev.carom.Fill;
import dev.carom.scenes.internal.yaml.ColorReader;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads an item of {@code fill} that places its balls itself. */
public final class FillReader {
    public static final List<String> KEYS = Stream.of(
                    List.of("count", "region", "arrange", "columns", "jitter", "falloff", "image"),
                    List.of("temperature", "speed", "expansion", "orbit"),
                    FileFill.OWN_KEYS,
                    BallReader.SHARED_KEYS)
            .flatMap(List::stream)
            .toList();

    private static final Map<String, Fill.Arrangement> ARRANGEMENTS =
            Map.of("random", Fill.Arrangement.RANDOM, "square", Fill.Arrangement.SQUARE, "hex", Fill.Arrangement.HEX);

    private static final Map<String, Fill.Orbit> ORBITS =
            Map.of("clockwise", Fill.Orbit.CLOCKWISE, "counterclockwise", Fill.Orbit.COUNTERCLOCKWISE);

    private FillReader() {}

    /** As written, before any scaling. */
    static int count(YamlMapping section) {
        if (section.has("frame"))
            throw section.asValue().error("frame picks a frame of a file; give file too, or drop it");
        return section.require("count", "1000").count();
    }

    /** All but its region and lattice, which must wait for the bounds: they may be sized by this fill's area. */
    static Fill read(YamlMapping section, int count, BallReader balls) {
        Fill fill = withMaterial(withMaterial(Fill.of(count), balls.material()), section);
        fill = section.apply("arrange", fill, (it, value) -> it.arrange(arrangement(value)));
        return withMotion(withBalls(fill, section, balls.sprites()), section);
    }

    static Fill laidOut(Fill unplaced, YamlMapping section, LayoutReader layout) {
        if (layout.bounds() == null && !section.has("region")) {
            throw section.asValue().error("a fill needs somewhere to go: give it a region, or give the scene bounds");
        }
        Fill fill = section.apply("region", unplaced, (it, value) -> it.region(RegionReader.read(value, layout)));
        fill = section.apply("falloff", fill, (it, value) -> it.falloff(layout.distance(value)));
        fill = section.apply("columns", fill, (it, value) -> it.columns(layout.columns(value)));
        return section.apply("jitter", fill, (it, value) -> it.jitter(value.number()));
    }

    private static Fill withMaterial(Fill plain, YamlMapping keys) {
        Fill fill =
                keys.apply("restitution", plain, (it, value) -> value.range().to(it::restitution));
        fill = keys.apply("friction", fill, (it, value) -> value.range().to(it::friction));
        return keys.apply(
                "rolling_resistance", fill, (it, value) -> value.range().to(it::rollingResistance));
    }

    private static Fill withBalls(Fill plain, YamlMapping section, InputFiles sprites) {
        section.refuseBoth("mass", "density");
        Fill fill = section.apply("radius", plain, (it, value) -> value.range().to(it::radius));
        fill = section.apply("mass", fill, (it, value) -> value.range().to(it::mass));
        fill = section.apply("density", fill, (it, value) -> value.range().to(it::density));
        fill = section.apply("layer", fill, (it, value) -> it.layer(value.integer()));
        fill = section.apply("name", fill, (it, value) -> it.name(value.text("a word")));
        fill = section.apply("sprite", fill, (it, value) -> it.sprite(sprites.locate(value)));
        return section.apply("color", fill, (it, value) -> it.color(ColorReader.read(value)));
    }

    private static Fill withMotion(Fill still, YamlMapping section) {
        Fill fill = section.apply("temperature", still, (it, value) -> it.temperature(value.number()));
        fill = section.apply("velocity", fill, (it, value) -> value.vector(it::velocity));
        fill = section.apply("speed", fill, (it, value) -> value.range().to(it::speed));
        fill = section.apply("expansion", fill, (it, value) -> it.expansion(value.number()));
        fill = section.apply("orbit", fill, (it, value) -> it.orbit(value.choice(ORBITS)));
        fill = section.apply("spin", fill, (it, value) -> value.range().to(it::spin));
        fill = section.apply("angle", fill, (it, value) -> value.range().to(it::angle));
        fill = section.apply("fixed", fill, (it, value) -> it.fixed(value.flag()));
        return section.apply("force", fill, (it, value) -> value.vector(it::force));
    }

    private static Fill.Arrangement arrangement(YamlValue word) {
        return new YamlValue("arrangement", word.node()).choice(ARRANGEMENTS);
    }
}
