package dev.carom.internal.step;

import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.Arrays;
import it.unimi.dsi.fastutil.Swapper;
import it.unimi.dsi.fastutil.ints.IntComparator;

/** Impacts, kept only if they are wanted. */
public final class ImpactLog {
    private final Pool<ImpactRecord> records = new Pool<>(ImpactRecord::new);
    private final IntComparator trueOrder = this::compare;
    private final Swapper swapper = records::swap;

    public boolean wanted;

    public int count() {
        return records.size();
    }

    public ImpactRecord get(int index) {
        return records.get(index);
    }

    public ImpactRecord add() {
        return records.add();
    }

    public void clear() {
        records.clear();
    }

    public void addAll(ImpactLog other, boolean withLasting) {
        for (int i = 0; i < other.count(); i++) {
            ImpactRecord from = other.get(i);
            if (from.lasting && !withLasting) continue;
            ImpactRecord to = add();
            to.lasting = from.lasting;
            to.time = from.time;
            to.ball = from.ball;
            to.target = from.target;
            to.other = from.other;
            to.x = from.x;
            to.y = from.y;
            to.normalX = from.normalX;
            to.normalY = from.normalY;
            to.impulse = from.impulse;
            to.apartX = from.apartX;
            to.apartY = from.apartY;
            to.relativeVx = from.relativeVx;
            to.relativeVy = from.relativeVy;
            to.generation = from.generation;
        }
    }

    public void sort() {
        Arrays.quickSort(0, records.size(), trueOrder, swapper);
    }

    private int compare(int first, int second) {
        ImpactRecord a = get(first);
        ImpactRecord b = get(second);
        if (a.time != b.time) return a.time < b.time ? -1 : 1;
        if (a.generation != b.generation) return a.generation - b.generation;
        return a.ball != b.ball ? Integer.compare(a.ball, b.ball) : Integer.compare(a.other, b.other);
    }
}
