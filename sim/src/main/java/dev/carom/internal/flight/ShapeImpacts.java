package dev.carom.internal.flight;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.ShapePair;
import dev.carom.internal.shapes.ShapeSearch;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.StepContext;
import java.util.List;

/** Predicts and carries out the impacts of free shapes on walls and on other shapes. */
final class ShapeImpacts {
    private final StepContext step;
    private final Space space;
    private final TileShapes shapes;
    private final ImpactQueue queue;
    private final ShapeSearch search;
    private final ShapePair pair;
    private final ShapeAdvancement advancement;
    private final ShapeResponse response;
    private final Box box = new Box();
    private double horizon;

    ShapeImpacts(StepContext step, TileShapes shapes, ImpactQueue queue, ImpactBudget budget) {
        this.step = step;
        this.shapes = shapes;
        this.queue = queue;
        space = step.space;
        search = new ShapeSearch(step.shapes);
        pair = new ShapePair(space, /* inFlight= */ true);
        advancement = new ShapeAdvancement(step, budget);
        response = new ShapeResponse(pair, step.thresholds);
    }

    /** Starts a window. */
    void begin(double to) {
        horizon = to;
        for (int i = 0; i < shapes.gathered.size(); i++) {
            BodySweep sweep = shapes.of(shapes.gathered.get(i));
            if (!sweep.sleeps()) predict(sweep, false);
        }
    }

    /** For a free shape whose path has changed. */
    void predictAfter(BodySweep sweep) {
        predict(sweep, true);
    }

    /** Of two free shapes, the one with the higher id is the pair's second. */
    private void predict(BodySweep sweep, boolean withLater) {
        Body body = sweep.body;
        for (int side = 0; side < Space.WALLS; side++) {
            if (space.wallDistance(side, sweep.box) <= 0) enqueue(pair.set(side, sweep));
        }
        List<Body> near = shapes.near(sweep);
        for (int i = 0; i < near.size(); i++) {
            Body other = near.get(i);
            if (other == body || other.layer != body.layer || step.joinedPairs.has(~body.id, ~other.id)) continue;
            if (!other.isFree() || other.id < body.id) predict(shapes.of(other), sweep);
            else if (withLater || !shapes.isGathered(other) || shapes.of(other).sleeps())
                predict(sweep, shapes.of(other));
        }
    }

    private void predict(BodySweep first, BodySweep second) {
        List<Segment> segments = search.obstacles(first, box.set(second.box));
        for (int i = 0; i < segments.size(); i++) enqueue(pair.set(segments.get(i), first, second));
    }

    private void enqueue(ShapePair next) {
        double time = advancement.timeOfImpact(next, horizon);
        if (time <= horizon) queue.addShapes(time, next);
    }

    /** Says whether the impact still held. */
    boolean resolve(Impact impact, TileResult result) {
        Body body = step.shapes.free.get(impact.first);
        Segment segment = impact.second == Impact.SEGMENT ? impact.segment() : null;
        BodySweep before = shapes.of(body);
        BodySweep otherBefore = segment == null ? before : shapes.of(segment.body);
        if (before.impacts != impact.firstImpacts || otherBefore.impacts != impact.secondImpacts) return false;
        double elapsed = impact.time - Math.max(before.since, otherBefore.since);
        double longest = otherBefore.body.isFree() ? impact.time - Math.min(before.since, otherBefore.since) : elapsed;
        if (segment == null) pair.set(Impact.LEFT - impact.second, before);
        else pair.set(segment, otherBefore, before);
        // Before they are moved, so that it is to the bit what the prediction saw.
        pair.measure(impact.time, 0);
        pair.second = shapes.strike(body, impact.time);
        if (segment != null) pair.first = shapes.strike(segment.body, impact.time);
        response.bounce(impact, elapsed, longest);
        result.pass(pair.first);
        result.pass(pair.second);
        if (result.owns(body)) record(impact, body, result);
        return true;
    }

    private void record(Impact impact, Body body, TileResult result) {
        boolean onWall = pair.segment == null;
        int other = onWall ? pair.wall : pair.first.body.id;
        if (step.impulses.wanted) {
            result.impulses.add(ImpulseLog.FIRST_SHAPE + body.id, response.impulseX, response.impulseY);
            result.impulses.add(
                    onWall ? other : ImpulseLog.FIRST_SHAPE + other, -response.impulseX, -response.impulseY);
        }
        if (response.lasting) return;
        result.wallCollisions++;
        if (!result.logs(step.shapesAreLinked, false)) return;
        ImpactRecord record = result.log(impact, ~body.id, response.x, response.y, response.normalX, response.normalY);
        record.target = onWall ? ImpactRecord.Target.WALL : ImpactRecord.Target.SHAPE;
        record.other = other;
        record.impulse = response.normalImpulse;
    }
}
