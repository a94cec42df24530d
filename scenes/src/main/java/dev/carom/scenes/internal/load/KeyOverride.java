package dev.carom.scenes.internal.load;

import dev.carom.scenes.internal.readers.EdgesReader;
import dev.carom.scenes.internal.yaml.LimitedComposer;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One override, KEY=VALUE. It rewrites a scene's nodes, so it works for every key and is checked as a file is. */
public final class KeyOverride {
    /** The keys that each key takes the place of, where they stand beside it. */
    private static final Map<String, List<String>> REPLACES = Map.ofEntries(
            Map.entry("mass", List.of("density")),
            Map.entry("density", List.of("mass")),
            Map.entry("packing", List.of("min", "max")),
            Map.entry("min", List.of("center", "radius")),
            Map.entry("max", List.of("center", "radius", "packing")),
            Map.entry("center", List.of("min", "max")),
            Map.entry("radius", List.of("min", "max")),
            Map.entry("x", List.of("left", "right")),
            Map.entry("y", List.of("bottom", "top")),
            Map.entry("segment", List.of("chain", "polygon", "closed")),
            Map.entry("chain", List.of("segment", "polygon")),
            Map.entry("polygon", List.of("segment", "chain", "closed")));

    private static final Pattern INDEX = Pattern.compile("\\d{1,9}");

    /** Any other value is taken as it stands, so that #ff0000 or a title with a colon needs no quotes. */
    private static final Pattern NEEDS_PARSING = Pattern.compile("[\\[{\"']");

    private final String key;
    private final String value;
    private final SourceLocation place;

    public KeyOverride(String key, String value) {
        this.key = key.strip();
        this.value = value.strip();
        this.place = SourceLocation.ofOverride(key, value);
    }

    SourceLocation place() {
        return place;
    }

    /** The words of the key. */
    List<String> path() {
        List<String> path = List.of(key.split("\\.", -1));
        if (!path.contains("") && path.size() <= LimitedComposer.DEEPEST) return path;
        throw place.error("a key is a few words joined by dots, such as bounds.edges or fill.0.radius");
    }

    Node value() {
        return NEEDS_PARSING.matcher(value).lookingAt()
                ? YamlParser.parse(value, place)
                : new Node.Scalar(place, value, false);
    }

    /** The scene with this override made. The nodes that were given stay as they are. */
    public Node applyTo(Node scene) {
        // Reading such a scene says what is wrong with it.
        if (!(scene instanceof Node.Mapping || scene.isNothing())) return scene;
        List<String> path = new ArrayList<>(path());
        if (!SceneReader.KEYS.contains(path.get(0))) path.addAll(0, pathTo(path.remove(0), scene));
        return set(scene, path, 0);
    }

    /** The keys that a name stands for. */
    private List<String> pathTo(String name, Node scene) {
        List<String> known = new ArrayList<>(SceneReader.KEYS);
        for (String list : SceneReader.NAMED_LISTS) {
            List<String> names = child(scene, list) instanceof Node.Sequence items ? names(items.items()) : List.of();
            if (names.contains(name)) return List.of(list, name);
            known.addAll(names);
        }
        List<String> clicked = names(List.of(child(child(scene, "view"), "click")));
        if (clicked.contains(name)) return List.of("view", "click");
        known.addAll(clicked);
        throw place.error(Messages.suggestion(name, known)
                .map(advice -> "unknown key or name " + Messages.quote(name) + "; " + advice)
                .orElse(Messages.unknown("key or name", name, SceneReader.KEYS)));
    }

    /** That node, which the path reaches after so many parts, with the rest of the path set. */
    private Node set(Node node, List<String> path, int depth) {
        if (depth == path.size()) return value();
        if (node instanceof Node.Mapping mapping) return setKey(mapping, path, depth);
        if (node instanceof Node.Sequence list) return setItem(list, path, depth);
        if (!node.isNothing()) return setKey(spelledOut(node, path, depth), path, depth);
        boolean isList = depth == 1
                && (SceneReader.NAMED_LISTS.contains(path.get(0)) || path.get(0).equals("events"));
        if (isList) return setItem(new Node.Sequence(place, List.of()), path, depth);
        if (INDEX.matcher(path.get(depth)).matches()) {
            throw place.error("the scene gives no " + prefix(path, depth) + " to change a part of; set all of it");
        }
        return setKey(new Node.Mapping(depth == 0 ? node.place() : place, Map.of()), path, depth);
    }

    private Node setKey(Node.Mapping mapping, List<String> path, int depth) {
        String part = path.get(depth);
        Node changed = set(child(mapping, part), path, depth + 1);
        Map<String, Node.Entry> entries = new LinkedHashMap<>(mapping.entries());
        if (!changed.isNothing()) REPLACES.getOrDefault(part, List.of()).forEach(entries::remove);
        Node.Entry old = entries.get(part);
        entries.put(part, new Node.Entry(old == null ? place : old.keyPlace(), changed));
        return new Node.Mapping(mapping.place(), entries);
    }

    private Node setItem(Node.Sequence list, List<String> path, int depth) {
        List<Node> items = new ArrayList<>(list.items());
        int index = index(items, path, depth);
        if (index == items.size()) items.add(nothing());
        Node changed = set(items.get(index), path, depth + 1);
        if (changed instanceof Node.Scalar scalar && scalar.isNull()) {
            items.remove(index);
        } else {
            items.set(index, changed);
        }
        return new Node.Sequence(list.place(), items);
    }

    /** The item that this part of the path picks, by number or by name. One past the last is a new one. */
    private int index(List<Node> items, List<String> path, int depth) {
        String part = path.get(depth);
        String list = prefix(path, depth);
        if (INDEX.matcher(part).matches()) {
            int index = Integer.parseInt(part);
            if (index <= items.size()) return index;
            throw place.error(list + " has no item " + index + "; it has " + items.size() + ", counted from 0");
        }
        List<String> names = names(items);
        if (names.contains(part)) return names.indexOf(part);
        String advice = Messages.suggestion(part, names).orElse("pick one by number, as in " + list + ".0");
        throw place.error(list + " is a list with no item named " + Messages.quote(part) + "; " + advice);
    }

    /** The mapping that one word is short for, so that a part of it can change and the rest stay. */
    private Node.Mapping spelledOut(Node word, List<String> path, int depth) {
        if (!path.subList(0, depth).equals(EdgesReader.PATH)
                && !path.subList(0, depth - 1).equals(EdgesReader.PATH)) {
            throw place.error(prefix(path, depth) + " is a single value, with no part " + Messages.quote(path.get(depth))
                    + "; set all of it");
        }
        return new Node.Mapping(word.place(), Map.of("type", new Node.Entry(word.place(), word)));
    }

    /** Each item's name; an empty string for one that has none. */
    private List<String> names(List<Node> items) {
        return items.stream()
                .map(item -> child(item, "name") instanceof Node.Scalar name ? name.text() : "")
                .toList();
    }

    private Node child(Node parent, String part) {
        Node.Entry entry =
                parent instanceof Node.Mapping mapping ? mapping.entries().get(part) : null;
        return entry == null ? nothing() : entry.value();
    }

    private Node nothing() {
        return new Node.Scalar(place, "", false);
    }

    private static String prefix(List<String> path, int depth) {
        return String.join(".", path.subList(0, depth));
    }

    @Override
    public String toString() {
        return place.source();
    }
}
