package dev.carom.internal.impacts;

import dev.carom.internal.log.Hit;
import dev.carom.internal.log.ImpulseLog;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.storage.Footing;

/** Carries out a predicted impact if it still holds: the bounce, its record, and the search for what comes next. */
final class Resolver {
    private final Stage stage;
    private final Courses courses;
    private final Predictor predictor;
    private final Lookout lookout;
    private final Bounces bounces;
    private final Rebounds rebounds;

    Resolver(Stage stage, Courses courses, Predictor predictor, Lookout lookout) {
        this.stage = stage;
        this.courses = courses;
        this.predictor = predictor;
        this.lookout = lookout;
        bounces = new Bounces(stage);
        rebounds = new Rebounds(stage);
    }

    /** Says whether it happened. */
    boolean resolve(Impact impact, Outcome outcome) {
        Course first = courses.of(impact.first);
        if (first.impacts != impact.firstImpacts || first.traits.absorbed) return false;
        if (impact.second >= 0) return resolvePair(impact, first, courses.of(impact.second), outcome);
        courses.equip(first);
        if (impact.second < Impact.TOP) return resolveSegment(impact, first, outcome);
        predictor.now = impact.time;
        rebounds.offWall(impact, first);
        record(impact, first, Hit.Target.WALL, Impact.LEFT - impact.second, outcome);
        lookout.lookAhead(first);
        return true;
    }

    private boolean resolvePair(Impact impact, Course first, Course second, Outcome outcome) {
        if (second.impacts != impact.secondImpacts) return false;
        if (stage.encounter == Encounter.MERGE) return merge(impact, first, second, outcome);
        predictor.now = impact.time;
        if (first.plain && second.plain) {
            bounces.elastically(impact, first, second);
        } else {
            courses.equip(first);
            courses.equip(second);
            bounces.generally(impact, first, second);
        }
        if (bounces.virial > 0 && outcome.owned.owns(first.startX, first.startY)) {
            outcome.collisions++;
            outcome.virial.add(bounces.virial);
            if (stage.hits.wanted) logPair(impact, first, second, outcome);
        }
        lookout.lookAhead(first, second);
        return true;
    }

    private boolean merge(Impact impact, Course first, Course second, Outcome outcome) {
        if (second.traits.absorbed) return false;
        predictor.now = impact.time;
        courses.equip(first);
        courses.equip(second);
        Course kept = bounces.merge(impact, first, second);
        if (outcome.owned.owns(first.startX, first.startY)) {
            outcome.collisions++;
            outcome.virial.add(bounces.virial);
            logPair(impact, first, second, outcome);
        }
        courses.mark(kept == first ? second : first);
        if (kept.footing != Footing.FIXED) lookout.lookAhead(kept);
        return true;
    }

    private boolean resolveSegment(Impact impact, Course ball, Outcome outcome) {
        Segment segment = stage.shapes.segment(Impact.FIRST_SEGMENT - impact.second);
        Body body = segment.body;
        if (body.glide.impacts != impact.secondImpacts) return false;
        predictor.now = impact.time;
        rebounds.offSegment(impact, ball, segment);
        record(impact, ball, Hit.Target.SHAPE, body.id, outcome);
        lookout.lookAhead(ball);
        if (body.isFree()) lookout.lookAround(body);
        return true;
    }

    private void record(Impact impact, Course ball, Hit.Target target, int other, Outcome outcome) {
        if (!outcome.owned.owns(ball.startX, ball.startY)) return;
        if (stage.impulses.wanted) {
            outcome.impulses.add(
                    target == Hit.Target.SHAPE ? ImpulseLog.FIRST_SHAPE + other : other,
                    rebounds.shear * rebounds.normalY - rebounds.push * rebounds.normalX,
                    -rebounds.shear * rebounds.normalX - rebounds.push * rebounds.normalY);
        }
        if (rebounds.lasting) return;
        outcome.wallCollisions++;
        if (!stage.hits.wanted) return;
        Hit hit = log(impact, ball, -rebounds.normalX, -rebounds.normalY, outcome);
        hit.target = target;
        hit.other = other;
        hit.impulse = rebounds.push;
    }

    private void logPair(Impact impact, Course first, Course second, Outcome outcome) {
        double distance = Math.max(
                Double.MIN_NORMAL, Math.sqrt(bounces.apartX * bounces.apartX + bounces.apartY * bounces.apartY));
        Hit hit = log(impact, first, bounces.apartX / distance, bounces.apartY / distance, outcome);
        hit.target = Hit.Target.BALL;
        hit.other = second.id;
        hit.impulse = bounces.virial / distance;
        hit.apartX = bounces.apartX;
        hit.apartY = bounces.apartY;
        hit.relativeVx = bounces.relativeVx;
        hit.relativeVy = bounces.relativeVy;
    }

    private Hit log(Impact impact, Course ball, double towardsX, double towardsY, Outcome outcome) {
        Hit hit = outcome.hits.add();
        hit.time = impact.time;
        hit.generation = impact.generation;
        hit.ball = ball.id;
        hit.x = stage.space.x.wrap(ball.worldXAt(stage.space, impact.time) + ball.radius * towardsX);
        hit.y = stage.space.y.wrap(ball.worldYAt(stage.space, impact.time) + ball.radius * towardsY);
        return hit;
    }
}
