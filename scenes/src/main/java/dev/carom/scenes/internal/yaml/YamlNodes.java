package dev.carom.scenes.internal.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Reads and copies the YAML library's nodes. Aliases, overrides and threads share them, so none is ever changed. */
public final class YamlNodes {
    /** The property that locates a node which is on no line of a file. */
    private static final String LOCATION = "location";

    private static final Set<String> NULLS = Set.of("null", "Null", "NULL", "~");

    private YamlNodes() {}

    public static SourceLocation location(Node node) {
        if (node.getProperty(LOCATION) instanceof SourceLocation location) return location;
        return SourceLocation.startOf(node.getStartMark().orElseThrow().getName())
                .at(node.getStartMark());
    }

    static Node located(Node node, SourceLocation location) {
        node.setProperty(LOCATION, location);
        return node;
    }

    /** Whether it asks for the key's default. */
    public static boolean isNull(Node node) {
        return node instanceof ScalarNode scalar && scalar.isPlain() && NULLS.contains(scalar.getValue());
    }

    /** Whether nothing at all follows the key. */
    static boolean isBlank(Node node) {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    /** Whether it is null or blank, as a list or a mapping is when all its lines are commented out. */
    public static boolean isEmpty(Node node) {
        return isBlank(node) || isNull(node);
    }

    /** In the order that they were written; none unless it is a mapping. */
    static List<NodeTuple> entries(Node node) {
        return node instanceof MappingNode mapping ? mapping.getValue() : List.of();
    }

    static String key(NodeTuple entry) {
        return ((ScalarNode) entry.getKeyNode()).getValue();
    }

    public static Optional<Node> child(Node parent, String key) {
        for (NodeTuple entry : entries(parent)) {
            if (key(entry).equals(key)) return Optional.of(entry.getValueNode());
        }
        return Optional.empty();
    }

    /** The items of a list, or the values of a mapping. */
    public static List<Node> children(Node node) {
        if (node instanceof SequenceNode list) return list.getValue();
        return entries(node).stream().map(NodeTuple::getValueNode).toList();
    }

    /** The overrides that have set this node or any inside it. */
    public static Stream<String> overrides(Node node) {
        Stream<SourceLocation> own = Stream.of(location(node)).filter(SourceLocation::isOverride);
        return Stream.concat(
                own.map(SourceLocation::source), children(node).stream().flatMap(YamlNodes::overrides));
    }

    /** As if it were written without quotes. */
    public static Node scalar(SourceLocation location, String text) {
        return located(new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN), location);
    }

    public static Node list(SourceLocation location, List<Node> items) {
        return located(new SequenceNode(Tag.SEQ, items, FlowStyle.AUTO), location);
    }

    /** A copy of the mapping with one key set and some others dropped. Any other node counts as an empty mapping. */
    public static Node with(Node mapping, String key, Node value, String... dropped) {
        Map<String, NodeTuple> entries = new LinkedHashMap<>();
        for (NodeTuple entry : entries(mapping)) entries.put(key(entry), entry);
        entries.keySet().removeAll(Set.of(dropped));
        NodeTuple old = entries.get(key);
        entries.put(key, new NodeTuple(old == null ? scalar(location(value), key) : old.getKeyNode(), value));
        return located(new MappingNode(Tag.MAP, List.copyOf(entries.values()), FlowStyle.AUTO), location(mapping));
    }
}
