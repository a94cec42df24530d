package dev.carom.scenes;

import dev.carom.Fill;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads one item of {@code fill}. */
final class FillReader {
    static final List<String> KEYS = Stream.concat(
                    Stream.of("count", "region", "arrange", "temperature", "speed", "expansion"),
                    BallReader.SHARED_KEYS.stream())
            .toList();

    private static final Map<String, Fill.Arrangement> ARRANGEMENTS =
            Map.of("random", Fill.Arrangement.RANDOM, "square", Fill.Arrangement.SQUARE, "hex", Fill.Arrangement.HEX);

    private FillReader() {}

    /** As written, before any scaling. */
    static int count(Section section) {
        Value count = section.get("count")
                .orElseThrow(() -> section.whole().error("a fill needs a count, as in count: 1000"));
        return (int) count.whole(0, Integer.MAX_VALUE);
    }

    /** All but the region, which must wait for the bounds: they may be sized by this fill's area. */
    static Fill read(Section section, int count) {
        section.refuseBoth("mass", "density");
        MaterialReader.check(section);
        Fill fill = Fill.of(count);
        fill = section.apply("radius", fill, (it, value) -> value.range().to(it::radius));
        fill = section.apply("mass", fill, (it, value) -> value.range().to(it::mass));
        fill = section.apply("density", fill, (it, value) -> value.range().to(it::density));
        fill = section.apply("color", fill, (it, value) -> it.color(Colors.read(value)));
        fill = section.apply("arrange", fill, (it, value) -> it.arrange(arrangement(value)));
        fill = section.apply("temperature", fill, (it, value) -> it.temperature(value.number()));
        fill = section.apply(
                "velocity",
                fill,
                (it, value) -> it.velocity(value.vector().x(), value.vector().y()));
        fill = section.apply("speed", fill, (it, value) -> value.range().to(it::speed));
        return section.apply("expansion", fill, (it, value) -> it.expansion(value.number()));
    }

    static Fill inRegion(Fill fill, Section section, Layout layout) {
        if (layout.bounds() == null && !section.has("region")) {
            throw section.whole().error("a fill needs somewhere to go: give it a region, or give the scene bounds");
        }
        return section.apply("region", fill, (it, value) -> it.region(RegionReader.read(value, layout)));
    }

    private static Fill.Arrangement arrangement(Value word) {
        return new Value("arrangement", word.node()).choice(ARRANGEMENTS);
    }
}
