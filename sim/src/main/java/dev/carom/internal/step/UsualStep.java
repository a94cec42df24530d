package dev.carom.internal.step;

import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;

/**
 * The usual length of a step, which sets the stiffness of contacts and the resting speed. A short step must not change
 * those: it would meet the sag that the longer ones left with a far stiffer spring, and blow a pile apart. So this
 * is that of the longest recent step, and shortens only slowly, after steps have long been much shorter.
 */
public final class UsualStep implements Stored {
    /** In usual steps. */
    private static final int DELAY = 50;

    private static final double SHORTENING = 0.01;

    private double length;

    /** For how much time steps have been much shorter than the usual one. */
    private double shortFor;

    double during(double dt) {
        return Math.max(length, dt);
    }

    /** Notes a step that went through. */
    void record(double dt) {
        shortFor = dt > length / 2 ? 0 : shortFor + dt;
        length = shortFor > DELAY * length ? length - SHORTENING * dt : during(dt);
    }

    @Override
    public void visit(FieldVisitor fields) {
        length = fields.number("usual_dt", length, ValueRange.NOT_NEGATIVE);
        shortFor = fields.number("short_steps_time", shortFor);
    }
}
