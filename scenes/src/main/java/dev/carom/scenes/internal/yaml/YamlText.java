package dev.carom.scenes.internal.yaml;

import dev.carom.Vec2;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** Writes the YAML that a checkpoint keeps: one line of ASCII, with every scalar in quotes. */
public final class YamlText {
    private static final Pattern NOT_ASCII = Pattern.compile("[^ -~]");

    private YamlText() {}

    public static String of(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"");
        return '"' + NOT_ASCII.matcher(escaped).replaceAll(match -> escape(match.group())) + '"';
    }

    private static String escape(String character) {
        int code = character.codePointAt(0);
        return Matcher.quoteReplacement(String.format(code > 0xFFFF ? "\\U%08X" : "\\u%04X", code));
    }

    public static String of(double number) {
        return of(Double.toString(number));
    }

    public static String of(Vec2 point) {
        return "[" + of(point.x()) + ", " + of(point.y()) + "]";
    }

    public static String of(Node node) {
        if (node instanceof ScalarNode it) return YamlNodes.isEmpty(it) ? it.getValue() : of(it.getValue());
        if (node instanceof MappingNode) return mapping(entries(node));
        return YamlNodes.children(node).stream().map(YamlText::of).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Each key of a mapping with its value as YAML, in a new map that keeps their order. */
    public static Map<String, String> entries(Node mapping) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (NodeTuple entry : YamlNodes.entries(mapping)) entries.put(YamlNodes.key(entry), of(entry.getValueNode()));
        return entries;
    }

    /** The values are YAML already. */
    public static String mapping(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> of(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
