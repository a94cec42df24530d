package dev.carom.scenes;

import dev.carom.Ball;
import dev.carom.Emitter;
import dev.carom.Shape;
import dev.carom.Vec2;
import dev.carom.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads {@code events}. A change to something that has gone by then does nothing.
 *
 * @param names what each of the scene's names stands for
 */
record EventReader(Map<String, Kind> names, Layout layout, Sprites sprites) {
    private static final List<String> KEYS = List.of("time", "remove", "set");
    private static final List<String> WORLD_KEYS = List.of("gravity", "drag");
    private static final String SET_EXAMPLE = "{gravity: [0, 0], paddle.spin: 2}";

    /** In order of time, and then as they were written. */
    List<Change> read(Section scene) {
        List<Change> changes = new ArrayList<>();
        for (Section event : scene.sections("events", "an event", KEYS)) {
            double time = event.require("time", "10").notNegative();
            if (!event.has("remove") && !event.has("set")) {
                throw event.whole().error("an event needs something to do: remove: NAME, or set: " + SET_EXAMPLE);
            }
            for (Value setting : event.get("set").map(EventReader::settings).orElse(List.of())) {
                changes.add(new Change(time, setting, setter(setting)));
            }
            for (Value word : event.get("remove").map(EventReader::removals).orElse(List.of())) {
                String name = known(word.text("a name, or a list of names"), word);
                changes.add(new Change(time, word, (world, emitters) -> world.removeNamed(name)));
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
            if (entry.hasKeys()) {
                for (Value part : settings(entry)) {
                    settings.add(new Value(entry.name() + "." + part.name(), part.node()));
                }
            } else {
                settings.add(entry);
            }
        }
        return settings;
    }

    private BiConsumer<World, Map<String, Emitter>> setter(Value setting) {
        int dot = setting.name().lastIndexOf('.');
        if (dot < 0) return worldSetter(setting);
        String name = known(setting.name().substring(0, dot), setting);
        String key = setting.name().substring(dot + 1);
        Kind kind = names.get(name);
        if (kind == Kind.SHAPE) {
            Consumer<Shape> change = change(LiveKeys.ofShape(layout), key, setting, List.of());
            return (world, emitters) -> world.shape(name).ifPresent(change);
        }
        if (kind == Kind.EMITTER && key.equals("rate")) {
            double rate = setting.notNegative();
            Consumer<Emitter> change = rate == 0 ? Emitter::stop : emitter -> emitter.setRate(rate);
            return (world, emitters) -> change.accept(Objects.requireNonNull(emitters.get(name)));
        }
        LiveKeys.Table<Ball> keys = kind == Kind.BALL ? LiveKeys.ofBall(layout, sprites) : LiveKeys.ofGroup(sprites);
        Consumer<Ball> change = change(keys, key, setting, kind == Kind.EMITTER ? List.of("rate") : List.of());
        return (world, emitters) -> world.balls(name).forEach(change);
    }

    private static BiConsumer<World, Map<String, Emitter>> worldSetter(Value setting) {
        if (setting.name().equals("gravity")) {
            Vec2 gravity = setting.vector();
            return (world, emitters) -> world.setGravity(gravity.x(), gravity.y());
        }
        if (setting.name().equals("drag")) {
            double drag = setting.notNegative();
            return (world, emitters) -> world.setDrag(drag);
        }
        throw setting.error("an event cannot set " + Words.quote(setting.name()) + "; "
                + Words.suggestion(setting.name(), WORLD_KEYS)
                        .orElse("use gravity, drag, or a name and a key, as in paddle.spin"));
    }

    /** The other keys are those that can be set outside the table, to be offered in an error. */
    private static <T> Consumer<T> change(LiveKeys.Table<T> table, String key, Value setting, List<String> others) {
        Function<Value, Consumer<T>> reader = table.setters.get(key);
        if (reader != null) return reader.apply(setting);
        List<String> keys = Stream.concat(others.stream(), table.setters.keySet().stream()).toList();
        throw setting.error("an event cannot set " + Words.quote(setting.name()) + "; "
                + Words.suggestion(key, keys).orElse("it can set " + Words.anyOf(keys)));
    }

    private String known(String name, Value where) {
        if (names.containsKey(name)) return name;
        throw where.error("nothing is named " + Words.quote(name) + "; "
                + Words.suggestion(name, names.keySet()).orElse("give a ball, a fill, a shape or an emitter that name"));
    }
}
