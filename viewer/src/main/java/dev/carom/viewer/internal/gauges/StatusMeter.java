package dev.carom.viewer.internal.gauges;

import dev.carom.World;

/** The status line's energy and step time, measured a few times a second. */
public final class StatusMeter {
    /** The energy costs a pass over all balls, and a number that changes more often than this cannot be read. */
    private static final long PERIOD_NANOS = 250_000_000;
    /** With attraction the energy can cost as much as a step, so slow steps are measured only this often. */
    private static final int STEPS_PER_COSTLY_READING = 10;

    public double energy;
    /** Over the steps between the last two readings; 0 before the first step. */
    public double meanStepNanos;

    private boolean hasReading;
    private long readAt;
    private long stepNanos;
    private long steps;

    public void addStepTime(long nanos) {
        stepNanos += nanos;
        steps++;
    }

    /** Takes a reading if one is due or forced, and returns whether it did. */
    public boolean update(World world, long now, boolean forced) {
        if (hasReading && !forced && !isDue(world, now)) return false;
        hasReading = true;
        readAt = now;
        energy = world.energy();
        if (steps > 0) meanStepNanos = (double) stepNanos / steps;
        stepNanos = 0;
        steps = 0;
        return true;
    }

    private boolean isDue(World world, long now) {
        if (now - readAt < PERIOD_NANOS) return false;
        return steps >= STEPS_PER_COSTLY_READING
                || stepNanos < PERIOD_NANOS / 4
                || world.attraction().isEmpty();
    }
}
