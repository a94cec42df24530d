package dev.carom.viewer.internal.hands;

import dev.carom.Columns;
import dev.carom.World;

/** Stirs, attracts or repels the balls round the pointer. It is timed by the clock, so it feels alike in any world. */
final class Field {
    /** How far the middle lags behind the pointer, and how soon a stirred ball takes on the flow. */
    private static final double LAG_SECONDS = 0.08;

    private static final double WHIRL_RADIANS_A_SECOND = 4;
    /** With gravity's pull on top, so that a pile can be lifted. */
    private static final double PULL_REACHES_A_SECOND_SQUARED = 5;
    /** Attracted balls lose their speed in about this time, or they would swing through and heat up. */
    private static final double CALMING_SECONDS = 0.4;
    /** Within this share of the reach the pull fades, so that the middle is not crushed. */
    private static final double CORE = 0.3;

    /** From this coverage of the middle the pull eases, and at the next it ends: a jammed gas takes endless impacts. */
    private static final double CROWDED = 0.4;

    private static final double FULL = 0.65;

    private double coverage;
    private Brush brush;
    private Touch target;
    private double x;
    private double y;

    Field(Brush brush, Touch target) {
        this.brush = brush;
        this.target = target;
        x = target.x();
        y = target.y();
    }

    void moveTo(Brush newBrush, Touch touch) {
        brush = newBrush;
        target = touch;
    }

    void beforeStep(World world, double dt, double speed) {
        double seconds = dt / speed;
        double catchUp = -Math.expm1(-seconds / LAG_SECONDS);
        double flowX = (target.x() - x) * catchUp / dt;
        double flowY = (target.y() - y) * catchUp / dt;
        x += flowX * dt;
        y += flowY * dt;
        double reach = brush.reach(target.sight());
        double whirl = WHIRL_RADIANS_A_SECOND / speed;
        double room = brush == Brush.ATTRACT ? Math.max(0, Math.min(1, (FULL - coverage) / (FULL - CROWDED))) : 1;
        coverage = 0;
        double calming = brush == Brush.ATTRACT ? room * -Math.expm1(-seconds / CALMING_SECONDS) : 0;
        double pull = room * PULL_REACHES_A_SECOND_SQUARED * reach / (speed * speed)
                + 2 * Math.hypot(world.gravity().x(), world.gravity().y());
        Columns balls = world.columns();
        for (int slot = 0; slot < balls.count(); slot++) {
            double dx = x - balls.x(slot);
            double dy = y - balls.y(slot);
            if (dx * dx + dy * dy >= reach * reach || balls.isFixed(slot)) continue;
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance < reach / 2) coverage += Math.pow(balls.radius(slot) / (reach / 2), 2);
            if (brush == Brush.STIR) {
                blend(balls, slot, flowX + whirl * dy, flowY - whirl * dx, catchUp * (1 - distance / reach));
            } else {
                double kick = (brush == Brush.ATTRACT ? pull : -pull) * dt / Math.max(distance, CORE * reach);
                blend(balls, slot, flowX, flowY, calming);
                balls.setVelocity(slot, balls.vx(slot) + kick * dx, balls.vy(slot) + kick * dy);
            }
        }
    }

    private static void blend(Columns balls, int slot, double vx, double vy, double share) {
        balls.setVelocity(
                slot, balls.vx(slot) + share * (vx - balls.vx(slot)), balls.vy(slot) + share * (vy - balls.vy(slot)));
    }
}
