package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.internal.measure.BinChecks;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.ObservationWindow;
import dev.carom.internal.measure.PairCounter;
import dev.carom.internal.util.ExactSum;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * g(r): how many pairs of balls are at each distance, beside as many points spread evenly over the same space. It is
 * averaged over the samples.
 *
 * <p>Pairs are found through periodic edges. The even spread has the same edges as the balls, so g(r) tends to 1
 * between walls too. Where there is an open edge, gravity or a shape, an axis that is not periodic is as long as the
 * balls take up. Holes in that rectangle are not allowed for, and layers are not told apart.
 */
public final class RadialDistribution {
    /** In mean diameters. It shows four shells of neighbours. */
    private static final double USUAL_RANGE = 5;

    /** Directions in a quarter turn over which the even spread is averaged. */
    private static final int DIRECTIONS = 64;

    private final World world;
    private final int bins;

    /** The pairs in each bin, and then those of the even spread. */
    private final BlockSums sums;

    private double range;

    /** Its bins reach to five times the mean diameter in the first sample that has two balls. */
    public RadialDistribution(World world, int bins) {
        this.world = Objects.requireNonNull(world, "world");
        this.bins = BinChecks.checkCount(bins);
        sums = new BlockSums(2 * bins);
    }

    /** Its bins reach to this distance between centres. A sample's cost grows with the pairs that are within it. */
    public RadialDistribution(World world, int bins, double maxDistance) {
        this(world, bins);
        range = BinChecks.checkRange("the longest distance", maxDistance);
    }

    /** Counts the pairs as they are now, in a time that is in line with the number of balls. */
    public void sample() {
        Columns balls = world.columns();
        int[] slots = IntStream.range(0, balls.count())
                .filter(slot -> !balls.isFixed(slot))
                .toArray();
        if (slots.length < 2) return;
        double[] x = new double[slots.length];
        double[] y = new double[slots.length];
        ExactSum radii = new ExactSum();
        for (int i = 0; i < slots.length; i++) {
            x[i] = balls.x(slots[i]);
            y[i] = balls.y(slots[i]);
            radii.add(balls.radius(slots[i]));
        }
        double meanRadius = radii.value() / slots.length;
        if (range == 0) range = USUAL_RANGE * 2 * meanRadius;
        ObservationWindow alongX = ObservationWindow.of(world, Side.LEFT, x, meanRadius);
        ObservationWindow alongY = ObservationWindow.of(world, Side.BOTTOM, y, meanRadius);
        long[] pairs = new PairCounter(x, y, alongX, alongY, range, bins).count();
        for (int bin = 0; bin < bins; bin++) sums.add(bin, (double) pairs[bin]);
        addEvenSpread(0.5 * slots.length * (slots.length - 1), alongX, alongY);
        sums.endSample();
    }

    private void addEvenSpread(double pairs, ObservationWindow alongX, ObservationWindow alongY) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double angle = (direction + 0.5) / DIRECTIONS * Math.PI / 2;
            double cos = StrictMath.cos(angle);
            double sin = StrictMath.sin(angle);
            for (int bin = 0; bin < bins; bin++) {
                double r = distance(bin);
                double area = 2 * Math.PI * r * binWidth() / DIRECTIONS;
                sums.add(bins + bin, pairs * area * alongX.chanceOf(r * cos) * alongY.chanceOf(r * sin));
            }
        }
    }

    /** Forgets the samples. */
    public void restart() {
        sums.clear();
    }

    /** How many bins there are. */
    public int bins() {
        return bins;
    }

    /** Bin i runs from i times this distance. It is 0 while there is no range yet. */
    public double binWidth() {
        return range / bins;
    }

    /** The distance at the middle of a bin. */
    public double distance(int bin) {
        return (Objects.checkIndex(bin, bins) + 0.5) * binWidth();
    }

    /** The value of g(r) in a bin. It is undefined at a distance that the space has no room for. */
    public Estimate value(int bin) {
        return sums.ratio(Objects.checkIndex(bin, bins), bins + bin);
    }
}
