package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.ThermalMotion;
import dev.carom.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;

/**
 * The distribution of the balls' speeds about their centre of mass, beside Maxwell's for the same masses at the same
 * temperature. Both are averaged over the samples.
 *
 * <pre>{@code
 * SpeedHistogram speeds = new SpeedHistogram(world, 40);
 * speeds.sample();
 * for (int bin = 0; bin < speeds.bins(); bin++) {
 *     System.out.println(speeds.speed(bin) + " " + speeds.density(bin).value() + " " + speeds.maxwell(bin));
 * }
 * }</pre>
 */
public final class SpeedHistogram {
    /** In root-mean-square speeds. One ball in 200,000 of a plain gas is faster. */
    private static final double INITIAL_RANGE = 3.5;

    /** A range that is not fixed doubles until no more than this share of a sample lies beyond it. */
    private static final double MAX_OVERFLOW = 0.01;

    /** This leaves four bits of a mass's fraction: sixteen classes to each doubling. */
    private static final int DROPPED_BITS = 48;

    private record MassClass(double mass, long count) {}

    private final World world;
    private final int bins;

    private final boolean grows;

    /** The counts of the bins, then Maxwell's counts for them, then the count of all balls. */
    private final BlockSums sums;

    private final int[] counts;
    private double maxSpeed;

    /** Its range is taken from the first sample in which anything moves, and doubles whenever the balls outgrow it. */
    public SpeedHistogram(World world, int bins) {
        this(world, bins, 0, true);
    }

    /** Its bins run from 0 to this speed. Faster balls are in no bin, but count in the whole. */
    public SpeedHistogram(World world, int bins, double maxSpeed) {
        this(world, bins, Checks.positive("the top speed", maxSpeed), false);
    }

    private SpeedHistogram(World world, int bins, double maxSpeed, boolean grows) {
        this.world = Objects.requireNonNull(world, "world");
        this.bins = BlockSums.checkBins(bins);
        this.maxSpeed = maxSpeed;
        this.grows = grows;
        sums = new BlockSums(2 * bins + 1);
        counts = new int[bins];
    }

    /** Counts the balls as they are now, in a few passes over them. */
    public void sample() {
        Columns balls = world.columns();
        ThermalMotion motion = ThermalMotion.of(Internals.engine(world).balls);
        List<MassClass> masses = massClasses(balls);
        if (maxSpeed == 0) maxSpeed = INITIAL_RANGE * rootMeanSquareSpeed(masses, motion);
        while (count(balls, motion) > MAX_OVERFLOW * motion.count && grows) doubleRange();
        for (int bin = 0; bin < bins; bin++) sums.add(bin, counts[bin]);
        addMaxwell(masses, motion.temperature());
        sums.add(2 * bins, motion.count);
        sums.endSample(world.kineticEnergy());
    }

    /** Lightest first, and so narrow that one mass can stand for each. Equal masses are kept exactly. */
    private static List<MassClass> massClasses(Columns balls) {
        Int2ObjectOpenHashMap<DoubleSummaryStatistics> classes = new Int2ObjectOpenHashMap<>();
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            int key = (int) (Double.doubleToRawLongBits(balls.mass(slot)) >>> DROPPED_BITS);
            classes.computeIfAbsent(key, (int unused) -> new DoubleSummaryStatistics())
                    .accept(balls.mass(slot));
        }
        return classes.values().stream()
                .map(some -> new MassClass(0.5 * (some.getMin() + some.getMax()), some.getCount()))
                .sorted(Comparator.comparingDouble(MassClass::mass))
                .toList();
    }

    /** That of a gas of these masses at this temperature. */
    private static double rootMeanSquareSpeed(List<MassClass> masses, ThermalMotion motion) {
        double mean = 0;
        for (MassClass some : masses) {
            mean += 2 * motion.temperature() / some.mass() * some.count / motion.count;
        }
        return Math.sqrt(mean);
    }

    /** Returns how many balls are too fast for the last bin. */
    private int count(Columns balls, ThermalMotion motion) {
        Arrays.fill(counts, 0);
        double binsPerSpeed = maxSpeed == 0 ? 0 : bins / maxSpeed;
        int beyond = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            double bin = binsPerSpeed * Math.sqrt(motion.squaredSpeed(slot));
            if (bin < bins) counts[(int) bin]++;
            else beyond++;
        }
        return beyond;
    }

    private void doubleRange() {
        maxSpeed *= 2;
        sums.rearrange(block -> {
            for (int from = 1; from < bins; from++) {
                for (int first = 0; first <= bins; first += bins) {
                    block[first + from / 2] += block[first + from];
                    block[first + from] = 0;
                }
            }
        });
    }

    /** In the plane, the share of balls faster than v is exp(-mv²/2T). */
    private void addMaxwell(List<MassClass> masses, double temperature) {
        for (MassClass some : masses) {
            double faster = 1;
            for (int bin = 0; bin < bins; bin++) {
                double top = (bin + 1) * binWidth();
                double beyond = temperature == 0 ? 0 : StrictMath.exp(-0.5 * some.mass() * top * top / temperature);
                sums.add(bins + bin, some.count * (faster - beyond));
                faster = beyond;
            }
        }
    }

    /** Forgets the samples, and a range that was taken from them. */
    public void restart() {
        sums.clear();
        if (grows) maxSpeed = 0;
    }

    /** How many bins there are. */
    public int bins() {
        return bins;
    }

    /** Bin i runs from i times this speed. It is 0 while there is no range yet, and the densities are undefined. */
    public double binWidth() {
        return maxSpeed / bins;
    }

    /** The speed at the middle of a bin. */
    public double speed(int bin) {
        return (Objects.checkIndex(bin, bins) + 0.5) * binWidth();
    }

    /** The share of the balls that are in a bin, divided by its width. */
    public Estimate density(int bin) {
        return sums.estimate(sum -> sum[0] / sum[1] / binWidth(), Objects.checkIndex(bin, bins), 2 * bins);
    }

    /** The density that Maxwell's distribution gives a bin. */
    public double maxwell(int bin) {
        if (maxSpeed == 0) return Double.NaN;
        return sums.total(bins + Objects.checkIndex(bin, bins)) / sums.total(2 * bins) / binWidth();
    }
}
