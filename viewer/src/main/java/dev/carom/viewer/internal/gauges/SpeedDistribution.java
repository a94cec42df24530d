package dev.carom.viewer.internal.gauges;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.measure.SpeedHistogram;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The histogram of speeds, on an axis that seldom moves, so that heating is visible.
 *
 * @param maxSpeed the speed at the end of the last bin
 * @param bins none while the world has no temperature
 */
public record SpeedDistribution(double maxSpeed, List<Bin> bins, double temperature) {
    /** The percentage of the balls that have such a speed, and that Maxwell's law gives it. */
    public record Bin(double percent, double maxwell) {}

    static final SpeedDistribution NONE = new SpeedDistribution(0, List.of(), 0);

    private static final int BINS = 30;
    /** In units of the RMS speed. The axis is reset to the first length when it leaves the range of the other two. */
    private static final double AXIS_IN_RMS = 3.2;

    private static final double MIN_AXIS_IN_RMS = 2.2;
    private static final double MAX_AXIS_IN_RMS = 8;
    /** Fewer balls than this give a noisy histogram, so it is smoothed by an exponential moving average. */
    private static final double SMOOTH_COUNT = 3000;

    private static final double MIN_WEIGHT = 0.08;

    /** The reading that follows this one. */
    SpeedDistribution next(World world) {
        double temperature = world.temperature();
        Columns balls = world.columns();
        IntStream loose = IntStream.range(0, balls.count()).filter(slot -> !balls.isFixed(slot));
        double rms = Math.sqrt(loose.mapToDouble(slot -> 2 * temperature / balls.mass(slot))
                .average()
                .orElse(0));
        if (!(temperature > 0 && rms > 0)) return NONE;
        boolean fits = maxSpeed >= MIN_AXIS_IN_RMS * rms && maxSpeed <= MAX_AXIS_IN_RMS * rms;
        double end = fits ? maxSpeed : AxisLimits.roundOut(AXIS_IN_RMS * rms);
        SpeedHistogram histogram = new SpeedHistogram(world, BINS, end);
        histogram.sample();
        double weight = fits ? Math.max(MIN_WEIGHT, Math.min(1, world.count() / SMOOTH_COUNT)) : 1;
        double toPercent = 100 * histogram.binWidth();
        List<Bin> blended = new ArrayList<>();
        for (int bin = 0; bin < BINS; bin++) {
            Bin old = fits ? bins.get(bin) : new Bin(0, 0);
            blended.add(new Bin(
                    old.percent + weight * (toPercent * histogram.density(bin).value() - old.percent),
                    old.maxwell + weight * (toPercent * histogram.maxwell(bin) - old.maxwell)));
        }
        boolean finite = blended.stream().allMatch(bin -> Double.isFinite(bin.percent + bin.maxwell));
        return finite ? new SpeedDistribution(end, blended, temperature) : NONE;
    }
}
