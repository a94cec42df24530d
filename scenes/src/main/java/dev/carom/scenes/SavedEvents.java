package dev.carom.scenes;

import dev.carom.Checkpoint;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A scene's changes as the text that a checkpoint keeps. Each stands alone: it needs no other part of the scene. */
final class SavedEvents {
    /** Tells them from the texts of a program's own actions. */
    private static final String MARK = "scene event: ";

    private static final List<String> KEYS = List.of("remove", "set", "to", "kind");
    private static final Map<String, Kind> KINDS =
            Arrays.stream(Kind.values()).collect(Collectors.toMap(SavedEvents::spelling, Function.identity()));

    private SavedEvents() {}

    private static String spelling(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    static String removal(String name) {
        return MARK + NodeText.of(NodeText.with(NodeText.empty(), "remove", NodeText.word(name)));
    }

    /** The kind is that of the thing that the key starts with; null for a key of the world. */
    static String setting(String key, @Nullable Kind kind, Node value) {
        Node event = NodeText.with(NodeText.with(NodeText.empty(), "set", NodeText.word(key)), "to", value);
        return MARK + NodeText.of(kind == null ? event : NodeText.with(event, "kind", NodeText.word(spelling(kind))));
    }

    static boolean isEvent(Checkpoint.Pending pending) {
        return pending.text().filter(text -> text.startsWith(MARK)).isPresent();
    }

    static Change read(Checkpoint.Pending pending, String file, Sprites sprites) {
        String text = pending.text().orElseThrow();
        Place place = new Place(file + " (its event at time " + pending.time() + ")", 1, 1);
        Section event = new Value("an event", Yaml.parse(text.substring(MARK.length()), place)).section(KEYS);
        if (event.has("remove")) {
            Value said = event.require("remove", "gate");
            String name = said.text("a name");
            return new Change(pending.time(), said, world -> world.removeNamed(name), text);
        }
        Value setting = new Value(event.require("set", "drag").text("a key"), value(event));
        Map<String, Kind> names = event.get("kind")
                .map(kind -> Map.of(Setters.target(setting), kind.choice(KINDS)))
                .orElse(Map.of());
        Setters setters = new Setters("an event", names, new Layout(1, null), sprites);
        return new Change(pending.time(), setting, setters.of(setting), text);
    }

    /** It may be null, which a section takes for missing. */
    private static Node value(Section event) {
        return event.get("to")
                .map(Value::node)
                .orElseGet(() -> new Node.Scalar(event.whole().node().place(), "null", false));
    }
}
