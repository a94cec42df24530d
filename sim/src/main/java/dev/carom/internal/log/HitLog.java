package dev.carom.internal.log;

import dev.carom.internal.storage.Pool;
import it.unimi.dsi.fastutil.Arrays;
import it.unimi.dsi.fastutil.Swapper;
import it.unimi.dsi.fastutil.ints.IntComparator;

/** Impacts, kept only if they are wanted. */
public final class HitLog {
    private final Pool<Hit> hits = new Pool<>(Hit::new);
    private final IntComparator trueOrder = this::compare;
    private final Swapper swapper = hits::swap;

    public boolean wanted;

    public int count() {
        return hits.size();
    }

    public Hit get(int index) {
        return hits.get(index);
    }

    public Hit add() {
        return hits.add();
    }

    public void clear() {
        hits.clear();
    }

    public void addAll(HitLog other) {
        for (int i = 0; i < other.count(); i++) {
            Hit from = other.get(i);
            Hit to = add();
            to.time = from.time;
            to.ball = from.ball;
            to.target = from.target;
            to.other = from.other;
            to.x = from.x;
            to.y = from.y;
            to.impulse = from.impulse;
            to.apartX = from.apartX;
            to.apartY = from.apartY;
            to.relativeVx = from.relativeVx;
            to.relativeVy = from.relativeVy;
            to.generation = from.generation;
        }
    }

    public void sort() {
        Arrays.quickSort(0, hits.size(), trueOrder, swapper);
    }

    private int compare(int first, int second) {
        Hit a = get(first);
        Hit b = get(second);
        if (a.time != b.time) return a.time < b.time ? -1 : 1;
        if (a.generation != b.generation) return a.generation - b.generation;
        return a.ball != b.ball ? Integer.compare(a.ball, b.ball) : Integer.compare(a.other, b.other);
    }
}
