package dev.carom.viewer.internal.gauges;

import dev.carom.Ball;

/** One ball's numbers at one moment. */
public record BallReading(
        int id,
        String name,
        double x,
        double y,
        double vx,
        double vy,
        double radius,
        double mass,
        double spin,
        double restitution,
        double friction,
        int layer,
        boolean fixed) {
    static BallReading of(Ball ball) {
        return new BallReading(
                ball.id(),
                ball.name().orElse(""),
                ball.x(),
                ball.y(),
                ball.vx(),
                ball.vy(),
                ball.radius(),
                ball.mass(),
                ball.spin(),
                ball.restitution(),
                ball.friction(),
                ball.layer(),
                ball.isFixed());
    }

    public double speed() {
        return Math.hypot(vx, vy);
    }

    /** Turning included. */
    public double kineticEnergy() {
        return mass * (vx * vx + vy * vy) / 2 + mass * Math.pow(radius * spin, 2) / 4;
    }
}
