package dev.carom.scenes.internal.events;

import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads {@code events}. A change to something that has gone by then does nothing.
 *
 * @param names what each of the scene's names stands for
 */
public record EventReader(Map<String, NameKind> names, LayoutReader layout, InputFiles sprites) {
    private static final List<String> KEYS = List.of("time", "remove", "set");
    private static final String SET_EXAMPLE = "{gravity: [0, 0], paddle.spin: 2}";

    /** In order of time, and then as they were written. */
    public List<SceneEvent> read(YamlMapping scene) {
        SetterReader setters = new SetterReader("an event", names, layout, sprites);
        List<SceneEvent> changes = new ArrayList<>();
        for (YamlMapping event : scene.mappings("events", "an event", KEYS)) {
            double time = event.require("time", "10").notNegative();
            if (!event.has("remove") && !event.has("set")) {
                throw event.asValue().error("an event needs something to do: remove: NAME, or set: " + SET_EXAMPLE);
            }
            for (YamlValue setting : event.get("set").map(EventReader::settings).orElse(List.of())) {
                changes.add(new SceneEvent(time, setting, setters.of(setting), setters.text(setting)));
            }
            for (YamlValue word : event.get("remove").map(EventReader::removals).orElse(List.of())) {
                String name = setters.known(word.text("a name, or a list of names"), word);
                changes.add(new SceneEvent(time, word, world -> world.removeNamed(name), EventText.removal(name)));
            }
        }
        changes.sort(Comparator.comparingDouble(SceneEvent::time));
        refuseRestarts(changes);
        return changes;
    }

    /** A stopped emitter would ignore a later rate without a word. */
    private static void refuseRestarts(List<SceneEvent> changes) {
        Set<String> stopped = new HashSet<>();
        for (SceneEvent change : changes) {
            YamlValue said = change.source();
            if (!said.name().endsWith(".rate")) continue;
            if (said.number() == 0) {
                stopped.add(said.name());
            } else if (stopped.contains(said.name())) {
                throw said.error("an earlier rate of 0 stops this emitter for good; to pause it, set a tiny rate");
            }
        }
    }

    private static List<YamlValue> removals(YamlValue remove) {
        return remove.isList() ? remove.items("remove") : List.of(remove);
    }

    /** Each goes by its whole key. An override spells a.b: 1 as a: {b: 1}, so that means the same. */
    private static List<YamlValue> settings(YamlValue set) {
        List<YamlValue> settings = new ArrayList<>();
        for (YamlValue entry : set.entries(SET_EXAMPLE)) {
            if (entry.isMapping() && !entry.name().equals("attraction")) {
                for (YamlValue part : settings(entry)) {
                    settings.add(new YamlValue(entry.name() + "." + part.name(), part.node()));
                }
            } else {
                settings.add(entry);
            }
        }
        return settings;
    }
}
