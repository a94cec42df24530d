package dev.carom.internal.shapes;

import dev.carom.internal.space.Box;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Comparator;
import java.util.List;

/** A tree of boxes over some segments, halved at the median. Any thread may search it. */
final class SegmentTree {
    private static final int LEAF_SIZE = 4;
    private static final Comparator<Segment> BY_X = Comparator.comparingDouble(box -> box.minX + box.maxX);
    private static final Comparator<Segment> BY_Y = Comparator.comparingDouble(box -> box.minY + box.maxY);

    /** Nodes are listed parent first. */
    private static final class Node extends Box {
        int from;
        int to;

        /** The next node that is not under this one. */
        int after;
    }

    private final Pool<Node> nodes = new Pool<>(Node::new);
    private Segment[] segments = {};

    void hold(List<Segment> members) {
        segments = members.toArray(new Segment[0]);
    }

    /** Takes the segments' boxes for a step of this length. */
    void build(double dt, PlacedSegment scratch) {
        for (Segment segment : segments) segment.sweep(dt, scratch);
        nodes.clear();
        if (segments.length > 0) build(0, segments.length);
    }

    private void build(int from, int to) {
        Node node = nodes.add();
        node.from = from;
        node.to = to;
        node.setEmpty();
        for (int i = from; i < to; i++) node.include(segments[i]);
        if (to - from > LEAF_SIZE) {
            ObjectArrays.quickSort(segments, from, to, node.width() > node.height() ? BY_X : BY_Y);
            build(from, (from + to) / 2);
            build((from + to) / 2, to);
        }
        node.after = nodes.size();
    }

    /** Adds the numbers of the segments whose boxes meet this one. */
    void find(Box box, IntArrayList out) {
        int index = 0;
        while (index < nodes.size()) {
            Node node = nodes.get(index);
            boolean meets = node.meets(box);
            for (int i = node.from; meets && node.to - node.from <= LEAF_SIZE && i < node.to; i++) {
                if (segments[i].meets(box)) out.add(segments[i].number);
            }
            index = meets ? index + 1 : node.after;
        }
    }
}
