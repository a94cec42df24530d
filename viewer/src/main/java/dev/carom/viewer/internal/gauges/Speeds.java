package dev.carom.viewer.internal.gauges;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.measure.SpeedHistogram;
import java.util.ArrayList;
import java.util.List;

/**
 * The histogram of speeds, as the window shows it: on an axis that seldom moves, so that heating is seen to.
 *
 * @param top the speed at the end of the last bin
 * @param bins none while the world has no temperature
 */
public record Speeds(double top, List<Bin> bins, double temperature) {
    /** The percentage of the balls that have such a speed, and that Maxwell's law gives it. */
    public record Bin(double share, double maxwell) {}

    static final Speeds NONE = new Speeds(0, List.of(), 0);

    private static final int BINS = 30;
    /** In root mean squares of the speed: the axis is drawn anew to this length when it is outside these two. */
    private static final double FITTING = 3.2;

    private static final double SHORTEST = 2.2;
    private static final double LONGEST = 8;
    /** Fewer balls than this make a ragged histogram, so their latest readings are averaged, up to a limit. */
    private static final double SMOOTH_CROWD = 3000;

    private static final double LEAST_WEIGHT = 0.08;

    /** The reading that follows this one. */
    Speeds next(World world) {
        double heat = world.temperature();
        double typical = rootMeanSquare(world.columns(), heat);
        if (!(heat > 0 && typical > 0)) return NONE;
        boolean fits = top >= SHORTEST * typical && top <= LONGEST * typical;
        double end = fits ? top : Rounding.out(FITTING * typical);
        SpeedHistogram histogram = new SpeedHistogram(world, BINS, end);
        histogram.sample();
        double weight = fits ? Math.max(LEAST_WEIGHT, Math.min(1, world.count() / SMOOTH_CROWD)) : 1;
        double percent = 100 * histogram.binWidth();
        List<Bin> blended = new ArrayList<>();
        for (int bin = 0; bin < BINS; bin++) {
            Bin old = fits ? bins.get(bin) : new Bin(0, 0);
            blended.add(new Bin(
                    old.share + weight * (percent * histogram.density(bin).value() - old.share),
                    old.maxwell + weight * (percent * histogram.maxwell(bin) - old.maxwell)));
        }
        boolean sound = blended.stream().allMatch(bin -> Double.isFinite(bin.share + bin.maxwell));
        return sound ? new Speeds(end, blended, heat) : NONE;
    }

    /** Of the speeds in a gas of these masses at this temperature. */
    private static double rootMeanSquare(Columns balls, double heat) {
        double sum = 0;
        int loose = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            sum += 2 * heat / balls.mass(slot);
            loose++;
        }
        return Math.sqrt(sum / loose);
    }
}
