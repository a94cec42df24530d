package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.SceneException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;

/**
 * Builds nodes from the YAML parser's events. The library's own composer recurses without a limit, and keeps a window
 * of the source alive for every node.
 */
public final class LimitedComposer {
    /** Far more than any scene needs, and far less than the stack holds. */
    public static final int DEEPEST = 40;

    /** An alias may repeat a ball or a whole fill as often as it likes; only aliases of aliases multiply past this. */
    private static final int REPEATS_PER_WRITTEN_NODE = 100;

    private static final String MERGE_KEY = "<<";

    /** A node that aliases may repeat, with its size and depth once the aliases inside it are spelled out. */
    private record Anchored(Node node, long size, int depth) {}

    private final Parser parser;
    private final SourceLocation start;
    private final Map<String, Anchored> anchors = new HashMap<>();
    /** One string for each spelling of a key, however many balls use it. */
    private final Map<String, String> keys = new HashMap<>();

    private long written;
    private long repeated;
    private int deepestReached;

    LimitedComposer(Parser parser, SourceLocation start) {
        this.parser = parser;
        this.start = start;
    }

    /** The one document that is not empty; a stray "---" before or after it does no harm. */
    Node document() {
        Node root = new Node.Scalar(start, "", false);
        parser.next();
        while (parser.next().getEventId() == Event.ID.DocumentStart) {
            Node document = node(0);
            parser.next();
            if (document.isNothing()) continue;
            if (!root.isNothing()) {
                throw document.place().error("a second document starts here; a file holds one scene, so drop the ---");
            }
            root = document;
        }
        return root;
    }

    private Node node(int depth) {
        NodeEvent event = (NodeEvent) parser.next();
        SourceLocation place = YamlParser.place(start, event.getStartMark());
        written++;
        if (event instanceof AliasEvent alias) return repeat(alias.getAlias().getValue(), place, depth);
        long sizeBefore = written + repeated;
        int deepestBefore = deepestReached;
        deepestReached = 0;
        reach(depth, place);
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = new Node.Scalar(place, scalar.getValue(), !scalar.isPlain());
        } else {
            node = event.getEventId() == Event.ID.SequenceStart ? sequence(place, depth) : mapping(place, depth);
        }
        if (event.getAnchor().isPresent()) {
            Anchored anchored = new Anchored(node, written + repeated - sizeBefore + 1, deepestReached - depth);
            anchors.put(event.getAnchor().get().getValue(), anchored);
        }
        deepestReached = Math.max(deepestReached, deepestBefore);
        return node;
    }

    private void reach(int depth, SourceLocation place) {
        if (depth > DEEPEST) {
            throw place.error(
                    "this is nested more than " + DEEPEST + " deep, which no scene needs; check the brackets");
        }
        deepestReached = Math.max(deepestReached, depth);
    }

    private Node repeat(String name, SourceLocation place, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            String brief = Messages.brief(name);
            throw place.error("the alias *" + brief + " must come after the whole of a value marked &" + brief);
        }
        reach(depth + anchored.depth(), place);
        repeated += anchored.size();
        if (repeated > REPEATS_PER_WRITTEN_NODE * written) {
            throw place.error("aliases make this scene over " + REPEATS_PER_WRITTEN_NODE
                    + " times as long as it is written; use a fill to make many balls");
        }
        return anchored.node();
    }

    private Node sequence(SourceLocation place, int depth) {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) items.add(node(depth + 1));
        parser.next();
        return new Node.Sequence(place, List.copyOf(items));
    }

    private Node mapping(SourceLocation place, int depth) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>(4);
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            Node key = node(depth + 1);
            if (!(key instanceof Node.Scalar word)) throw key.place().error("a key must be a single word");
            String text = keys.computeIfAbsent(word.text(), same -> same);
            Node.Entry earlier = entries.put(text, new Node.Entry(key.place(), node(depth + 1)));
            if (earlier != null) throw duplicate(text, key.place(), earlier.keyPlace());
        }
        parser.next();
        Node.Entry merged = entries.remove(MERGE_KEY);
        if (merged != null) merge(merged.value(), entries);
        return new Node.Mapping(place, entries);
    }

    private static SceneException duplicate(String key, SourceLocation second, SourceLocation first) {
        String where = first.isOverride() ? "" : ", first on line " + first.line();
        return second.error("the key " + Messages.quote(key) + " is given twice" + where + "; keep one");
    }

    /** A mapping's own keys win over merged ones, and earlier merged ones over later. */
    private static void merge(Node source, Map<String, Node.Entry> entries) {
        for (Node each : source instanceof Node.Sequence list ? list.items() : List.of(source)) {
            if (!(each instanceof Node.Mapping mapping)) {
                throw each.place().error("<< must be followed by keys to merge, as in <<: *ball");
            }
            mapping.entries().forEach(entries::putIfAbsent);
        }
    }
}
