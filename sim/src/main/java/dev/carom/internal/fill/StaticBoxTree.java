package dev.carom.internal.fill;

import dev.carom.internal.space.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** A bounding volume hierarchy over boxes that never move, split at the median. */
final class StaticBoxTree<T extends Box> {
    private static final int LEAF_SIZE = 4;
    private static final Comparator<Box> BY_X = Comparator.comparingDouble(box -> box.minX + box.maxX);
    private static final Comparator<Box> BY_Y = Comparator.comparingDouble(box -> box.minY + box.maxY);

    private final Box around = new Box();
    private final List<T> members;
    /** Empty in a leaf. */
    private final List<StaticBoxTree<T>> halves = new ArrayList<>();

    /** Reorders the list, and keeps it. */
    StaticBoxTree(List<T> members) {
        this.members = members;
        around.setEmpty();
        members.forEach(around::include);
        if (members.size() <= LEAF_SIZE) return;
        members.sort(around.width() > around.height() ? BY_X : BY_Y);
        int middle = members.size() / 2;
        halves.add(new StaticBoxTree<>(new ArrayList<>(members.subList(0, middle))));
        halves.add(new StaticBoxTree<>(new ArrayList<>(members.subList(middle, members.size()))));
    }

    /** Returns how many nodes it visited. */
    int find(Box box, Consumer<T> found) {
        if (!around.meets(box)) return 1;
        if (!halves.isEmpty()) {
            return 1 + halves.get(0).find(box, found) + halves.get(1).find(box, found);
        }
        for (T member : members) {
            if (member.meets(box)) found.accept(member);
        }
        return 1;
    }
}
