package dev.carom.scenes;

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
record EventReader(Map<String, Kind> names, Layout layout, Sprites sprites) {
    private static final List<String> KEYS = List.of("time", "remove", "set");
    private static final String SET_EXAMPLE = "{gravity: [0, 0], paddle.spin: 2}";

    /** In order of time, and then as they were written. */
    List<Change> read(Section scene) {
        Setters setters = new Setters("an event", names, layout, sprites);
        List<Change> changes = new ArrayList<>();
        for (Section event : scene.sections("events", "an event", KEYS)) {
            double time = event.require("time", "10").notNegative();
            if (!event.has("remove") && !event.has("set")) {
                throw event.whole().error("an event needs something to do: remove: NAME, or set: " + SET_EXAMPLE);
            }
            for (Value setting : event.get("set").map(EventReader::settings).orElse(List.of())) {
                changes.add(new Change(time, setting, setters.of(setting), setters.text(setting)));
            }
            for (Value word : event.get("remove").map(EventReader::removals).orElse(List.of())) {
                String name = setters.known(word.text("a name, or a list of names"), word);
                changes.add(new Change(time, word, world -> world.removeNamed(name), SavedEvents.removal(name)));
            }
        }
        changes.sort(Comparator.comparingDouble(Change::time));
        refuseRestarts(changes);
        return changes;
    }

    /** A stopped emitter would ignore a later rate without a word. */
    private static void refuseRestarts(List<Change> changes) {
        Set<String> stopped = new HashSet<>();
        for (Change change : changes) {
            Value said = change.said();
            if (!said.name().endsWith(".rate")) continue;
            if (said.number() == 0) {
                stopped.add(said.name());
            } else if (stopped.contains(said.name())) {
                throw said.error("an earlier rate of 0 stops this emitter for good; to pause it, set a tiny rate");
            }
        }
    }

    private static List<Value> removals(Value remove) {
        return remove.isList() ? remove.items("remove") : List.of(remove);
    }

    /** Each goes by its whole key. An override spells a.b: 1 as a: {b: 1}, so that means the same. */
    private static List<Value> settings(Value set) {
        List<Value> settings = new ArrayList<>();
        for (Value entry : set.entries(SET_EXAMPLE)) {
            if (entry.hasKeys() && !entry.name().equals("attraction")) {
                for (Value part : settings(entry)) {
                    settings.add(new Value(entry.name() + "." + part.name(), part.node()));
                }
            } else {
                settings.add(entry);
            }
        }
        return settings;
    }
}
