package dev.carom.scenes.internal.yaml;

import dev.carom.Vec2;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Makes nodes of values, and text of nodes, which {@link YamlParser} reads back as they were. */
public final class YamlNodes {
    /** For what is made only to be written, or is known to be sound. */
    private static final SourceLocation NOWHERE = new SourceLocation("the checkpoint", 1, 1);

    private YamlNodes() {}

    public static Node word(String text) {
        return new Node.Scalar(NOWHERE, text, true);
    }

    public static Node number(double value) {
        return word(Double.toString(value));
    }

    public static Node pair(Vec2 point) {
        return new Node.Sequence(NOWHERE, List.of(number(point.x()), number(point.y())));
    }

    public static Node empty() {
        return new Node.Mapping(NOWHERE, Map.of());
    }

    /** That mapping with one key set. Anything else counts as an empty mapping. */
    public static Node with(Node parent, String key, Node value) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        if (parent instanceof Node.Mapping mapping) entries.putAll(mapping.entries());
        entries.put(key, new Node.Entry(value.place(), value));
        return new Node.Mapping(parent.place(), entries);
    }

    /** On one line, in ASCII. */
    public static String of(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().entrySet().stream()
                    .map(entry ->
                            quote(entry.getKey()) + ": " + of(entry.getValue().value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(YamlNodes::of).collect(Collectors.joining(", ", "[", "]"));
        }
        Node.Scalar scalar = (Node.Scalar) node;
        return scalar.isNothing() ? scalar.text() : quote(scalar.text());
    }

    private static String quote(String text) {
        return '"' + StringEscapeUtils.escapeJson(text).replace("\\/", "/") + '"';
    }
}
