package dev.carom.scenes;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads {@code bounds}. */
final class BoundsReader {
    static final List<String> EDGES_PATH = List.of("bounds", "edges");

    private static final List<String> KEYS = List.of("max", "min", "packing", "edges");
    private static final List<String> EDGES_KEYS = List.of("x", "y", "left", "right", "bottom", "top");
    private static final List<String> EDGE_KEYS = List.of("type");
    private static final Map<String, Edge> EDGE_TYPES =
            Map.of("walls", Edge.WALL, "periodic", Edge.PERIODIC, "open", Edge.OPEN, "remove", Edge.REMOVE);

    private BoundsReader() {}

    /** The area is what the scene's balls cover in all. */
    static Bounds read(Value value, double scale, double area) {
        Section section = value.section(KEYS);
        section.refuseBoth("packing", "max");
        section.refuseBoth("packing", "min");
        Bounds walls = section.get("packing")
                .map(packing -> square(packing, area))
                .orElseGet(() -> rectangle(section, new Layout(scale, null)));
        return section.apply("edges", walls, BoundsReader::edges);
    }

    private static Bounds square(Value packing, double area) {
        if (packing.positive() >= 1) throw packing.mustBe("below 1, as the share of the bounds that balls cover");
        if (area == 0) throw packing.error("packing needs balls to size the bounds by; add a fill, or give max");
        double side = Math.sqrt(area / packing.positive());
        return packing.checked(() -> Bounds.of(0, 0, side, side, Edge.WALL));
    }

    private static Bounds rectangle(Section section, Layout layout) {
        Value whole = section.whole();
        Vec2 min = section.get("min").map(layout::point).orElse(new Vec2(0, 0));
        Vec2 max = section.get("max")
                .map(layout::point)
                .orElseThrow(() -> whole.error("bounds need a size: give max, as in max: [100, 60], or packing"));
        return whole.checked(() -> Bounds.of(min.x(), min.y(), max.x(), max.y(), Edge.WALL));
    }

    private static Bounds edges(Bounds walls, Value value) {
        if (!value.hasKeys()) {
            return Bounds.of(walls.minX(), walls.minY(), walls.maxX(), walls.maxY(), type(value));
        }
        Section edges = value.section(EDGES_KEYS);
        Bounds bounds = axis(walls, edges, "x", Side.LEFT, Side.RIGHT);
        return axis(bounds, edges, "y", Side.BOTTOM, Side.TOP);
    }

    /** What a side says wins over what its axis says. */
    private static Bounds axis(Bounds bounds, Section edges, String axis, Side low, Side high) {
        Edge both = edge(edges, axis).orElse(Edge.WALL);
        Edge lowEdge = edge(edges, key(low)).orElse(both);
        Edge highEdge = edge(edges, key(high)).orElse(both);
        if ((lowEdge == Edge.PERIODIC) != (highEdge == Edge.PERIODIC)) {
            throw edges.whole().error(key(low) + " and " + key(high) + " must both be periodic, or neither");
        }
        return bounds.with(low, lowEdge).with(high, highEdge);
    }

    private static String key(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }

    private static Optional<Edge> edge(Section edges, String key) {
        return edges.get(key)
                .flatMap(value -> value.hasKeys() ? value.section(EDGE_KEYS).get("type") : Optional.of(value))
                .map(BoundsReader::type);
    }

    private static Edge type(Value word) {
        return new Value("edge", word.node()).choice(EDGE_TYPES);
    }
}
