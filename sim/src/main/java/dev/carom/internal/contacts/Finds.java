package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Closeness;
import dev.carom.internal.impacts.Proposals;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;

/** What one thread found close together in a search. The order means nothing. */
final class Finds implements Proposals {
    /** The fields of a pair. The first slot is that of the lower id. */
    static final int FIRST = 0;

    static final int SECOND = 1;
    static final int RECORD = 2;
    static final int RANK = 3;
    static final int FIELDS = 4;

    private final Judge judge;
    private final Balls balls;
    private final Space space;
    private boolean glancing;

    final Hearing hearing;
    int[] pairs = new int[FIELDS * 256];
    int used;

    /** Segments, and the slot of the ball that is near each. */
    final ObjectArrayList<Segment> segments = new ObjectArrayList<>(256);

    final IntArrayList bySegments = new IntArrayList(256);

    Finds(Judge judge, Space space) {
        this.judge = judge;
        this.space = space;
        balls = judge.balls;
        hearing = new Hearing(judge, space);
    }

    /**
     * Any one thread may end up with all of the finds, so each makes room for as many as all had last time.
     *
     * @param glance whether pairs are only to be judged, as if they had no past, and not kept
     */
    void reset(int expectedPairs, boolean glance) {
        if (pairs.length < FIELDS * expectedPairs) pairs = new int[FIELDS * (expectedPairs + expectedPairs / 2)];
        glancing = glance;
        used = 0;
        segments.clear();
        bySegments.clear();
        hearing.summary.clear();
    }

    @Override
    public void pair(int a, int b) {
        if (!judge.pairsRest) return;
        if (balls.layer.get(a) != balls.layer.get(b) || balls.fixed.get(a) + balls.fixed.get(b) == 2) return;
        if (glancing) {
            hearing.ofPair(a, b, Memory.NONE);
            return;
        }
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double[] radius = balls.radius.values;
        double reach = radius[a] + radius[b] + Closeness.WIDEST * Softness.smaller(radius[a], radius[b]);
        if (dx * dx + dy * dy > reach * reach) return;
        long key = Memory.key(balls.id.values[a], balls.id.values[b]);
        if (used == pairs.length) pairs = Arrays.copyOf(pairs, 2 * used);
        pairs[used + FIRST] = a;
        pairs[used + SECOND] = b;
        pairs[used + RECORD] = judge.past.pairs.find(a, key);
        pairs[used + RANK] = Rota.rank(key);
        used += FIELDS;
    }

    /** Walls are few and straight, so {@link SurfaceFinds} finds what is near them anew in each step. */
    @Override
    public void walls(int slot) {}

    @Override
    public void segment(int slot, Segment segment) {
        segments.add(segment);
        bySegments.add(slot);
    }
}
