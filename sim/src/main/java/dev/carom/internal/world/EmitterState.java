package dev.carom.internal.world;

import dev.carom.Emitter;
import dev.carom.internal.storage.BallDef;
import dev.carom.internal.storage.BallProperty;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;
import org.jspecify.annotations.Nullable;

/** An emitter's ball, and when the next one is due. */
public final class EmitterState implements Stored {
    public final BallDef ball;

    /** The one public handle on it, once that has been asked for. */
    public @Nullable Emitter handle;

    public int emitted;
    public boolean stopped;
    private int limit;
    private double interval;
    private double due;
    private double lastEmission = Double.NEGATIVE_INFINITY;
    private boolean waiting;

    /** Whether the rate was changed since the world last looked, so that {@link #due} may lie in the past. */
    private boolean retimed;

    EmitterState(BallDef ball, double rate, int limit, double now) {
        if (limit < 0) throw new IllegalArgumentException("limit must be at least 0, but is " + limit);
        this.ball = ball;
        this.limit = limit;
        interval = 1 / Checks.positive("rate", rate);
        due = now;
    }

    @Override
    public void visit(FieldVisitor fields) {
        limit = fields.integer("limit", limit, ValueRange.NOT_NEGATIVE);
        interval = fields.number("interval", interval, ValueRange.POSITIVE);
        emitted = fields.integer("emitted", emitted, ValueRange.NOT_NEGATIVE);
        due = fields.number("next_time", due);
        lastEmission = fields.number("last_time", lastEmission, emitted > 0 ? ValueRange.FINITE : ValueRange.ANY);
        stopped = fields.flag("stopped", stopped);
        waiting = fields.flag("waiting", waiting);
        retimed = fields.flag("retimed", retimed);
    }

    public void setRate(double rate) {
        double newInterval = 1 / Checks.positive("rate", rate);
        if (newInterval == interval) return;
        interval = newInterval;
        if (emitted > 0) due = lastEmission + interval;
        retimed = true;
    }

    public void delayUntil(double time) {
        due = Math.max(due, Checks.finite("start", time));
    }

    public boolean isSpent() {
        return stopped || emitted >= limit;
    }

    boolean isDue(double now, double tolerance) {
        if (retimed) due = Math.max(due, now);
        retimed = false;
        return !isSpent() && due <= now + tolerance;
    }

    void block() {
        waiting = true;
    }

    void count(double now) {
        emitted++;
        lastEmission = now;
        due = waiting ? now + interval : Math.max(now, due + interval);
        waiting = false;
    }

    /** When a step of this length must pause for it: not before its last ball can have cleared the place. */
    double nextPause(double dt) {
        if (isSpent() || waiting || interval >= dt) return Double.POSITIVE_INFINITY;
        double vx = ball.get(BallProperty.VX);
        double vy = ball.get(BallProperty.VY);
        double clearing = 2 * ball.radius() / Math.sqrt(vx * vx + vy * vy);
        return emitted == 0 ? due : Math.max(due, lastEmission + clearing);
    }
}
