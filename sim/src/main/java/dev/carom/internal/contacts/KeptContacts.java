package dev.carom.internal.contacts;

import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;

/**
 * Says when a calm pile may keep its contacts and motion states from the last step, with no narrow phase. A pair in a
 * crowd that was not solved was at least the least margin apart, so the same pairs serve until one such could touch.
 */
public final class KeptContacts implements Stored {
    private static final double FIRST_SLACK = ContactThresholds.LEAST_MARGIN - ContactThresholds.TOUCHING;

    private final StepContext step;
    private final Balls balls;

    /** In the smallest radius: how much further two balls may close. At zero, nothing is kept. */
    private double slack;

    double smallestRadius;

    /** What the slack will be after the step under way, unless that has an impact. */
    private double nextSlack;

    private double nextRadius;

    KeptContacts(StepContext step) {
        this.step = step;
        balls = step.balls;
    }

    public boolean hasSlack() {
        return slack > 0;
    }

    void drop() {
        slack = 0;
        nextSlack = 0;
    }

    /** Starts a step, and says whether they serve for it. What does more than creep may be about to have an impact. */
    boolean beginStep() {
        nextSlack = 0;
        double speed = step.blocks.whole().maxSpeed();
        if (!hasSlack() || balls.sleepers.count() > 0) return false;
        return speed < step.thresholds.creepSpeed(smallestRadius) && closing(speed, smallestRadius) < slack;
    }

    /** Offers this step's contacts to the next, once the balls have their paths. */
    void offer(boolean wereKept, double radius) {
        step.blocks.refresh();
        nextSlack =
                (wereKept ? slack : FIRST_SLACK) - closing(step.blocks.whole().maxSpeed(), radius);
        nextRadius = radius;
    }

    void commit(boolean anyImpact) {
        slack = anyImpact ? 0 : Math.max(0, nextSlack);
        smallestRadius = nextRadius;
    }

    /** By how many radii two balls can close in this step, if neither is faster along either axis. */
    private double closing(double speed, double radius) {
        return 2 * Math.sqrt(2) * speed * step.thresholds.dt / radius;
    }

    @Override
    public void visit(FieldVisitor fields) {
        slack = fields.number("slack", slack, ValueRange.NOT_NEGATIVE);
        smallestRadius = fields.number("smallest_radius", smallestRadius, ValueRange.POSITIVE);
    }

    /** For a checkpoint that has just been read: drops what no step could have kept. */
    public void check() {
        if (slack > FIRST_SLACK) drop();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.motionState.get(slot) == MotionState.FLYING) drop();
        }
    }
}
