package dev.carom.measure;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.Confinement;
import dev.carom.internal.measure.ObservationWindow;
import dev.carom.internal.measure.PairCounter;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.ExactSum;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * g(r): how many pairs of balls are at each distance, beside as many points spread evenly over the same space. It is
 * averaged over the samples.
 *
 * <p>Pairs are found through periodic edges. The even spread has the same edges as the balls, so g(r) tends to 1
 * between walls too. Where there is an open edge, a shape or a force, it fills the convex hull of the balls, or the
 * band that they take up along a periodic axis. If that is no fair comparison, g(r) is {@linkplain #whyUndefined()
 * undefined}. Layers are not told apart.
 */
public final class RadialDistribution {
    /** In mean diameters. It shows four shells of neighbours. */
    private static final double DEFAULT_RANGE = 5;

    /** The variance of the density over its squared mean, and so about the error in g(r), that is accepted. */
    private static final double MAX_UNEVENNESS = 0.02;

    /** Fewer balls show neither the area that they are spread over, nor whether they are spread evenly. */
    private static final int MIN_BALLS_FOR_HULL = 100;

    /** One sample's χ² exceeds its mean by more than this once in 10,000 even spreads. */
    private static final double CHI_SQUARE_NOISE = 23;

    private final World world;
    private final int bins;

    /** The pairs in each bin, and then those of the even spread. */
    private final BlockSums sums;

    /** For each axis of the window, the sum over the samples of what χ² has beyond an acceptable spread's. */
    private final double[] excessChiSquare = new double[ObservationWindow.AXES];

    private int samples;
    private boolean obstructed;
    private double range;

    /** Its bins reach to five times the mean diameter in the first sample that has two balls. */
    public RadialDistribution(World world, int bins) {
        this.world = Objects.requireNonNull(world, "world");
        this.bins = BlockSums.checkBins(bins);
        sums = new BlockSums(2 * bins);
    }

    /** Its bins reach to this distance between centres. A sample's cost grows with the pairs that are within it. */
    public RadialDistribution(World world, int bins, double maxDistance) {
        this(world, bins);
        range = Checks.positive("the longest distance", maxDistance);
    }

    /** Counts the pairs as they are now, in a time that is about in line with the number of balls. */
    public void sample() {
        Columns balls = world.columns();
        int[] slots = IntStream.range(0, balls.count())
                .filter(slot -> !balls.isFixed(slot))
                .toArray();
        if (slots.length < 2 || obstructed) return;
        double[] x = Arrays.stream(slots).mapToDouble(balls::x).toArray();
        double[] y = Arrays.stream(slots).mapToDouble(balls::y).toArray();
        ExactSum radii = new ExactSum();
        for (int slot : slots) radii.add(balls.radius(slot));
        double meanRadius = radii.value() / slots.length;
        if (range == 0) range = DEFAULT_RANGE * 2 * meanRadius;
        Engine engine = Internals.engine(world);
        Confinement confinement = new Confinement(world);
        boolean fillsBounds = confinement.whyAreaIsUnknown() == null && !hasUnevenForces(engine);
        if (!fillsBounds && slots.length < MIN_BALLS_FOR_HULL) return;
        ObservationWindow window = fillsBounds
                ? ObservationWindow.ofBounds(engine.space, meanRadius)
                : ObservationWindow.ofPoints(engine.space, x, y);
        if (!window.hasArea()) return;
        obstructed = confinement.intrudes(window);
        if (!fillsBounds) addUnevenness(window, x, y);
        long[] counts = new PairCounter(x, y, engine.space, range, bins).count();
        double pairs = 0.5 * slots.length * (slots.length - 1);
        for (int bin = 0; bin < bins; bin++) {
            sums.add(bin, (double) counts[bin]);
            sums.add(bins + bin, pairs * window.distanceDensity(distance(bin)) * binWidth());
        }
        sums.endSample(world.kineticEnergy());
        samples++;
    }

    /** Whether a force can crowd the balls into a part of the bounds. */
    private boolean hasUnevenForces(Engine engine) {
        if (engine.space.x.isPeriodic() && engine.space.y.isPeriodic()) return false;
        return engine.balls.haveForces()
                || world.attraction().isPresent()
                || world.gravity().x() != 0
                || world.gravity().y() != 0;
    }

    private void addUnevenness(ObservationWindow window, double[] x, double[] y) {
        double accepted = ObservationWindow.STRIPS - 1 + MAX_UNEVENNESS * x.length;
        for (int axis = 0; axis < excessChiSquare.length; axis++) {
            excessChiSquare[axis] += window.chiSquare(axis, x, y) - accepted;
        }
    }

    /** Why g(r) is undefined at every distance, as a clause. */
    public Optional<String> whyUndefined() {
        if (samples == 0) return Optional.of("no sample had enough balls that were spread over an area");
        if (obstructed) return Optional.of("shapes or fixed balls lie among the balls");
        double noise = CHI_SQUARE_NOISE * Math.sqrt(samples);
        boolean uneven = Arrays.stream(excessChiSquare).anyMatch(excess -> excess > noise);
        return uneven
                ? Optional.of("the balls are not spread evenly over the area that they take up")
                : Optional.empty();
    }

    /** Forgets the samples. */
    public void restart() {
        sums.clear();
        Arrays.fill(excessChiSquare, 0);
        samples = 0;
        obstructed = false;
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
        Objects.checkIndex(bin, bins);
        return whyUndefined().isPresent() ? BlockSums.UNDEFINED : sums.ratio(bin, bins + bin);
    }
}
