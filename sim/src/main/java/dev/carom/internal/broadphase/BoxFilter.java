package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Filters the candidates of a box query, keeping each disc whose bounding square at the start overlaps the box. As in
 * {@link PairFilter}, short runs are stored without a branch, and tested together at the end.
 */
final class BoxFilter implements RangeConsumer {
    /** A small box seldom finds more in one row of a grid, in a leaf, or across a channel. */
    static final int SHORT_RUN = 10;

    private final SortedDiscs discs;
    private int[] candidates = {};
    private int count;
    private float minX;
    private float minY;
    private float maxX;
    private float maxY;

    BoxFilter(SortedDiscs discs) {
        this.discs = discs;
    }

    /** Makes room for every disc, so a search may report each place once. */
    void reserve(int discCount) {
        candidates = Scratch.fit(candidates, discCount + SHORT_RUN);
    }

    void begin(float minX, float minY, float maxX, float maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        count = 0;
    }

    void take(int place) {
        candidates[count++] = place;
    }

    @Override
    public void accept(int from, int to) {
        if (to - from > SHORT_RUN) {
            acceptLongRun(from, to);
            return;
        }
        int at = count;
        for (int i = 0; i < SHORT_RUN; i++) candidates[at + i] = from + i;
        count = at + to - from;
    }

    void finish(IntList out) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int place = candidates[i];
            candidates[kept] = discs.disc(place);
            kept += overlaps(place);
        }
        out.addElements(out.size(), candidates, 0, kept);
    }

    /** Nearly all of a long run is outside the box, or nearly all inside, so here a branch is well predicted. */
    private void acceptLongRun(int from, int to) {
        for (int place = from; place < to; place++) {
            if (overlaps(place) != 0) take(place);
        }
    }

    private int overlaps(int place) {
        float x = discs.x(place);
        float y = discs.y(place);
        float radius = discs.radius(place);
        return SweptInterval.bothNonNegative(x + radius - minX, maxX - (x - radius))
                & SweptInterval.bothNonNegative(y + radius - minY, maxY - (y - radius));
    }
}
