package dev.carom.internal.flight;

import dev.carom.CollisionMode;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.LineOfSight;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.MotionState;

/** Carries out a predicted impact if it still holds: the bounce, its record, and the search for what comes next. */
final class ImpactResolver {
    private final StepContext step;
    private final LineOfSight sight;
    private final BallPaths paths;
    private final ImpactPredictor predictor;
    private final NextImpactSearch nextImpacts;
    private final PairImpacts pairImpacts;
    private final PairKicks kicks;
    private final TileShapes shapes;
    private final ShapeImpacts shapeImpacts;
    private final SurfaceResponse surfaceResponse;

    ImpactResolver(
            StepContext step,
            BallPaths paths,
            ImpactPredictor predictor,
            NextImpactSearch nextImpacts,
            PairImpacts pairImpacts,
            PairKicks kicks,
            TileShapes shapes,
            ShapeImpacts shapeImpacts) {
        this.shapes = shapes;
        this.shapeImpacts = shapeImpacts;
        this.kicks = kicks;
        this.step = step;
        this.paths = paths;
        sight = new LineOfSight(step.shapes);
        this.predictor = predictor;
        this.nextImpacts = nextImpacts;
        this.pairImpacts = pairImpacts;
        surfaceResponse = new SurfaceResponse(step);
    }

    /** Says whether it happened. */
    boolean resolve(Impact impact, TileResult result) {
        if (impact.second == Impact.KICK) return resolveKick(impact);
        if (impact.isOfShape()) return resolveShapes(impact, result);
        BallPath first = paths.of(impact.first);
        if (first.impacts != impact.firstImpacts || first.extras.absorbed) return false;
        if (impact.second >= 0) return resolvePair(impact, first, paths.of(impact.second));
        paths.ensureExtras(first);
        if (impact.second == Impact.SEGMENT) return resolveSegment(impact, first, result);
        predictor.now = impact.time;
        surfaceResponse.offWall(impact, first);
        record(impact, first, ImpactRecord.Target.WALL, Impact.LEFT - impact.second, result);
        nextImpacts.predictAfter(first);
        return true;
    }

    private boolean resolveKick(Impact kick) {
        if (!kicks.kick(kick)) return false;
        predictor.now = kick.time;
        for (int side = 0; side < 2; side++) {
            BallPath ball = kicks.ball(kick.first, side);
            if (ball.motionState != MotionState.FIXED) nextImpacts.predictAfter(ball);
        }
        return true;
    }

    private boolean resolvePair(Impact impact, BallPath first, BallPath second) {
        if (second.impacts != impact.secondImpacts) return false;
        if (step.collisionMode() == CollisionMode.MERGE) return merge(impact, first, second);
        predictor.now = impact.time;
        pairImpacts.bounce(impact, first, second);
        nextImpacts.predictAfter(first, second);
        return true;
    }

    private boolean merge(Impact impact, BallPath first, BallPath second) {
        if (second.extras.absorbed || areApart(first, second, impact.time)) return false;
        predictor.now = impact.time;
        BallPath kept = pairImpacts.merge(impact, first, second);
        if (kept.motionState != MotionState.FIXED) nextImpacts.predictAfter(kept);
        return true;
    }

    /** Whether a shape lies between two balls that touch. */
    private boolean areApart(BallPath a, BallPath b, double time) {
        Space space = step.space;
        double x = a.worldXAt(space, time);
        double y = a.worldYAt(space, time);
        double dx = space.x.nearest(b.worldXAt(space, time) - x);
        double dy = space.y.nearest(b.worldYAt(space, time) - y);
        return sight.isBlocked(space.x.wrap(x), space.y.wrap(y), dx, dy, a.layer, time);
    }

    private boolean resolveSegment(Impact impact, BallPath ball, TileResult result) {
        Segment segment = impact.segment();
        Body body = segment.body;
        if (shapes.of(body).impacts != impact.secondImpacts) return false;
        predictor.now = impact.time;
        BodySweep sweep = shapes.strike(body, impact.time);
        surfaceResponse.offSegment(impact, ball, segment, sweep);
        record(impact, ball, ImpactRecord.Target.SHAPE, body.id, result);
        result.pass(sweep);
        if (ball.motionState != MotionState.FIXED) nextImpacts.predictAfter(ball);
        predictAfter(body);
        return true;
    }

    private boolean resolveShapes(Impact impact, TileResult result) {
        if (!shapeImpacts.resolve(impact, result)) return false;
        predictor.now = impact.time;
        predictAfter(step.shapes.free.get(impact.first));
        if (impact.second == Impact.SEGMENT) predictAfter(impact.segment().body);
        return true;
    }

    private void predictAfter(Body body) {
        if (!body.isFree()) return;
        BodySweep sweep = shapes.of(body);
        shapes.reindex(sweep);
        shapeImpacts.predictAfter(sweep);
        nextImpacts.predictAfter(sweep);
    }

    private void record(Impact impact, BallPath ball, ImpactRecord.Target target, int other, TileResult result) {
        if (!result.owned.owns(ball.startX, ball.startY)) return;
        result.pass(ball);
        if (step.impulses.wanted) {
            result.impulses.add(
                    target == ImpactRecord.Target.SHAPE ? ImpulseLog.FIRST_SHAPE + other : other,
                    surfaceResponse.tangentImpulse * surfaceResponse.normalY
                            - surfaceResponse.normalImpulse * surfaceResponse.normalX,
                    -surfaceResponse.tangentImpulse * surfaceResponse.normalX
                            - surfaceResponse.normalImpulse * surfaceResponse.normalY);
        }
        if (!surfaceResponse.lasting) result.wallCollisions++;
        boolean linked = ball.extras.linked || (step.shapesAreLinked && target == ImpactRecord.Target.SHAPE);
        if (!result.logs(linked, surfaceResponse.lasting)) return;
        ImpactRecord record = result.log(impact, ball, -surfaceResponse.normalX, -surfaceResponse.normalY);
        record.lasting = surfaceResponse.lasting;
        record.target = target;
        record.other = other;
        record.impulse = surfaceResponse.normalImpulse;
    }
}
