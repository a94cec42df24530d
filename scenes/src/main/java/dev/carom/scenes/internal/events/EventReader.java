package dev.carom.scenes.internal.events;

import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads {@code events}. */
public final class EventReader {
    private static final List<String> KEYS = List.of("time", "remove", "set");
    private static final String SET_EXAMPLE = "{gravity: [0, 0], paddle.spin: 2}";

    private EventReader() {}

    /** In order of time, and then as they were written. */
    public static List<SceneEvent> read(YamlMapping scene, SetterReader setters) {
        List<SceneEvent> events = new ArrayList<>();
        for (YamlMapping event : scene.mappings("events", "an event", KEYS)) {
            double time = event.require("time", "10").notNegative();
            if (!event.has("remove") && !event.has("set")) {
                throw event.error("an event needs something to do: remove: NAME, or set: " + SET_EXAMPLE);
            }
            for (YamlValue each : event.get("set", EventReader::assignments, List.<YamlValue>of())) {
                events.add(assignment(time, each, setters));
            }
            for (YamlValue name : event.get("remove", EventReader::names, List.<YamlValue>of())) {
                setters.requireKnown(name.text("a name, or a list of names"), name);
                events.add(removal(time, name));
            }
        }
        events.sort(Comparator.comparingDouble(SceneEvent::time));
        refuseRestarts(events);
        return events;
    }

    static SceneEvent assignment(double time, YamlValue assignment, SetterReader setters) {
        return new SceneEvent(time, assignment, setters.read(assignment), EventText.ofAssignment(assignment, setters));
    }

    static SceneEvent removal(double time, YamlValue name) {
        String word = name.word();
        return new SceneEvent(time, name, world -> world.removeNamed(word), EventText.ofRemoval(word));
    }

    /** A stopped emitter would silently ignore a later rate. */
    private static void refuseRestarts(List<SceneEvent> events) {
        Set<String> stopped = new HashSet<>();
        for (SceneEvent event : events) {
            YamlValue rate = event.source();
            if (!rate.name().endsWith(".rate")) continue;
            if (rate.number() == 0) {
                stopped.add(rate.name());
            } else if (stopped.contains(rate.name())) {
                throw rate.error("an earlier rate of 0 stops this emitter for good; to pause it, set a tiny rate");
            }
        }
    }

    private static List<YamlValue> names(YamlValue remove) {
        return remove.isList() ? remove.items("remove") : List.of(remove);
    }

    /** An override spells a.b: 1 as a: {b: 1}, so that means the same. */
    private static List<YamlValue> assignments(YamlValue set) {
        List<YamlValue> all = new ArrayList<>();
        for (YamlValue entry : set.entries(SET_EXAMPLE)) {
            if (entry.isMapping() && !entry.name().equals("attraction")) {
                for (YamlValue part : assignments(entry)) all.add(part.named(entry.name() + "." + part.name()));
            } else {
                all.add(entry);
            }
        }
        return all;
    }
}
