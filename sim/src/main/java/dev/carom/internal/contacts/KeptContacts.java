package dev.carom.internal.contacts;

import dev.carom.internal.step.ContactThresholds;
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

    /** Then even a pile that is wholly still is looked at again, since its balls may have other masses or materials. */
    private static final int MOST_STEPS = 32;

    private final Balls balls;

    /** In radii: how much further two balls may close. At zero, nothing is kept. */
    private double slack;

    /** That of {@link ContactCounts}, when the contacts were found. */
    double smallestRadius;

    KeptContacts(Balls balls) {
        this.balls = balls;
    }

    public boolean any() {
        return slack > 0;
    }

    void drop() {
        slack = 0;
    }

    /** Whether they serve for a step in which no ball goes further than this along either axis. */
    boolean serve(double travel) {
        return any() && balls.sleepers.count() == 0 && closing(travel) < slack;
    }

    /** Starts with contacts that have just been found. */
    void begin(double radius) {
        slack = FIRST_SLACK;
        smallestRadius = radius;
    }

    /** Ends a step in which no ball went further than this along either axis. */
    void spend(double travel) {
        slack = Math.max(0, slack - Math.max(closing(travel), FIRST_SLACK / MOST_STEPS));
    }

    private double closing(double travel) {
        return 2 * Math.sqrt(2) * travel / smallestRadius;
    }

    /** To restore these, restore the balls first. */
    @Override
    public void visit(FieldVisitor fields) {
        slack = Math.min(FIRST_SLACK, fields.number("slack", slack, ValueRange.NOT_NEGATIVE));
        smallestRadius = fields.number("smallest_radius", smallestRadius, ValueRange.POSITIVE);
        for (int slot = 0; slot < balls.count() && any(); slot++) {
            if (balls.motionState.get(slot) == MotionState.FLYING) drop();
        }
    }
}
