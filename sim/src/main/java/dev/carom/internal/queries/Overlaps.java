package dev.carom.internal.queries;

import dev.carom.internal.pairs.GapLimit;
import dev.carom.internal.pairs.PairSearch;
import dev.carom.internal.pairs.ProximityListener;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.JoinedPairs;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import java.util.Arrays;
import java.util.BitSet;

/** Measures how deep balls are in each other, in walls and in shapes. Fixed things may overlap as they please. */
public final class Overlaps implements ProximityListener {
    private final Balls balls;
    private final Space space;
    private final JoinedPairs joinedPairs;
    private final PlacedSegment placed = new PlacedSegment();
    private final BitSet slots = new BitSet();
    private double deepest;

    private Overlaps(StepContext step) {
        balls = step.balls;
        space = step.space;
        joinedPairs = step.joinedPairs;
    }

    public static Overlaps measure(StepContext step, PairSearch search) {
        Overlaps[] parts = new Overlaps[step.workers.count()];
        Arrays.setAll(parts, worker -> new Overlaps(step));
        step.begin(0);
        GapLimit touching = new GapLimit();
        touching.withSleepers = true;
        search.find(touching, parts);
        for (Overlaps part : parts) {
            parts[0].deepest = Math.max(parts[0].deepest, part.deepest);
            parts[0].slots.or(part.slots);
        }
        return parts[0];
    }

    /** As a fraction of the smaller radius; zero if nothing overlaps. */
    public double deepest() {
        return deepest;
    }

    /** How many balls overlap something by more than rounding. */
    public int balls() {
        return slots.cardinality();
    }

    @Override
    public void pairs(int[] ends, int count) {
        for (int i = 0; i < count; i++) pair(ends[2 * i], ends[2 * i + 1]);
    }

    private void pair(int slot, int otherSlot) {
        if (balls.layer.get(slot) != balls.layer.get(otherSlot)) return;
        if (balls.fixed.get(slot) + balls.fixed.get(otherSlot) == 2) return;
        if (joinedPairs.has(balls.id.values[slot], balls.id.values[otherSlot])) return;
        double dx = space.x.nearest(balls.x.values[otherSlot] - balls.x.values[slot]);
        double dy = space.y.nearest(balls.y.values[otherSlot] - balls.y.values[slot]);
        double[] radius = balls.radius.values;
        double depth = radius[slot] + radius[otherSlot] - Math.sqrt(dx * dx + dy * dy);
        note(slot, depth / Math.min(radius[slot], radius[otherSlot]));
        note(otherSlot, depth / Math.min(radius[slot], radius[otherSlot]));
    }

    @Override
    public void walls(int slot) {
        if (balls.fixed.get(slot) != 0) return;
        if (balls.outside.get(slot) != 0 && space.x.gravity == 0 && space.y.gravity == 0) return;
        double radius = balls.radius.values[slot];
        note(slot, space.depthInWalls(balls.x.values[slot], balls.y.values[slot], radius) / radius);
    }

    @Override
    public void segment(int slot, Segment segment) {
        if (balls.layer.get(slot) != segment.body.layer || balls.fixed.get(slot) != 0) return;
        placed.place(segment).findNearest(segment, balls.x.values[slot], balls.y.values[slot]);
        if (!placed.beside) note(slot, 1 - (placed.distance - segment.body.radius) / balls.radius.values[slot]);
    }

    private void note(int slot, double depth) {
        deepest = Math.max(deepest, depth);
        if (depth > ContactThresholds.OVERLAPPING) slots.set(slot);
    }
}
