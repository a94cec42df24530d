package dev.carom.internal.flight;

import dev.carom.internal.attraction.ClosePairs;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.StepContext;

/** Carries out impacts of ball on ball, and counts and logs those that a tile answers for. */
final class PairImpacts {
    private final StepContext step;
    private final BallPaths paths;
    private final PairResponse response;
    private final Impact replayed = new Impact();

    /** That of the tile in flight. */
    TileResult result;

    PairImpacts(StepContext step, BallPaths paths, ClosePairs closePairs) {
        this.step = step;
        this.paths = paths;
        result = new TileResult(step);
        response = new PairResponse(step, closePairs);
    }

    void bounce(Impact impact, BallPath first, BallPath second) {
        if (first.plain && second.plain) {
            response.bounceElastic(impact, first, second);
        } else {
            paths.ensureExtras(first);
            paths.ensureExtras(second);
            response.bounce(impact, first, second);
        }
        result.pass(first);
        result.pass(second);
        boolean lasting = response.virial <= 0;
        if (!lasting) count(first);
        boolean linked = first.extras.linked || second.extras.linked;
        if (result.logs(linked, lasting)) log(impact, first, second, lasting);
    }

    /** Bounces two balls whose impact was booked, and so never queued. */
    void replay(double time, BallPath a, BallPath b) {
        BallPath first = a.id < b.id ? a : b;
        BallPath second = a.id < b.id ? b : a;
        replayed.setPair(time, first, second);
        bounce(replayed, first, second);
        paths.mark(a);
        paths.mark(b);
    }

    /** Returns the ball that stays. */
    BallPath merge(Impact impact, BallPath first, BallPath second) {
        paths.ensureExtras(first);
        paths.ensureExtras(second);
        BallPath kept = response.merge(impact, first, second);
        count(first);
        log(impact, first, second, false);
        paths.mark(kept == first ? second : first);
        return kept;
    }

    private void count(BallPath first) {
        if (!result.owned.owns(first.startX, first.startY)) return;
        result.collisions++;
        result.virial.add(response.virial);
        if (step.wantsVirialTensor) {
            result.virialTensor.addPair(response.apartX, response.apartY, response.virial, response.tangentVirial);
        }
    }

    private void log(Impact impact, BallPath first, BallPath second, boolean lasting) {
        if (!result.owned.owns(first.startX, first.startY)) return;
        double distance = Math.max(
                Double.MIN_NORMAL, Math.sqrt(response.apartX * response.apartX + response.apartY * response.apartY));
        ImpactRecord record = result.log(impact, first, response.apartX / distance, response.apartY / distance);
        record.lasting = lasting;
        record.target = ImpactRecord.Target.BALL;
        record.other = second.id;
        record.impulse = response.virial / distance;
        record.apartX = response.apartX;
        record.apartY = response.apartY;
        record.relativeVx = response.relativeVx;
        record.relativeVy = response.relativeVy;
    }
}
