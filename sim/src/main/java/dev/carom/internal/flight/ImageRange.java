package dev.carom.internal.flight;

import dev.carom.internal.space.Axis;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.step.StepFailure;

/** Shapes have images in the next periods only, so a step must end before anything can pass those. */
final class ImageRange {
    /** In periods. */
    private static final double FURTHEST = 0.5;

    private static final int MOST_PARTS = 1 << 16;

    private ImageRange() {}

    /**
     * The step's own length if that is safe, or else that of a first part which should be.
     *
     * @param struckSpeed the fastest that an impact has sent anything along an axis
     */
    static double longestStep(StepContext step, double dt, double struckSpeed) {
        if (!step.space.isPeriodic() || step.shapes.isEmpty()) return dt;
        step.blocks.refresh();
        double ofShapes = struckSpeed;
        for (int i = 0; i < step.shapes.moving.size(); i++) {
            ofShapes = Math.max(ofShapes, Math.abs(step.shapes.moving.get(i).vx));
            ofShapes = Math.max(ofShapes, Math.abs(step.shapes.moving.get(i).vy));
        }
        double speed = Math.max(
                ofShapes, step.balls.count() == 0 ? 0 : step.blocks.whole().maxSpeed());
        double laps = Math.max(laps(step.space.x, speed, dt), laps(step.space.y, speed, dt));
        if (laps <= FURTHEST) return dt;
        if (laps <= MOST_PARTS) return 0.5 * FURTHEST / laps * dt;
        throw new StepFailure("something would cross the periodic edges over 65,000 times in one step, among shapes;"
                + " take shorter steps");
    }

    private static double laps(Axis axis, double speed, double dt) {
        return axis.isPeriodic() ? (speed + Math.abs(axis.gravity) * dt) * dt / axis.period() : 0;
    }
}
