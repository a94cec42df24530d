package dev.carom.viewer.internal.tools;

import dev.carom.Columns;
import dev.carom.World;

/** Stirs, attracts or repels the balls round the pointer. Its rates are in real time, so it suits any units. */
final class ForceBrush {
    /** How far the centre lags behind the pointer, and how soon a stirred ball takes on the flow's velocity. */
    private static final double LAG_SECONDS = 0.08;

    private static final double STIR_RADIANS_PER_SECOND = 4;
    /** Twice the gravity is added, so that a pile can be lifted. */
    private static final double PULL_RADII_PER_SECOND_SQUARED = 5;
    /** Attracted balls lose their speed in about this time, or they would swing through and heat up. */
    private static final double DAMPING_SECONDS = 0.4;
    /** Within this fraction of the radius the pull fades, so that the centre is not crushed. */
    private static final double CORE = 0.3;

    /** The pull fades out between these coverages of the centre, since a jammed gas takes endless impacts. */
    private static final double FADE_COVERAGE = 0.4;

    private static final double MAX_COVERAGE = 0.65;

    private double coverage;
    private Brush brush;
    private Pointer target;
    private double x;
    private double y;

    ForceBrush(Brush brush, Pointer target) {
        this.brush = brush;
        this.target = target;
        x = target.x();
        y = target.y();
    }

    void moveTo(Brush newBrush, Pointer pointer) {
        brush = newBrush;
        target = pointer;
    }

    void beforeStep(World world, double dt, double speed) {
        double seconds = dt / speed;
        double smoothing = -Math.expm1(-seconds / LAG_SECONDS);
        double flowX = (target.x() - x) * smoothing / dt;
        double flowY = (target.y() - y) * smoothing / dt;
        x += flowX * dt;
        y += flowY * dt;
        double radius = brush.radius(target.viewSize());
        double angularSpeed = STIR_RADIANS_PER_SECOND / speed;
        double fade = (MAX_COVERAGE - coverage) / (MAX_COVERAGE - FADE_COVERAGE);
        double strength = brush == Brush.ATTRACT ? Math.max(0, Math.min(1, fade)) : 1;
        coverage = 0;
        double damping = brush == Brush.ATTRACT ? strength * -Math.expm1(-seconds / DAMPING_SECONDS) : 0;
        double pull = strength * PULL_RADII_PER_SECOND_SQUARED * radius / (speed * speed)
                + 2 * Math.hypot(world.gravity().x(), world.gravity().y());
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count(); slot++) {
            double dx = x - balls.x(slot);
            double dy = y - balls.y(slot);
            if (dx * dx + dy * dy >= radius * radius || balls.isFixed(slot)) continue;
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance < radius / 2) coverage += Math.pow(balls.radius(slot) / (radius / 2), 2);
            if (brush == Brush.STIR) {
                double weight = smoothing * (1 - distance / radius);
                blend(balls, slot, flowX + angularSpeed * dy, flowY - angularSpeed * dx, weight);
            } else {
                double kick = (brush == Brush.ATTRACT ? pull : -pull) * dt / Math.max(distance, CORE * radius);
                blend(balls, slot, flowX, flowY, damping);
                balls.setVelocity(slot, balls.vx(slot) + kick * dx, balls.vy(slot) + kick * dy);
            }
        }
    }

    private static void blend(Columns balls, int slot, double vx, double vy, double weight) {
        balls.setVelocity(
                slot, balls.vx(slot) + weight * (vx - balls.vx(slot)), balls.vy(slot) + weight * (vy - balls.vy(slot)));
    }
}
