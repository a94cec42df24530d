package dev.carom.scenes;

import dev.carom.Attraction;
import dev.carom.Columns;
import dev.carom.Emitter;
import dev.carom.Shape;
import dev.carom.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The overrides of a checkpoint. Its world is running already, so they can set what an event can, and the view. */
final class LiveOverrides {
    private static final String WHO = "an override of a checkpoint";

    private final List<Setting> ofSaved = new ArrayList<>();
    private final List<Setting> ofWorld = new ArrayList<>();

    LiveOverrides(List<Setting> settings) {
        for (Setting setting : settings) {
            String first = setting.path().get(0);
            if (SavedScene.KEYS.contains(first)) {
                ofSaved.add(setting);
            } else if (Setters.WORLD_KEYS.contains(first) || !SceneReader.KEYS.contains(first) || isByName(setting)) {
                ofWorld.add(setting);
            } else {
                throw refusal(setting, first);
            }
        }
    }

    /** As in shapes.paddle.spin, which a scene file takes too. */
    private static boolean isByName(Setting setting) {
        List<String> path = setting.path();
        return SceneReader.NAMED_LISTS.contains(path.get(0))
                && path.size() > 2
                && !path.get(1).matches("\\d+");
    }

    private static SceneException refusal(Setting setting, String key) {
        if (key.equals("seed")) {
            return new SceneException("a checkpoint carries on with its own random numbers, so it takes no seed;"
                    + " leave out --seed, or start again from the scene");
        }
        return setting.place()
                .error("a checkpoint is a world that is running already, so its " + key + " cannot be set; it takes "
                        + String.join(", ", SavedScene.KEYS) + ", " + String.join(", ", Setters.WORLD_KEYS)
                        + ", or a name and a key, as in paddle.spin");
    }

    Node applyToSaved(Node saved) {
        Node root = saved;
        for (Setting setting : ofSaved) root = setting.applyTo(root);
        return root;
    }

    /** The root is that which {@link #applyToSaved} gave. */
    void applyTo(World world, Node root, Sprites sprites) {
        boolean viewNames = ofSaved.stream().anyMatch(LiveOverrides::givesViewAName);
        if (ofWorld.isEmpty() && !viewNames) return;
        Map<String, Kind> names = names(world);
        Section scene = new Value("a scene", root).section(SavedScene.KEYS);
        if (viewNames) ViewReader.checkNames(scene.section("view", ViewReader.KEYS), names);
        Setters setters = new Setters(WHO, names, new Layout(1, world.bounds().orElse(null)), sprites);
        for (Setting setting : ofWorld) {
            Value value = value(setting, world);
            String name = Setters.target(value);
            if (!name.isEmpty() && !names.containsKey(name)) throw unknownName(name, value, names);
            if (value.name().endsWith(".rate") && Setters.emitters(world, name).anyMatch(Emitter::isSpent)) {
                throw value.error("that emitter has stopped for good, or reached its limit");
            }
            new Change(world.time(), value, setters.of(value), "").accept(world);
        }
    }

    private static boolean givesViewAName(Setting setting) {
        return setting.path().contains("follow") || setting.path().contains("sweep");
    }

    private static SceneException unknownName(String name, Value where, Map<String, Kind> names) {
        List<String> known = List.copyOf(names.keySet());
        String rest = known.isEmpty() ? "nothing in it has a name" : "it has " + Words.brief(String.join(", ", known));
        return where.error("nothing in this checkpoint is named " + Words.quote(name) + "; "
                + Words.suggestion(name, known).orElse(rest));
    }

    /** An override of a part of a world's key, such as gravity.1, leaves the other parts as they are now. */
    private static Value value(Setting setting, World world) {
        List<String> path = setting.path();
        if (Setters.WORLD_KEYS.contains(path.get(0))) {
            Node.Mapping laws = (Node.Mapping) setting.applyTo(laws(world));
            Node changed =
                    Objects.requireNonNull(laws.entries().get(path.get(0))).value();
            return new Value(path.get(0), changed);
        }
        return new Value(String.join(".", path.subList(isByName(setting) ? 1 : 0, path.size())), setting.value());
    }

    private static Node laws(World world) {
        Node laws = NodeText.with(NodeText.empty(), "gravity", NodeText.pair(world.gravity()));
        return world.attraction()
                .map(law -> NodeText.with(laws, "attraction", keys(law)))
                .orElse(laws);
    }

    private static Node keys(Attraction law) {
        Node keys = NodeText.with(NodeText.empty(), "G", NodeText.number(law.g()));
        keys = NodeText.with(keys, "softening", NodeText.number(law.softening()));
        keys = NodeText.with(keys, "min_distance", NodeText.number(law.minDistance()));
        keys = NodeText.with(keys, "method", NodeText.word(law.method().name()));
        return NodeText.with(keys, "tolerance", NodeText.number(law.tolerance()));
    }

    private static Map<String, Kind> names(World world) {
        Map<String, Kind> names = new LinkedHashMap<>();
        Columns balls = world.columns();
        for (int id : world.ids()) {
            String name = balls.name(balls.slotOf(id));
            if (name != null) names.merge(name, Kind.BALL, (first, another) -> Kind.GROUP);
        }
        for (Shape shape : world.shapes()) shape.name().ifPresent(name -> names.put(name, Kind.SHAPE));
        for (Emitter emitter : world.emitters()) emitter.name().ifPresent(name -> names.put(name, Kind.EMITTER));
        return names;
    }
}
