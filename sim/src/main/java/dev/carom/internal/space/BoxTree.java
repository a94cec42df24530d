package dev.carom.internal.space;

import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A bounding volume hierarchy over some boxes of a list, halved at the median. Any thread may search it. */
public final class BoxTree {
    private static final int LEAF_SIZE = 4;

    /** Nodes are listed parent first. */
    private static final class Node extends Box {
        int from;
        int to;

        /** The next node that is not under this one. */
        int after;
    }

    private final Pool<Node> nodes = new Pool<>(Node::new);
    private Box[] boxes = {};
    private int[] members = {};
    private int[] sortBuffer = {};
    private final IntComparator byX =
            (a, b) -> Double.compare(boxes[a].minX + boxes[a].maxX, boxes[b].minX + boxes[b].maxX);
    private final IntComparator byY =
            (a, b) -> Double.compare(boxes[a].minY + boxes[a].maxY, boxes[b].minY + boxes[b].maxY);

    /** Builds the tree over the chosen boxes of a list, and returns it. */
    public <T extends Box> BoxTree hold(List<T> list, Predicate<T> isMember) {
        boxes = list.toArray(new Box[0]);
        members = IntStream.range(0, boxes.length)
                .filter(index -> isMember.test(list.get(index)))
                .toArray();
        sortBuffer = new int[members.length];
        rebuild();
        return this;
    }

    /** Takes the boxes as they are now. */
    public void rebuild() {
        nodes.clear();
        build(0, members.length);
    }

    private void build(int from, int to) {
        Node node = nodes.add();
        node.from = from;
        node.to = to;
        node.setEmpty();
        for (int i = from; i < to; i++) node.include(boxes[members[i]]);
        if (to - from > LEAF_SIZE) {
            System.arraycopy(members, from, sortBuffer, from, to - from);
            IntArrays.mergeSort(members, from, to, node.width() > node.height() ? byX : byY, sortBuffer);
            build(from, (from + to) / 2);
            build((from + to) / 2, to);
        }
        node.after = nodes.size();
    }

    /** Adds the places in the list of the members that meet a box, and returns how many nodes it visited. */
    public int find(Box box, IntArrayList out) {
        int visited = 0;
        for (int index = 0; index < nodes.size(); visited++) {
            Node node = nodes.get(index);
            boolean meets = node.meets(box);
            for (int i = node.from; meets && node.to - node.from <= LEAF_SIZE && i < node.to; i++) {
                if (boxes[members[i]].meets(box)) out.add(members[i]);
            }
            index = meets ? index + 1 : node.after;
        }
        return visited;
    }
}
