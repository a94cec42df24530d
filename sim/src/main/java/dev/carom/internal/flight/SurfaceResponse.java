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
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.SplitMix64;

/** What an impact on a wall or a shape does to the ball, and to a free shape. Afterwards, the fields tell of it. */
final class SurfaceResponse {
    /** An impact that closes at less than this share of its sliding speed loses next to nothing. */
    private static final double GRAZING = 0.1;

    /** A moving shape pinches a ball only after this many impacts in a step. A dense gas has fewer until it jams. */
    static final int MOST_BEFORE_PINCH = 1000;

    /** A free shape that takes longer than this to turn counts as driven, so that the step still ends. */
    private static final int MOST_TO_TURN = 500_000;

    /** A ball that skims a curve leaves it at this share of the angle that it goes round in a step. */
    private static final double CHORD = 1.0 / 16;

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

    /** At which the surface slides along the tangent; and the acceleration with which its curve turns the ball. */
    private double surfaceSpeed;

    private double centripetal;

    /** Whether a free shape's path differs from its velocity, so that the two may meet without closing. */
    private boolean misled;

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
        surfaceSpeed = surface.speedOfWall(normalX, normalY);
        centripetal = 0;
        misled = false;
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
        double away = ball.growth + scale * Math.sqrt(-2 * StrictMath.log(draw(seed, 1)));
        double along =
                scale * Math.sqrt(-2 * StrictMath.log(draw(seed, 2))) * StrictMath.cos(2 * Math.PI * draw(seed, 3));
        normalImpulse = ball.mass * (away - (vx * normalX + vy * normalY));
        tangentImpulse = ball.mass * (along + surfaceSpeed - (vy * normalX - vx * normalY));
        ball.applyCentralImpulse(normalX, normalY, normalImpulse, tangentImpulse);
        lasting = false;
    }

    /** Uniform between 0 and 1, and never either. */
    private static double draw(long seed, int which) {
        return ((SplitMix64.scramble(seed + which) >>> 12) + 0.5) * 0x1p-52;
    }

    /** The sweep has been moved to the impact, if its body is free. */
    void offSegment(Impact impact, BallPath ball, Segment segment, BodySweep sweep) {
        double time = impact.time;
        Body body = segment.body;
        placed.place(segment, sweep, time).findNearest(segment, ball.worldXAt(space, time), ball.worldYAt(space, time));
        normalX = placed.normalX;
        normalY = placed.normalY;
        double lever = placed.lever();
        double sideLever = placed.armX * normalX + placed.armY * normalY;
        noRoom = handOver.arrive(ball, time);
        if (noRoom && pinches(body, ball)) handOver.addChatter(ball, HandOver.LOSSY);
        misled = sweep.isBlocked();
        surfaceSpeed = placed.surfaceSpeed(segment);
        centripetal = placed.centripetal(ball.trueVx(space), ball.trueVy(space));
        rebound(
                ball,
                body.surface,
                ball.trueVx(space) - ((body.isFree() ? sweep.vx : placed.pose.vx) - sweep.spin * placed.armY),
                ball.trueVy(space) - ((body.isFree() ? sweep.vy : placed.pose.vy) + sweep.spin * placed.armX),
                body.inverseMassAt(normalX, normalY, lever),
                body.inverseMassAt(normalY, normalX, sideLever),
                (body.inverseMassY - body.inverseMassX) * normalX * normalY + body.inverseInertia * lever * sideLever);
        if (body.isFree()) {
            strike(impact, ball, segment, sweep, -(normalImpulse * lever + tangentImpulse * sideLever));
        } else {
            handOver.keepOut(ball, normalX, normalY, placed.pathSpeed());
            ball.extras.driven |= !body.isStill() && !ball.flies();
        }
        ball.finishImpact(impact);
    }

    /** Gives a free shape its part. To that, a fixed ball is as a wall. */
    private void strike(Impact impact, BallPath ball, Segment segment, BodySweep sweep, double torque) {
        boolean fixed = ball.motionState == MotionState.FIXED;
        double restitution = segment.body.surface.restitutionOr(ball.extras.restitution);
        if (!fixed) sweep.addChatter(ball.isInCrowd() ? BodySweep.LOSSY : -BodySweep.LOSSY);
        else sweep.addChatter(lasting || restitution < 1 ? BodySweep.LOSSY : 1);
        if (fixed && sweep.isCaught()) sweep.stop();
        if (fixed && (lasting || restitution == 0)) sweep.hold();
        sweep.applyImpulse(
                tangentImpulse * normalY - normalImpulse * normalX,
                -(normalImpulse * normalY + tangentImpulse * normalX),
                torque);
        sweep.finishImpact(impact.generation, impact.fingerprint());
        if (fixed || !(sweep.isBlocked() || ball.isInCrowd())) return;
        // As on a crowd, a ball that would go on into the shape slides along it, and the next solve takes its momentum.
        double surface = placed.place(segment, sweep, impact.time).pathSpeed();
        if (ball.worldVxAt(space, ball.time) * normalX + ball.worldVyAt(space, ball.time) * normalY >= surface) return;
        handOver.capture(ball);
        handOver.keepOut(ball, normalX, normalY, surface);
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
        double closing = Math.max(0, ball.growth - (vx * normalX + vy * normalY));
        double sliding = vy * normalX - vx * normalY;
        boolean rests = ball.extras.wasHeld;
        double restingSpeed = thresholds.restingSpeed(ball.radius, true, ball.extras.acceleration() + centripetal);
        boolean pressed = ball.isInCrowd() || ball.extras.acceleration() + centripetal > 0;
        double slow = restingSpeed * thresholds.pressedShare(restitution, rests, pressed, normalX, normalY);
        if (noRoom && ball.growth == 0 && (restitution < 1 || closing <= (rests ? restingSpeed : slow))) {
            handOver.addChatter(
                    ball, closing < GRAZING * Math.abs(sliding) ? HandOver.LOSSLESS : HandOver.chatterOf(restitution));
        }
        lasting = handOver.chatters(ball) || (closing <= slow && ball.growth == 0);
        double lag = -ball.lag(step.drag, normalX, normalY);
        normalImpulse =
                (lasting ? closing : PairRules.rebound(restitution, closing, lag)) / (ball.inverseMass() + inverseMass);
        boolean skims = (lasting || restitution == 0) && skims(ball);
        double turning = skims ? turnAlongCurve(ball, closing) : 0;
        // Friction acts on the slip that the normal impulse leaves, or the two together could add energy.
        double slip = sliding + turning - surfaceSpeed - ball.extras.spin * ball.radius + coupling * normalImpulse;
        double frictionLimit = surface.frictionOr(ball.extras.friction) * normalImpulse;
        double stopping = slip == 0 ? 0 : -slip / (ball.tangentInverseMass() + tangentInverseMass);
        tangentImpulse = Math.max(-frictionLimit, Math.min(frictionLimit, stopping));
        ball.applyImpulse(normalX, normalY, normalImpulse, tangentImpulse);
        boolean liesOnIt = restitution == 0 && space.x.gravity * normalX + space.y.gravity * normalY < 0;
        if ((lasting || liesOnIt) && !skims && !(misled && closing == 0)) {
            if (inverseMass > 0) handOver.hold(ball);
            else handOver.holdAlong(ball, -normalY, normalX);
        }
        if (handOver.chatters(ball)) handOver.capture(ball);
    }

    /** Whether it is chiefly its own speed that presses a ball into a curve. */
    private boolean skims(BallPath ball) {
        return centripetal > 2 * (thresholds.gravity() + ball.extras.acceleration())
                && ball.flies()
                && !handOver.chatters(ball);
    }

    /**
     * A held path would run straight into the curve. So the ball flies on in short chords, whose own bounces take no
     * energy. Returns the change of its speed along the tangent.
     */
    private double turnAlongCurve(BallPath ball, double closing) {
        double sliding = placed.sliding(ball.trueVx(space), ball.trueVy(space));
        double parting =
                Math.abs(sliding) * Math.min(0.25, CHORD * Math.abs(sliding) * placed.curvature * thresholds.dt);
        double kept = Math.min(closing, 2 * parting);
        double change =
                Math.copySign(Math.sqrt(sliding * sliding + kept * kept - parting * parting), sliding) - sliding;
        ball.applyCentralImpulse(normalX, normalY, 0, ball.mass * change);
        normalImpulse += ball.mass * parting;
        return change;
    }
}
