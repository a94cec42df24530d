package dev.carom.internal.flight;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodySweep;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.SplitMix64;

/** What an impact on a wall or a shape does to the ball, and to a free shape. Afterwards, the fields tell of it. */
final class SurfaceResponse {
    /** An impact that closes at less than this share of its sliding speed loses next to nothing. */
    private static final double GRAZING = 0.1;

    /** A moving shape pinches a ball only after so many impacts in a step. A dense gas has fewer until it jams. */
    private static final int MOST_BEFORE_PINCH = 1000;

    /** A free shape that takes longer than this to turn counts as driven, so that the step still ends. */
    private static final int MOST_TO_TURN = 500_000;

    private final StepContext step;
    private final HandOver handOver;
    private final Space space;
    private final ContactThresholds thresholds;
    private final PlacedSegment placed = new PlacedSegment();

    /** From the surface to the ball. */
    double normalX;

    double normalY;

    /** Whether it made a lasting contact, and so does not count as an impact. */
    boolean lasting;

    /** The impulse on the ball, along the normal and along the tangent. */
    double normalImpulse;

    double tangentImpulse;

    private boolean noRoom;

    SurfaceResponse(StepContext step) {
        this.step = step;
        space = step.space;
        thresholds = step.thresholds;
        handOver = new HandOver(step);
    }

    void offWall(Impact impact, BallPath ball) {
        boolean alongX = impact.second == Impact.LEFT || impact.second == Impact.RIGHT;
        boolean low = impact.second == Impact.LEFT || impact.second == Impact.BOTTOM;
        Axis axis = alongX ? space.x : space.y;
        Surface surface = low ? axis.lowSurface : axis.highSurface;
        normalX = alongX ? (low ? 1 : -1) : 0;
        normalY = alongX ? 0 : (low ? 1 : -1);
        noRoom = handOver.arrive(ball, impact.time);
        double vx = ball.trueVx(space);
        double vy = ball.trueVy(space);
        if (surface.isHeated()) thermalise(ball, surface.temperature, vx, vy);
        else rebound(ball, surface, vx, vy, 0, 0, 0);
        handOver.keepOut(ball, normalX, normalY, 0);
        ball.finishImpact(impact);
    }

    /** Draws a velocity as if the ball had come through the wall from a gas at its temperature. */
    private void thermalise(BallPath ball, double temperature, double vx, double vy) {
        long seed = SplitMix64.scramble(step.stepSeed() + ((long) ball.id << 32) + ball.impacts);
        double scale = Math.sqrt(temperature / ball.mass);
        double away = scale * Math.sqrt(-2 * StrictMath.log(draw(seed, 1)));
        double along =
                scale * Math.sqrt(-2 * StrictMath.log(draw(seed, 2))) * StrictMath.cos(2 * Math.PI * draw(seed, 3));
        normalImpulse = ball.mass * (away - (vx * normalX + vy * normalY));
        tangentImpulse = ball.mass * (along - (vy * normalX - vx * normalY));
        ball.applyCentralImpulse(normalX, normalY, normalImpulse, tangentImpulse);
        lasting = false;
    }

    /** Uniform between 0 and 1, and never either. */
    private static double draw(long seed, int which) {
        return ((SplitMix64.scramble(seed + which) >>> 12) + 0.5) * 0x1p-52;
    }

    void offSegment(Impact impact, BallPath ball, Segment segment) {
        double time = impact.time;
        Body body = segment.body;
        BodySweep sweep = body.sweep;
        placed.place(segment, time).findNearest(segment, ball.worldXAt(space, time), ball.worldYAt(space, time));
        normalX = placed.normalX;
        normalY = placed.normalY;
        double left = thresholds.dt - time;
        double lever = placed.lever();
        double sideLever = placed.armX * normalX + placed.armY * normalY;
        noRoom = handOver.arrive(ball, time);
        if (noRoom && pinches(body, ball)) handOver.addChatter(ball, HandOver.LOSSY);
        rebound(
                ball,
                body.surface,
                ball.trueVx(space) - (sweep.vxBefore(left) + placed.oscillationVx - sweep.spin * placed.armY),
                ball.trueVy(space) - (sweep.vyBefore(left) + placed.oscillationVy + sweep.spin * placed.armX),
                body.inverseMassAt(normalX, normalY, lever),
                body.inverseMassAt(normalY, normalX, sideLever),
                (body.inverseMassY - body.inverseMassX) * normalX * normalY + body.inverseInertia * lever * sideLever);
        if (body.isFree()) {
            double impulseX = normalImpulse * normalX - tangentImpulse * normalY;
            double impulseY = normalImpulse * normalY + tangentImpulse * normalX;
            sweep.applyImpulse(
                    time,
                    left,
                    impact.generation,
                    -impulseX,
                    -impulseY,
                    -(normalImpulse * lever + tangentImpulse * sideLever));
            if (sweep.blocked) catchOnBlockedShape(ball, sweep);
        } else {
            handOver.keepOut(ball, normalX, normalY, placed.pathSpeed(sweep));
            ball.extras.driven |= !body.isStill() && !ball.flies();
        }
        ball.finishImpact(impact);
    }

    /** A moving shape may be closing in on a ball, and then elastic impacts would not end either. */
    private static boolean pinches(Body body, BallPath ball) {
        if (body.isStill()) return false;
        return (ball.isInCrowd() && !body.isFree()) || ball.impacts > MOST_BEFORE_PINCH + impactsToTurn(body, ball);
    }

    /** A ball that a free shape drives against a wall turns it back within π√(M / m) impacts (Galperin). */
    private static double impactsToTurn(Body body, BallPath ball) {
        double inverseMass = Math.max(body.inverseMassX, body.inverseMassY);
        return inverseMass == 0 ? 0 : Math.min(MOST_TO_TURN, Math.PI / Math.sqrt(inverseMass * ball.mass));
    }

    /** As on a crowd, a ball that would go on into the shape slides along it, and the next solve takes its momentum. */
    private void catchOnBlockedShape(BallPath ball, BodySweep sweep) {
        double surfaceSpeed = placed.pathSpeed(sweep);
        if (ball.worldVxAt(space, ball.time) * normalX + ball.worldVyAt(space, ball.time) * normalY >= surfaceSpeed)
            return;
        handOver.capture(ball);
        handOver.keepOut(ball, normalX, normalY, surfaceSpeed);
    }

    /**
     * Takes the ball's velocity against the surface, and that one's inverse mass matrix along the normal and tangent.
     */
    private void rebound(
            BallPath ball,
            Surface surface,
            double vx,
            double vy,
            double inverseMass,
            double tangentInverseMass,
            double coupling) {
        double restitution = surface.restitutionOr(ball.extras.restitution);
        double closing = Math.max(0, -(vx * normalX + vy * normalY));
        double sliding = vy * normalX - vx * normalY;
        boolean rests = ball.extras.wasHeld;
        double restingSpeed = thresholds.restingSpeed(ball.radius, true, ball.extras.acceleration());
        boolean pressed = ball.isInCrowd() || ball.extras.acceleration() > 0;
        double slow = restingSpeed * thresholds.pressedShare(restitution, rests, pressed, normalX, normalY);
        if (noRoom && (restitution < 1 || closing <= (rests ? restingSpeed : slow))) {
            handOver.addChatter(
                    ball, closing < GRAZING * Math.abs(sliding) ? HandOver.LOSSLESS : HandOver.chatterOf(restitution));
        }
        lasting = handOver.chatters(ball) || closing <= slow;
        double lag = -ball.lag(step.drag, normalX, normalY);
        normalImpulse =
                (lasting ? closing : PairRules.rebound(restitution, closing, lag)) / (1 / ball.mass + inverseMass);
        // Friction acts on the slip that the normal impulse leaves, or the two together could add energy.
        double slip = sliding - ball.extras.spin * ball.radius + coupling * normalImpulse;
        double frictionLimit = surface.frictionOr(ball.extras.friction) * normalImpulse;
        tangentImpulse =
                Math.max(-frictionLimit, Math.min(frictionLimit, -slip / (3 / ball.mass + tangentInverseMass)));
        ball.applyImpulse(normalX, normalY, normalImpulse, tangentImpulse);
        boolean liesOnIt = restitution == 0 && space.x.gravity * normalX + space.y.gravity * normalY < 0;
        if (lasting || liesOnIt) {
            if (inverseMass > 0) handOver.hold(ball);
            else handOver.holdAlong(ball, -normalY, normalX);
        }
        if (handOver.chatters(ball)) handOver.capture(ball);
    }
}
