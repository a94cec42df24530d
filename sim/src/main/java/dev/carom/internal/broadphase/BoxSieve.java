package dev.carom.internal.broadphase;

import it.unimi.dsi.fastutil.ints.IntList;

/** Keeps, of the places that a search turns up, those where the square about the starting disc touches a box. */
final class BoxSieve implements Runs {
    private final SortedDiscs discs;
    private int[] kept = {};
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
        kept = Headroom.fit(kept, discCount);
    }

    void begin(float minX, float minY, float maxX, float maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        count = 0;
    }

    @Override
    public void take(int from, int to) {
        int next = count;
        for (int place = from; place < to; place++) {
            float x = discs.x(place);
            float y = discs.y(place);
            float radius = discs.radius(place);
            kept[next] = place;
            next += Swept.bothOpen(x + radius - minX, maxX - (x - radius))
                    & Swept.bothOpen(y + radius - minY, maxY - (y - radius));
        }
        count = next;
    }

    void finish(IntList out) {
        for (int i = 0; i < count; i++) out.add(discs.disc(kept[i]));
    }
}
