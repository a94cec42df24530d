package dev.carom.scenes.internal.readers;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.Wall;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code bounds.edges}. Key by key, what a side says wins over its axis, and that over what is said of all. */
public final class EdgesReader {
    public static final List<String> PATH = List.of("bounds", "edges");

    private static final List<String> WALL_KEYS = List.of("restitution", "friction", "temperature");
    private static final List<String> EDGE_KEYS =
            Stream.concat(Stream.of("type"), WALL_KEYS.stream()).toList();
    private static final List<String> KEYS = Stream.concat(
                    Stream.of("x", "y", "left", "right", "bottom", "top"), EDGE_KEYS.stream())
            .toList();
    private static final Map<String, Edge> TYPES =
            Map.of("walls", Edge.WALL, "periodic", Edge.PERIODIC, "open", Edge.OPEN, "remove", Edge.REMOVE);

    private EdgesReader() {}

    static Bounds read(Bounds walls, YamlValue value) {
        YamlMapping edges = spelledOut(value, KEYS);
        Bounds bounds = axis(walls, edges, "x", Side.LEFT, Side.RIGHT);
        return axis(bounds, edges, "y", Side.BOTTOM, Side.TOP);
    }

    private static Bounds axis(Bounds walls, YamlMapping edges, String axis, Side low, Side high) {
        Bounds bounds = side(side(walls, edges, axis, low), edges, axis, high);
        if ((bounds.edge(low) == Edge.PERIODIC) != (bounds.edge(high) == Edge.PERIODIC)) {
            throw edges.asValue().error(key(low) + " and " + key(high) + " must both be periodic, or neither");
        }
        return bounds;
    }

    private static Bounds side(Bounds bounds, YamlMapping edges, String axis, Side side) {
        Stream<YamlMapping> narrower = Stream.of(axis, key(side))
                .flatMap(key -> edges.get(key).stream())
                .map(value -> spelledOut(value, EDGE_KEYS));
        Edge edge = Edge.WALL;
        Wall wall = Wall.plain();
        for (YamlMapping said : Stream.concat(Stream.of(edges), narrower).toList()) {
            edge = said.apply("type", edge, (wider, word) -> new YamlValue("edge", word.node()).choice(TYPES));
            if (edge != Edge.WALL) refuseWallKeys(said, side);
            wall = said.apply("restitution", wall, (it, value) -> it.restitution(value.number()));
            wall = said.apply("friction", wall, (it, value) -> it.friction(value.number()));
            wall = said.apply("temperature", wall, (it, value) -> it.temperature(value.number()));
        }
        return edge == Edge.WALL ? bounds.with(side, wall) : bounds.with(side, edge);
    }

    private static void refuseWallKeys(YamlMapping said, Side side) {
        Optional<YamlValue> stray =
                WALL_KEYS.stream().flatMap(key -> said.get(key).stream()).findFirst();
        if (stray.isEmpty()) return;
        throw stray.get()
                .error("only a wall has a " + stray.get().name() + ", and the " + key(side)
                        + " edge is not one; drop the key, or give it type: walls");
    }

    /** One word is short for {type: word}. */
    private static YamlMapping spelledOut(YamlValue value, List<String> keys) {
        if (value.isMapping()) return value.mapping(keys);
        return new YamlMapping(value, Map.of("type", new Node.Entry(value.node().place(), value.node())), keys);
    }

    private static String key(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }
}
