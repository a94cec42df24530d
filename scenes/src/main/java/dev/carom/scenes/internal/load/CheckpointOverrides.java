package dev.carom.scenes.internal.load;

import dev.carom.Attraction;
import dev.carom.Columns;
import dev.carom.Emitter;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.events.SceneEvent;
import dev.carom.scenes.internal.events.SetterReader;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.LayoutReader;
import dev.carom.scenes.internal.readers.NameKind;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlNodes;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The overrides of a checkpoint. Its world is running already, so they can set what an event can, and the view. */
final class CheckpointOverrides {
    private static final String WHO = "an override of a checkpoint";

    private final List<KeyOverride> ofSaved = new ArrayList<>();
    private final List<KeyOverride> ofWorld = new ArrayList<>();

    CheckpointOverrides(List<KeyOverride> settings) {
        for (KeyOverride setting : settings) {
            String first = setting.path().get(0);
            if (SceneNote.KEYS.contains(first)) {
                ofSaved.add(setting);
            } else if (SetterReader.WORLD_KEYS.contains(first) || !SceneReader.KEYS.contains(first) || isByName(setting)) {
                ofWorld.add(setting);
            } else {
                throw refusal(setting, first);
            }
        }
    }

    /** As in shapes.paddle.spin, which a scene file takes too. */
    private static boolean isByName(KeyOverride setting) {
        List<String> path = setting.path();
        return SceneReader.NAMED_LISTS.contains(path.get(0))
                && path.size() > 2
                && !path.get(1).matches("\\d+");
    }

    private static SceneException refusal(KeyOverride setting, String key) {
        if (key.equals("seed")) {
            return new SceneException("a checkpoint carries on with its own random numbers, so it takes no seed;"
                    + " leave out --seed, or start again from the scene");
        }
        return setting.place()
                .error("a checkpoint is a world that is running already, so its " + key + " cannot be set; it takes "
                        + String.join(", ", SceneNote.KEYS) + ", " + String.join(", ", SetterReader.WORLD_KEYS)
                        + ", or a name and a key, as in paddle.spin");
    }

    Node applyToSaved(Node saved) {
        Node root = saved;
        for (KeyOverride setting : ofSaved) root = setting.applyTo(root);
        return root;
    }

    /** The root is that which {@link #applyToSaved} gave. */
    void applyTo(World world, Node root, InputFiles sprites) {
        boolean viewNames = ofSaved.stream().anyMatch(CheckpointOverrides::givesViewAName);
        if (ofWorld.isEmpty() && !viewNames) return;
        Map<String, NameKind> names = names(world);
        YamlMapping scene = new YamlValue("a scene", root).mapping(SceneNote.KEYS);
        if (viewNames) ViewReader.checkNames(scene.mapping("view", ViewReader.KEYS), names);
        SetterReader setters = new SetterReader(WHO, names, new LayoutReader(1, world.bounds().orElse(null)), sprites);
        for (KeyOverride setting : ofWorld) {
            YamlValue value = value(setting, world);
            String name = SetterReader.target(value);
            if (!name.isEmpty() && !names.containsKey(name)) throw unknownName(name, value, names);
            if (value.name().endsWith(".rate") && SetterReader.emitters(world, name).anyMatch(Emitter::isSpent)) {
                throw value.error("that emitter has stopped for good, or reached its limit");
            }
            new SceneEvent(world.time(), value, setters.of(value), "").accept(world);
        }
    }

    private static boolean givesViewAName(KeyOverride setting) {
        return setting.path().contains("follow") || setting.path().contains("sweep");
    }

    private static SceneException unknownName(String name, YamlValue where, Map<String, NameKind> names) {
        List<String> known = List.copyOf(names.keySet());
        String rest = known.isEmpty() ? "nothing in it has a name" : "it has " + Messages.brief(String.join(", ", known));
        return where.error("nothing in this checkpoint is named " + Messages.quote(name) + "; "
                + Messages.suggestion(name, known).orElse(rest));
    }

    /** An override of a part of a world's key, such as gravity.1, leaves the other parts as they are now. */
    private static YamlValue value(KeyOverride setting, World world) {
        List<String> path = setting.path();
        if (SetterReader.WORLD_KEYS.contains(path.get(0))) {
            Node.Mapping laws = (Node.Mapping) setting.applyTo(laws(world));
            Node changed =
                    Objects.requireNonNull(laws.entries().get(path.get(0))).value();
            return new YamlValue(path.get(0), changed);
        }
        return new YamlValue(String.join(".", path.subList(isByName(setting) ? 1 : 0, path.size())), setting.value());
    }

    private static Node laws(World world) {
        Node laws = YamlNodes.with(YamlNodes.empty(), "gravity", YamlNodes.pair(world.gravity()));
        return world.attraction()
                .map(law -> YamlNodes.with(laws, "attraction", keys(law)))
                .orElse(laws);
    }

    private static Node keys(Attraction law) {
        Node keys = YamlNodes.with(YamlNodes.empty(), "G", YamlNodes.number(law.g()));
        keys = YamlNodes.with(keys, "softening", YamlNodes.number(law.softening()));
        keys = YamlNodes.with(keys, "min_distance", YamlNodes.number(law.minDistance()));
        keys = YamlNodes.with(keys, "method", YamlNodes.word(law.method().name()));
        return YamlNodes.with(keys, "tolerance", YamlNodes.number(law.tolerance()));
    }

    private static Map<String, NameKind> names(World world) {
        Map<String, NameKind> names = new LinkedHashMap<>();
        Columns balls = world.columns();
        for (int id : world.ids()) {
            String name = balls.name(balls.slotOf(id));
            if (name != null) names.merge(name, NameKind.BALL, (first, another) -> NameKind.GROUP);
        }
        for (Shape shape : world.shapes()) shape.name().ifPresent(name -> names.put(name, NameKind.SHAPE));
        for (Emitter emitter : world.emitters()) emitter.name().ifPresent(name -> names.put(name, NameKind.EMITTER));
        return names;
    }
}
