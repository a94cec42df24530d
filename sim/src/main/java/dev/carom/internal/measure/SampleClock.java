package dev.carom.internal.measure;

import dev.carom.World;

/** Follows a world's clock for a measurement over time, and says when a pass over the balls is due. */
public final class SampleClock {
    /** What takes a pass over the balls is read at least this often. */
    public static final int MAX_STEPS_PER_PASS = 32;

    /** However short a run is, it needs so many passes for a drift to show. */
    private static final int MIN_PASSES = 16;

    private final World world;
    private final long firstStep;
    private long step;
    private long passStep;
    private double time;

    /** Starts now. */
    public SampleClock(World world) {
        this.world = world;
        firstStep = world.steps();
        step = firstStep;
        passStep = firstStep;
        time = world.time();
    }

    /**
     * Returns the time since the last call.
     *
     * @param maxSteps the most steps that may have passed without something being lost
     */
    public double advance(long maxSteps) {
        if (world.time() < time) {
            throw new IllegalStateException("the world has gone back in time; restart what measures it");
        }
        if (world.steps() - step > maxSteps) {
            throw new IllegalStateException((world.steps() - step) + " steps have passed since the last sample, and"
                    + " what happened in them is lost; call sample() after each step");
        }
        double elapsed = world.time() - time;
        time = world.time();
        step = world.steps();
        return elapsed;
    }

    /** True at every step at first, and then less often. The caller must make the pass. */
    public boolean startsPass() {
        if (step - passStep < Math.min(MAX_STEPS_PER_PASS, (step - firstStep) / MIN_PASSES)) return false;
        passStep = step;
        return true;
    }
}
