package dev.carom;

import dev.carom.internal.util.NumberText;

/** Where a ray first meets a ball. */
public final class RayHit {
    private final Ball ball;
    private final double distance;
    private final Vec2 point;

    RayHit(Ball ball, double distance, Vec2 point) {
        this.ball = ball;
        this.distance = distance;
        this.point = point;
    }

    /** The ball. */
    public Ball ball() {
        return ball;
    }

    /** From the ray's start: zero if that is inside the ball. */
    public double distance() {
        return distance;
    }

    /** The point on the ray at that distance. */
    public Vec2 point() {
        return point;
    }

    @Override
    public String toString() {
        return ball + " at distance " + NumberText.exact(distance);
    }
}
