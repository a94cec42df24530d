package dev.carom.measure;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.measure.BallSums;
import dev.carom.internal.measure.BlockSums;
import dev.carom.internal.measure.SampleClock;
import java.util.Arrays;

/**
 * A world's temperature, pressure, collision rate and mean free path, averaged over the time since this was made.
 *
 * <pre>{@code
 * Averages averages = new Averages(world);
 * for (int step = 0; step < 10_000; step++) {
 *     world.step(dt);
 *     averages.sample();
 * }
 * Estimate z = averages.compressibility();
 * System.out.println(z.value() + " ± " + z.error());
 * }</pre>
 *
 * <p>Impacts are counted exactly. What takes a pass over the balls is read at every step at first, then
 * less often, up to every 32 steps, and whenever a result is asked for. It is taken to change evenly in between.
 */
public final class Averages {
    private static final int MOST_STEPS_PER_CENSUS = 32;

    /** However short a run is, it needs so many for a drift to show, and not to pass for a steady value. */
    private static final int FEWEST_CENSUSES = 16;

    /** What is summed: integrals over time first, then counts of impacts. */
    private static final int TIME = 0;

    private static final int BALLS = 1;
    private static final int HEAT = 2;
    private static final int DISTANCE = 3;
    private static final int VIRIAL = 4;
    private static final int HITS = 5;
    private static final int QUANTITIES = 6;

    private final World world;
    private final BlockSums sums = new BlockSums(QUANTITIES);
    private BallSums census;
    private long firstStep;
    private long censusStep;
    private double censusTime;
    private double time;
    private double virial;
    private long collisions;

    /** Starts to measure now. If some balls are fixed, it has the world {@linkplain World#recordImpacts record}. */
    public Averages(World world) {
        this.world = world;
        census = BallSums.of(world);
        begin();
    }

    /** Forgets what has been measured, and starts again now. Call it after {@link World#restore}. */
    public void restart() {
        census = BallSums.of(world);
        sums.clear();
        begin();
    }

    private void begin() {
        firstStep = world.steps();
        censusStep = world.steps();
        censusTime = world.time();
        time = world.time();
        virial = Internals.engine(world).flight.virial.value();
        collisions = world.collisions();
    }

    /**
     * Call this after each step.
     *
     * @throws IllegalStateException if the world has gone back in time since the last call
     */
    public void sample() {
        double elapsed = SampleClock.since(time, world);
        if (elapsed == 0) return;
        time = world.time();
        sums.add(TIME, elapsed);
        addOverTime(census, elapsed);
        sums.add(BALLS, (world.count() - census.fixed().size()) * elapsed);
        sums.add(HITS, -census.hitsOnFixedBalls(world.impacts()));
        if (world.steps() - censusStep >= stepsPerCensus()) takeCensus();
        if (sums.endsBlock()) readCounters();
        sums.endSample();
    }

    private long stepsPerCensus() {
        return Math.min(MOST_STEPS_PER_CENSUS, (world.steps() - firstStep) / FEWEST_CENSUSES);
    }

    private void addOverTime(BallSums some, double duration) {
        sums.add(HEAT, some.heat() * duration);
        sums.add(DISTANCE, some.speeds() * duration);
        sums.add(VIRIAL, some.contactVirial() * duration);
    }

    /** The last census has stood for all the time since. The new one takes over half of it. */
    private void takeCensus() {
        addOverTime(census, -0.5 * (time - censusTime));
        census = BallSums.of(world);
        addOverTime(census, 0.5 * (time - censusTime));
        censusStep = world.steps();
        censusTime = time;
    }

    private void readCounters() {
        double newVirial = Internals.engine(world).flight.virial.value();
        sums.add(VIRIAL, newVirial - virial);
        sums.add(HITS, 2.0 * (world.collisions() - collisions));
        virial = newVirial;
        collisions = world.collisions();
    }

    private BlockSums upToDate() {
        sample();
        if (time > censusTime) takeCensus();
        readCounters();
        return sums;
    }

    /** The time that the averages cover. */
    public double duration() {
        return upToDate().total(TIME);
    }

    /** The mean of {@link World#temperature()}, weighted by the number of balls where that changes. */
    public Estimate temperature() {
        return upToDate().ratio(HEAT, BALLS);
    }

    /**
     * From the virial: P·A = N·T + W/2, where A is the area of the bounds and W is the sum, over impacts and lasting
     * contacts of ball on ball, of force times distance. Attraction is no part of it. It is undefined unless every edge
     * is a wall or periodic.
     */
    public Estimate pressure() {
        double area = closedArea();
        return upToDate().estimate(sum -> (sum[0] + 0.5 * sum[1]) / sum[2] / area, HEAT, VIRIAL, TIME);
    }

    /** Z = P·A / (N·T), which is 1 for an ideal gas. It is undefined when the pressure is, or nothing moves. */
    public Estimate compressibility() {
        if (Double.isNaN(closedArea())) return BlockSums.UNDEFINED;
        return upToDate().estimate(sum -> 1 + 0.5 * sum[1] / sum[0], HEAT, VIRIAL);
    }

    private double closedArea() {
        Bounds bounds = world.bounds().orElse(null);
        boolean closed = bounds != null
                && Arrays.stream(Side.values())
                        .map(bounds::edge)
                        .allMatch(edge -> edge == Edge.WALL || edge == Edge.PERIODIC);
        return bounds != null && closed ? bounds.width() * bounds.height() : Double.NaN;
    }

    /** How often a ball hits another, fixed or not, per unit time. */
    public Estimate collisionRate() {
        return upToDate().ratio(HITS, BALLS);
    }

    /** The distance that the balls travelled, for each time that one of them hit another. Walls end no path. */
    public Estimate meanFreePath() {
        return upToDate().ratio(DISTANCE, HITS);
    }
}
