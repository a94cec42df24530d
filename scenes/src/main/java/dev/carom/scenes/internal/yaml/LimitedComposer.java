package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.internal.text.Quotes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.comments.CommentLine;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** The library's composer, with limits on nesting and on aliases, and with keys that are unique words. */
final class LimitedComposer extends Composer {
    /** An alias may repeat a ball or a whole fill as often as it likes; only aliases of aliases multiply past this. */
    private static final int MAX_EXPANSION = 100;

    private static final int[] NO_SOURCE = {};

    private final SourceLocation start;
    private int depth;
    private long writtenNodes;
    private long expandedNodes;

    LimitedComposer(LoadSettings settings, String text, SourceLocation start) {
        super(settings, new ParserImpl(settings, new StreamReader(settings, text)));
        this.start = start;
    }

    @Override
    public Node next() {
        Node document = super.next();
        checkExpanded(document, 0);
        return document;
    }

    /** Visits a node as often as aliases repeat it. An alias inside its own anchor is nested without end. */
    private void checkExpanded(Node node, int level) {
        checkDepth(level, node.getStartMark());
        countExpanded(1, node);
        for (Node child : YamlNodes.children(node)) checkExpanded(child, level + 1);
    }

    private void checkDepth(int level, Optional<Mark> mark) {
        if (level <= YamlParser.MAX_DEPTH) return;
        throw start.at(mark)
                .error("this is nested more than " + YamlParser.MAX_DEPTH
                        + " deep, which no scene needs; check the brackets and the aliases");
    }

    private void countExpanded(int count, Node node) {
        expandedNodes += count;
        if (expandedNodes <= MAX_EXPANSION * writtenNodes) return;
        throw start.at(node.getStartMark())
                .error("aliases make this scene over " + MAX_EXPANSION
                        + " times as long as it is written; use a fill to make many balls");
    }

    /** Called for each mapping that {@code <<} merges. */
    @Override
    protected MappingNode asMappingNode(Node node) {
        countExpanded(YamlNodes.entries(node).size(), node);
        if (node instanceof MappingNode mapping && !node.isRecursive()) return mapping;
        throw start.at(node.getStartMark()).error("<< must be followed by other keys to merge, as in <<: *ball");
    }

    @Override
    protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
        checkDepth(depth++, parser.peekEvent().getStartMark());
        SequenceNode list = super.composeSequenceNode(anchor);
        depth--;
        writtenNodes += list.getValue().size();
        return (SequenceNode) finish(list);
    }

    @Override
    protected Node composeMappingNode(Optional<Anchor> anchor) {
        checkDepth(depth++, parser.peekEvent().getStartMark());
        Node mapping = super.composeMappingNode(anchor);
        depth--;
        Map<String, Node> keys = new HashMap<>();
        for (NodeTuple entry : YamlNodes.entries(mapping)) {
            Node first = keys.put(YamlNodes.key(entry), entry.getKeyNode());
            if (first == null) continue;
            String where = start.isOverride()
                    ? ""
                    : ", first on line " + start.at(first.getStartMark()).line();
            throw start.at(entry.getKeyNode().getStartMark())
                    .error("the key " + Quotes.quote(YamlNodes.key(entry)) + " is given twice" + where + "; keep one");
        }
        return finish(mapping);
    }

    @Override
    protected Node composeKeyNode(MappingNode mapping) {
        Node key = super.composeKeyNode(mapping);
        if (key instanceof ScalarNode) return key;
        throw start.at(key.getStartMark()).error("a key must be a single word");
    }

    @Override
    protected Node composeScalarNode(Optional<Anchor> anchor, List<CommentLine> comments) {
        return finish(super.composeScalarNode(anchor, comments));
    }

    private Node finish(Node node) {
        writtenNodes++;
        if (start.line() <= 0) return YamlNodes.located(node, start);
        // Aliases will refer to an anchored node itself, and not to a copy.
        return node.getAnchor().isPresent() ? node : compactCopy(node);
    }

    /** Leaves out the end mark, the lists for comments and the source text, which are over half of a node's memory. */
    private static Node compactCopy(Node node) {
        Optional<Mark> at = node.getStartMark()
                .map(it -> new Mark(it.getName(), it.getIndex(), it.getLine(), it.getColumn(), NO_SOURCE, 0));
        Optional<Mark> end = Optional.empty();
        if (node instanceof ScalarNode it) {
            return new ScalarNode(it.getTag(), true, it.getValue().intern(), it.getScalarStyle(), at, end);
        }
        return node instanceof SequenceNode list
                ? new SequenceNode(Tag.SEQ, true, List.copyOf(list.getValue()), FlowStyle.AUTO, at, end)
                : new MappingNode(Tag.MAP, true, List.copyOf(YamlNodes.entries(node)), FlowStyle.AUTO, at, end);
    }
}
