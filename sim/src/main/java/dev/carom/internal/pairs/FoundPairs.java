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

    /** For each pair of a batch, one if it is not to be kept. */
    private int[] beyond = {};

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

    /** One loop tests and the next keeps, since a branch on the distance would often be mispredicted. */
    @Override
    public void pairs(int[] ends, int count) {
        if (step.collisionMode() != CollisionMode.BOUNCE) return;
        if (used + FIELDS * count > pairs.length) pairs = Arrays.copyOf(pairs, 2 * (used + FIELDS * count));
        beyond = Scratch.fit(beyond, count);
        double[] x = balls.x.values;
        double[] y = balls.y.values;
        double[] radius = balls.radius.values;
        for (int i = 0; i < count; i++) {
            int a = ends[2 * i];
            int b = ends[2 * i + 1];
            double dx = space.x.nearest(x[b] - x[a]);
            double dy = space.y.nearest(y[b] - y[a]);
            double reach = radius[a] + radius[b] + widestGap * Branchless.min(radius[a], radius[b]);
            beyond[i] = Branchless.signBit(reach * reach - (dx * dx + dy * dy));
        }
        boolean anyApart = balls.layer.isAllocated() || balls.fixed.isAllocated() || !step.joinedPairs.isEmpty();
        for (int i = 0; anyApart && i < count; i++) {
            if (beyond[i] == 0 && neverMeet(ends[2 * i], ends[2 * i + 1])) beyond[i] = 1;
        }
        keep(ends, count);
    }

    private boolean neverMeet(int a, int b) {
        return balls.layer.get(a) != balls.layer.get(b)
                || (balls.fixed.get(a) != 0 && balls.fixed.get(b) != 0)
                || step.joinedPairs.has(balls.id.values[a], balls.id.values[b]);
    }

    private void keep(int[] ends, int count) {
        int[] kept = pairs;
        int end = used;
        for (int i = 0; i < count; i++) {
            kept[end + RANK] = PairSchedule.rank(balls.pairKey(ends[2 * i], ends[2 * i + 1]));
            kept[end + SECOND] = ends[2 * i + 1];
            kept[end + FIRST] = ends[2 * i];
            end += FIELDS - FIELDS * beyond[i];
        }
        used = end;
    }

    @Override
    public void segment(int slot, Segment segment) {
        segments.add(segment);
        segmentSlots.add(slot);
    }
}
