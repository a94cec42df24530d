package dev.carom.internal.pairs;

import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ContactSample;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.solver.SoftContact;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;

/** What one thread found close together in a search. The order means nothing. */
public final class FoundPairs implements ProximityListener {
    /** The fields of a pair. The first slot is that of the lower id. */
    static final int FIRST = 0;

    static final int SECOND = 1;
    static final int RECORD = 2;
    static final int RANK = 3;
    static final int FIELDS = 4;

    private final ContactClassifier classifier;
    private final Balls balls;
    private final Space space;
    private boolean glancing;

    public final ContactSample sample;
    int[] pairs = new int[FIELDS * 256];
    int used;

    /** Segments, and the slot of the ball that is near each. */
    public final ObjectArrayList<Segment> segments = new ObjectArrayList<>(256);

    public final IntArrayList bySegments = new IntArrayList(256);

    public FoundPairs(ContactClassifier classifier, Space space) {
        this.classifier = classifier;
        this.space = space;
        balls = classifier.balls;
        sample = new ContactSample(classifier, space);
    }

    /**
     * Any one thread may end up with all of the finds, so each makes room for as many as all had last time.
     *
     * @param glance whether pairs are only to be judged, as if they had no past, and not kept
     */
    public void reset(int expectedPairs, boolean glance) {
        if (pairs.length < FIELDS * expectedPairs) pairs = new int[FIELDS * (expectedPairs + expectedPairs / 2)];
        glancing = glance;
        used = 0;
        segments.clear();
        bySegments.clear();
        sample.summary.clear();
    }

    @Override
    public void pair(int a, int b) {
        if (!classifier.pairsRest) return;
        if (balls.layer.get(a) != balls.layer.get(b) || balls.fixed.get(a) + balls.fixed.get(b) == 2) return;
        if (glancing) {
            sample.classifyPair(a, b, ImpulseTable.NONE);
            return;
        }
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double[] radius = balls.radius.values;
        double reach = radius[a] + radius[b] + GapLimit.WIDEST * SoftContact.smaller(radius[a], radius[b]);
        if (dx * dx + dy * dy > reach * reach) return;
        long key = ImpulseTable.key(balls.id.values[a], balls.id.values[b]);
        if (used == pairs.length) pairs = Arrays.copyOf(pairs, 2 * used);
        pairs[used + FIRST] = a;
        pairs[used + SECOND] = b;
        pairs[used + RECORD] = classifier.cache.pairs.find(a, key);
        pairs[used + RANK] = PairSchedule.rank(key);
        used += FIELDS;
    }

    /** Walls are few and straight, so {@link SurfaceContacts} finds what is near them anew in each step. */
    @Override
    public void walls(int slot) {}

    @Override
    public void segment(int slot, Segment segment) {
        segments.add(segment);
        bySegments.add(slot);
    }
}
