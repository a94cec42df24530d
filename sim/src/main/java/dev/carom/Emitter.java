package dev.carom;

import dev.carom.internal.util.Checks;
import java.util.Optional;

/**
 * A handle on a source of balls, from {@link World#emit}. A ball comes at the start of the first step from when it is
 * due; only an emitter that is due more than once a step divides the step. While a ball or a shape is in its place it
 * waits, and it does not catch up afterwards.
 */
public final class Emitter {
    final BallSpec ball;
    final int limit;
    double period;
    int emitted;
    boolean stopped;

    /** When the next ball is due. */
    double due;

    double lastEmission = Double.NEGATIVE_INFINITY;
    boolean waiting;

    /** Whether the rate was changed since the world last looked, so that {@link #due} may lie in the past. */
    boolean retimed;

    Emitter(BallSpec ball, double rate, int limit, double now) {
        if (limit < 0) throw new IllegalArgumentException("limit must be at least 0, but is " + limit);
        this.ball = ball;
        this.limit = limit;
        period = 1 / Checks.positive("rate", rate);
        due = now;
    }

    /** That of its balls, if they were given one. */
    public Optional<String> name() {
        return Optional.ofNullable(ball.name);
    }

    /** How many balls it has added. */
    public int emitted() {
        return emitted;
    }

    /** Ends it for good. Its balls stay. */
    public void stop() {
        stopped = true;
    }

    /** Changes how many balls it adds per unit time, counting from the last one. */
    public void setRate(double rate) {
        double newPeriod = 1 / Checks.positive("rate", rate);
        if (newPeriod == period) return;
        period = newPeriod;
        if (emitted > 0) due = lastEmission + period;
        retimed = true;
    }

    /** Whether it has been stopped, or has reached its limit. */
    public boolean isSpent() {
        return stopped || emitted >= limit;
    }

    boolean isDue(double now, double sliver) {
        if (retimed) due = Math.max(due, now);
        retimed = false;
        return !isSpent() && due <= now + sliver;
    }

    void block() {
        waiting = true;
    }

    void count(double now) {
        emitted++;
        lastEmission = now;
        due = waiting ? now + period : Math.max(now, due + period);
        waiting = false;
    }

    /** When a step of this length must pause for it: not before its last ball can have cleared the place. */
    double nextPause(double dt) {
        if (isSpent() || waiting || period >= dt) return Double.POSITIVE_INFINITY;
        double clearing = 2 * ball.radius / Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
        return emitted == 0 ? due : Math.max(due, lastEmission + clearing);
    }

    Emitter copy() {
        Emitter copy = new Emitter(ball, 1, limit, due);
        copy.become(this);
        return copy;
    }

    void become(Emitter other) {
        period = other.period;
        emitted = other.emitted;
        stopped = other.stopped;
        due = other.due;
        lastEmission = other.lastEmission;
        waiting = other.waiting;
        retimed = other.retimed;
    }
}
