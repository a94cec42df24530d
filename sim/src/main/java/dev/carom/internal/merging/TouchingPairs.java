package dev.carom.internal.merging;

import dev.carom.internal.pairs.ProximityListener;
import dev.carom.internal.shapes.LineOfSight;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** The pairs of balls that one thread found touching. */
final class TouchingPairs implements ProximityListener {
    /** A gap under this fraction of the smaller radius is no gap. */
    static final double ROUNDING = 1e-9;

    private final Balls balls;
    private final Space space;
    private final LineOfSight sight;

    /** The lower id in the high half, and the other in the low half. */
    final LongArrayList pairs = new LongArrayList();

    TouchingPairs(StepContext step) {
        balls = step.balls;
        space = step.space;
        sight = new LineOfSight(step.shapes);
    }

    @Override
    public void pairs(int[] ends, int count) {
        for (int i = 0; i < count; i++) pair(ends[2 * i], ends[2 * i + 1]);
    }

    private void pair(int a, int b) {
        if (balls.layer.get(a) != balls.layer.get(b)) return;
        double dx = space.x.nearest(balls.x.values[b] - balls.x.values[a]);
        double dy = space.y.nearest(balls.y.values[b] - balls.y.values[a]);
        double[] radius = balls.radius.values;
        double reach = radius[a] + radius[b] + ROUNDING * Math.min(radius[a], radius[b]);
        if (dx * dx + dy * dy > reach * reach) return;
        if (!sight.isBlocked(balls.x.values[a], balls.y.values[a], dx, dy, balls.layer.get(a), 0))
            pairs.add(balls.pairKey(a, b));
    }
}
