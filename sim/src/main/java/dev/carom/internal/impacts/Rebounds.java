package dev.carom.internal.impacts;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Glide;
import dev.carom.internal.shapes.Placed;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Rest;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.storage.Footing;
import dev.carom.internal.util.SplitMix64;

/** What an impact on a wall or a shape does to the ball, and to a free shape. Afterwards, the fields tell of it. */
final class Rebounds {
    private final Stage stage;
    private final Space space;
    private final Rest rest;
    private final Placed placed = new Placed();

    /** From the surface to the ball. */
    double normalX;

    double normalY;

    /** Whether it made a lasting contact, and so does not count as an impact. */
    boolean lasting;

    /** The impulse on the ball, along the normal and along the tangent. */
    double push;

    double shear;

    private boolean cramped;

    Rebounds(Stage stage) {
        this.stage = stage;
        space = stage.space;
        rest = stage.rest;
    }

    void offWall(Impact impact, Course ball) {
        boolean alongX = impact.second == Impact.LEFT || impact.second == Impact.RIGHT;
        boolean low = impact.second == Impact.LEFT || impact.second == Impact.BOTTOM;
        Axis axis = alongX ? space.x : space.y;
        Surface surface = low ? axis.lowSurface : axis.highSurface;
        normalX = alongX ? (low ? 1 : -1) : 0;
        normalY = alongX ? 0 : (low ? 1 : -1);
        cramped = ball.arrive(impact.time, rest.dt);
        double vx = ball.trueVx(space);
        double vy = ball.trueVy(space);
        if (surface.isHeated()) throwOff(ball, surface.temperature, vx, vy);
        else rebound(ball, surface, vx, vy, 0, 0);
        keepOut(ball, 0);
        ball.leave(impact);
    }

    /** Draws a velocity as if the ball had come through the wall from a gas at its temperature. */
    private void throwOff(Course ball, double temperature, double vx, double vy) {
        long seed = SplitMix64.scramble(stage.luck + ((long) ball.id << 32) + ball.impacts);
        double scale = Math.sqrt(temperature / ball.mass);
        double away = scale * Math.sqrt(-2 * StrictMath.log(draw(seed, 1)));
        double along =
                scale * Math.sqrt(-2 * StrictMath.log(draw(seed, 2))) * StrictMath.cos(2 * Math.PI * draw(seed, 3));
        push = ball.mass * (away - (vx * normalX + vy * normalY));
        shear = ball.mass * (along - (vy * normalX - vx * normalY));
        ball.shove(normalX, normalY, push, shear);
        lasting = false;
    }

    /** Uniform between 0 and 1, and never either. */
    private static double draw(long seed, int which) {
        return ((SplitMix64.scramble(seed + which) >>> 12) + 0.5) * 0x1p-52;
    }

    void offSegment(Impact impact, Course ball, Segment segment) {
        double time = impact.time;
        Body body = segment.body;
        Glide glide = body.glide;
        placed.place(segment, time).face(segment, ball.worldXAt(space, time), ball.worldYAt(space, time));
        normalX = placed.normalX;
        normalY = placed.normalY;
        double left = rest.dt - time;
        double lever = placed.lever();
        double sideLever = placed.armX * normalX + placed.armY * normalY;
        cramped = ball.arrive(time, rest.dt);
        rebound(
                ball,
                body.surface,
                ball.trueVx(space) - (glide.vx - glide.gainX * left + placed.swingVx - glide.spin * placed.armY),
                ball.trueVy(space) - (glide.vy - glide.gainY * left + placed.swingVy + glide.spin * placed.armX),
                body.ease(normalX, normalY, lever),
                body.ease(normalY, normalX, sideLever));
        if (body.isFree()) {
            double impulseX = push * normalX - shear * normalY;
            double impulseY = push * normalY + shear * normalX;
            glide.strike(time, left, impact.generation, -impulseX, -impulseY, -(push * lever + shear * sideLever));
        } else {
            keepOut(ball, placed.pathSpeed(glide));
            ball.traits.driven |= !body.isStill() && !ball.flies();
        }
        ball.leave(impact);
    }

    /** Takes the ball's velocity against the surface, and how easily that gives way along the normal and across it. */
    private void rebound(Course ball, Surface surface, double vx, double vy, double ease, double sideEase) {
        double restitution = surface.restitutionOr(ball.traits.restitution);
        double closing = Math.max(0, -(vx * normalX + vy * normalY));
        double restingSpeed = rest.speed(ball.radius, true, ball.traits.pull());
        double slow = restingSpeed * rest.share(restitution, ball.rests(), normalX, normalY);
        if (cramped && (restitution < 1 || closing <= (ball.rests() ? restingSpeed : slow))) ball.rattle();
        lasting = ball.rattles() || closing <= slow;
        push = (lasting ? 1 : 1 + restitution) * closing / (1 / ball.mass + ease);
        double slip = vy * normalX - vx * normalY - ball.traits.spin * ball.radius;
        double grip = surface.frictionOr(ball.traits.friction) * push;
        shear = Math.max(-grip, Math.min(grip, -slip / (3 / ball.mass + sideEase)));
        ball.take(normalX, normalY, push, shear);
        if (lasting) {
            ball.comeToRest(space, rest, normalX, normalY, ball.rattles());
        } else if (ball.footing == Footing.RESTING
                && !ball.lean(normalX, normalY, restitution * closing)
                && restitution < 1) {
            // This bounce would be over within the step, which a straight path cannot show.
            ball.comeToRest(space, rest, normalX, normalY, true);
            ball.steer(ball.vx - restitution * closing * normalX, ball.vy - restitution * closing * normalY);
        }
    }

    /** A held ball's path need not follow its velocity, but it must not lead into the surface. */
    private void keepOut(Course ball, double surfaceSpeed) {
        double parting = ball.vx * normalX + ball.vy * normalY - surfaceSpeed;
        if (ball.footing == Footing.FLYING || parting >= 0) return;
        ball.steer(ball.vx - parting * normalX, ball.vy - parting * normalY);
    }
}
