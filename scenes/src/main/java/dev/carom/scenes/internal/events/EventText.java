package dev.carom.scenes.internal.events;

import dev.carom.Checkpoint;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlNodes;
import dev.carom.scenes.internal.yaml.YamlParser;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A scene's changes as the text that a checkpoint keeps. Each stands alone: it needs no other part of the scene. */
public final class EventText {
    /** Tells them from the texts of a program's own actions. */
    private static final String MARK = "scene event: ";

    private static final List<String> KEYS = List.of("remove", "set", "to", "kind");
    private static final Map<String, NameKind> KINDS =
            Arrays.stream(NameKind.values()).collect(Collectors.toMap(EventText::spelling, Function.identity()));

    private EventText() {}

    private static String spelling(NameKind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    static String removal(String name) {
        return MARK + YamlNodes.of(YamlNodes.with(YamlNodes.empty(), "remove", YamlNodes.word(name)));
    }

    /** The kind is that of the thing that the key starts with; null for a key of the world. */
    static String setting(String key, @Nullable NameKind kind, Node value) {
        Node event = YamlNodes.with(YamlNodes.with(YamlNodes.empty(), "set", YamlNodes.word(key)), "to", value);
        return MARK + YamlNodes.of(kind == null ? event : YamlNodes.with(event, "kind", YamlNodes.word(spelling(kind))));
    }

    public static boolean isEvent(Checkpoint.Pending pending) {
        return pending.text().filter(text -> text.startsWith(MARK)).isPresent();
    }

    public static SceneEvent read(Checkpoint.Pending pending, String file, InputFiles sprites) {
        String text = pending.text().orElseThrow();
        SourceLocation place = new SourceLocation(file + " (its event at time " + pending.time() + ")", 1, 1);
        YamlMapping event = new YamlValue("an event", YamlParser.parse(text.substring(MARK.length()), place)).mapping(KEYS);
        if (event.has("remove")) {
            YamlValue said = event.require("remove", "gate");
            String name = said.text("a name");
            return new SceneEvent(pending.time(), said, world -> world.removeNamed(name), text);
        }
        YamlValue setting = new YamlValue(event.require("set", "drag").text("a key"), value(event));
        Map<String, NameKind> names = event.get("kind")
                .map(kind -> Map.of(SetterReader.target(setting), kind.choice(KINDS)))
                .orElse(Map.of());
        SetterReader setters = new SetterReader("an event", names, new LayoutReader(1, null), sprites);
        return new SceneEvent(pending.time(), setting, setters.of(setting), text);
    }

    /** It may be null, which a section takes for missing. */
    private static Node value(YamlMapping event) {
        return event.get("to")
                .map(YamlValue::node)
                .orElseGet(() -> new Node.Scalar(event.asValue().node().place(), "null", false));
    }
}
