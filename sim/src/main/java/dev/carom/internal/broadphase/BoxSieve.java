package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Keeps, of the places that a search turns up, those where the square about the starting disc touches a box. As in
 * {@link PairSieve}, short runs are noted without a branch, and tested together at the end.
 */
final class BoxSieve implements Runs {
    /** A small box seldom finds more in one row of a grid, in a leaf, or across a channel. */
    static final int SHORT_RUN = 10;

    private final SortedDiscs discs;
    private int[] noted = {};
    private int count;
    private float minX;
    private float minY;
    private float maxX;
    private float maxY;

    BoxSieve(SortedDiscs discs) {
        this.discs = discs;
    }

    /** Makes room for every disc, so a search may turn up each place once. */
    void reserve(int discCount) {
        noted = Scratch.fit(noted, discCount + SHORT_RUN);
    }

    void begin(float minX, float minY, float maxX, float maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        count = 0;
    }

    void take(int place) {
        noted[count++] = place;
    }

    @Override
    public void take(int from, int to) {
        if (to - from > SHORT_RUN) {
            takeLongRun(from, to);
            return;
        }
        int at = count;
        for (int i = 0; i < SHORT_RUN; i++) noted[at + i] = from + i;
        count = at + to - from;
    }

    void finish(IntList out) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int place = noted[i];
            noted[kept] = discs.disc(place);
            kept += touches(place);
        }
        out.addElements(out.size(), noted, 0, kept);
    }

    /** Nearly all of a long run is outside the box, or nearly all inside, so here a branch is well predicted. */
    private void takeLongRun(int from, int to) {
        for (int place = from; place < to; place++) {
            if (touches(place) != 0) take(place);
        }
    }

    private int touches(int place) {
        float x = discs.x(place);
        float y = discs.y(place);
        float radius = discs.radius(place);
        return Swept.bothOpen(x + radius - minX, maxX - (x - radius))
                & Swept.bothOpen(y + radius - minY, maxY - (y - radius));
    }
}
