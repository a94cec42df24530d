package dev.carom.internal.pairs;

import dev.carom.CollisionMode;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Branchless;
import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;

/** The near pairs, and the segments near balls, that one thread found, in any order. Some may be of sleepers. */
public final class FoundPairs implements ProximityListener {
    /** The fields of a pair. The first slot is that of the lower id. */
    public static final int FIRST = 0;

    public static final int SECOND = 1;
    public static final int RANK = 2;
    public static final int FIELDS = 3;

    public int[] pairs = new int[FIELDS * 256];
    public int used;

    /** Segments, and the slot of the ball that is near each. */
    public final ObjectArrayList<Segment> segments = new ObjectArrayList<>(256);

    public final IntArrayList segmentSlots = new IntArrayList(256);

    private final StepContext step;
    private final Balls balls;
    private final Space space;
    private double widestGap;

    FoundPairs(StepContext step) {
        this.step = step;
        balls = step.balls;
        space = step.space;
    }

    /** Any one thread may find all of the pairs, so each makes room for as many as all found last time. */
    void reset(int expectedPairs, double gapInRadii) {
        pairs = Scratch.fit(pairs, FIELDS * expectedPairs);
        widestGap = gapInRadii;
        used = 0;
        segments.clear();
        segmentSlots.clear();
    }

    @Override
    public void pair(int a, int b) {
        if (step.collisionMode() != CollisionMode.BOUNCE) return;
        if (balls.layer.get(a) != balls.layer.get(b) || (balls.fixed.get(a) != 0 && balls.fixed.get(b) != 0)) return;
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double[] radius = balls.radius.values;
        double reach = radius[a] + radius[b] + widestGap * Branchless.min(radius[a], radius[b]);
        if (step.joinedPairs.has(balls.id.values[a], balls.id.values[b])) return;
        if (used + FIELDS > pairs.length) pairs = Arrays.copyOf(pairs, 2 * used);
        pairs[used + FIRST] = a;
        pairs[used + SECOND] = b;
        pairs[used + RANK] = PairSchedule.rank(balls.pairKey(a, b));
        // A branch on the distance would often be mispredicted.
        used += FIELDS * (1 - Branchless.signBit(reach * reach - (dx * dx + dy * dy)));
    }

    @Override
    public void segment(int slot, Segment segment) {
        segments.add(segment);
        segmentSlots.add(slot);
    }
}
