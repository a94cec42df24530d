package dev.carom.bench.results;

import dev.carom.cli.timing.Sample;
import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * How the time of one case differs between two builds.
 *
 * @param before nanoseconds for a ball-step
 * @param ratio the time after over the time before, which lies between low and high
 * @param samples how many pairs of forks, or iterations of each side, it rests on
 * @param threshold the ratio beyond which a change matters, such as 1.05
 */
public record Change(
        String name,
        double before,
        double after,
        double ratio,
        double low,
        double high,
        int samples,
        boolean steady,
        double threshold) {
    /** With three, two sides of identical code would fail to overlap one time in ten. */
    public static final int MIN_SAMPLES = 4;

    static final String SLOWER = "SLOWER";

    private static final String FASTER = "FASTER";
    private static final String NOISE = "noise";

    private static final int MAX_PAIRS = 12;

    /**
     * The interval is looked at after each pair from the fourth to the twelfth. At this level for each look, all nine
     * hold the true ratio 95 times in 100 (Pocock's design).
     */
    private static final double CONFIDENCE = 0.99;

    /** Of saved iterations, one in so many is left out at each end. */
    private static final int TRIMMED_ONE_IN = 10;

    /** What two forks that took turns measured: their times, and the median of the rounds' ratios. */
    public record Pair(double before, double after, double ratio, boolean warm) {
        public static Pair of(Sample before, Sample after, boolean warm) {
            return new Pair(before.median(), after.median(), after.over(before).median(), warm);
        }
    }

    /** The geometric mean of the pairs' ratios, with Student's interval on their logarithms. */
    public static Change paired(String name, List<Pair> pairs, double threshold) {
        ListStatistics logs = new ListStatistics(
                pairs.stream().mapToDouble(pair -> Math.log(pair.ratio())).toArray());
        double error = logs.getMeanErrorAt(CONFIDENCE);
        boolean mostlyWarm = 2 * pairs.stream().filter(Pair::warm).count() > pairs.size();
        return new Change(
                name,
                Sample.of(pairs.stream().mapToDouble(Pair::before)).median(),
                Sample.of(pairs.stream().mapToDouble(Pair::after)).median(),
                Math.exp(logs.getMean()),
                Math.exp(logs.getMean() - error),
                Math.exp(logs.getMean() + error),
                pairs.size(),
                new Sample(pairs.stream().map(Pair::ratio).toList(), mostlyWarm).isSteady(),
                threshold);
    }

    /**
     * The ratio of the medians, between the least and the greatest ratio of any two iterations. An interval for the
     * means would take the iterations of one JVM for independent.
     */
    static Change unpaired(String name, Sample before, Sample after, double threshold) {
        return new Change(
                name,
                before.median(),
                after.median(),
                after.median() / before.median(),
                fastest(after) / slowest(before),
                slowest(after) / fastest(before),
                Math.min(before.size(), after.size()),
                before.isSteady() && after.isSteady(),
                threshold);
    }

    private static double fastest(Sample times) {
        return times.sorted()[times.size() / TRIMMED_ONE_IN];
    }

    private static double slowest(Sample times) {
        return times.sorted()[times.size() - 1 - times.size() / TRIMMED_ONE_IN];
    }

    boolean hasInterval() {
        return steady && samples >= MIN_SAMPLES;
    }

    String verdict() {
        if (samples < MIN_SAMPLES) return "too few";
        if (!steady) return Sample.UNSTEADY;
        if (low > threshold) return SLOWER;
        if (high < 1 / threshold) return FASTER;
        return isWithin(ratio, threshold) ? NOISE : "unsure";
    }

    boolean isDecided() {
        return List.of(SLOWER, FASTER, NOISE).contains(verdict());
    }

    /** Whether to take no more pairs: the change is sure, or it is small and surely under twice the threshold. */
    public boolean isFinal() {
        return switch (verdict()) {
            case SLOWER, FASTER -> true;
            case NOISE ->
                samples >= MAX_PAIRS || (isWithin(low, threshold * threshold) && isWithin(high, threshold * threshold));
            default -> samples >= MAX_PAIRS;
        };
    }

    private static boolean isWithin(double ratio, double limit) {
        return ratio <= limit && ratio >= 1 / limit;
    }
}
