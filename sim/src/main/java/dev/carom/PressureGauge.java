package dev.carom;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * Measures a world's pressure from the virial of its impacts, averaged since the gauge was made: P·A = N·T + W / 2t,
 * where A is the area of the bounds and W is the growth of {@link World#virial()} in time t.
 */
public final class PressureGauge {
    /** The temperature takes a pass over the balls, and changes slowly. */
    private static final int STEPS_PER_SAMPLE = 32;

    private final World world;
    private final double startTime;
    private final double startVirial;
    private long lastStep;
    private double lastTime;
    private double lastHeat;

    /** The integral of N·T over time, up to the last sample. */
    private double heatIntegral;

    /** Starts to measure now. */
    public PressureGauge(World world) {
        this.world = world;
        startTime = world.time();
        startVirial = world.virial();
        lastStep = world.steps();
        lastTime = startTime;
        lastHeat = heat();
    }

    /** Call this after each step. It does its work only now and then. */
    public void sample() {
        if (world.steps() - lastStep < STEPS_PER_SAMPLE) return;
        double heat = heat();
        heatIntegral = integralUntilNow(heat);
        lastStep = world.steps();
        lastTime = world.time();
        lastHeat = heat;
    }

    private double heat() {
        return world.count() * world.temperature();
    }

    private double integralUntilNow(double heatNow) {
        return heatIntegral + 0.5 * (lastHeat + heatNow) * (world.time() - lastTime);
    }

    /** Empty if no time has passed, or unless every edge is a wall or periodic. */
    public OptionalDouble pressure() {
        Bounds bounds = world.bounds().orElse(null);
        if (bounds == null || !canMeasure(bounds)) return OptionalDouble.empty();
        double push = integralUntilNow(heat()) + 0.5 * (world.virial() - startVirial);
        return OptionalDouble.of(push / (world.time() - startTime) / (bounds.width() * bounds.height()));
    }

    /** Z = P·A / (N·T), which is 1 for an ideal gas. Empty when the pressure is, or the temperature is zero. */
    public OptionalDouble compressibility() {
        if (world.bounds().filter(this::canMeasure).isEmpty()) return OptionalDouble.empty();
        double integral = integralUntilNow(heat());
        if (integral == 0) return OptionalDouble.empty();
        return OptionalDouble.of(1 + 0.5 * (world.virial() - startVirial) / integral);
    }

    private boolean canMeasure(Bounds bounds) {
        return world.time() > startTime
                && Arrays.stream(Side.values())
                        .map(bounds::edge)
                        .allMatch(edge -> edge == Edge.WALL || edge == Edge.PERIODIC);
    }
}
