package dev.carom.bench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.cli.timing.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The statistics of paired forks, on a simulated machine that is far from quiet. */
class ChangeTest {
    private static final int COMPARISONS = 1000;

    private final Random random = new Random(1);

    /**
     * The two JVMs differ by 3%, and an iteration by 5%. The machine's speed wanders, and another process doubles one
     * iteration in ten.
     */
    private Change.Pair pair(double slowdown) {
        double jvms = Math.exp(0.03 * random.nextGaussian());
        double machine = 100;
        DoubleStream.Builder before = DoubleStream.builder();
        DoubleStream.Builder after = DoubleStream.builder();
        for (int round = 0; round < 40; round++) {
            machine *= Math.exp(0.1 * random.nextGaussian());
            before.add(machine * noise());
            after.add(machine * noise() * jvms * slowdown);
        }
        return Change.Pair.of(Sample.of(before.build()), Sample.of(after.build()), true);
    }

    private double noise() {
        return Math.exp(0.05 * random.nextGaussian()) * (random.nextInt(10) == 0 ? 2 : 1);
    }

    private Change compare(double slowdown, double threshold) {
        List<Change.Pair> pairs = new ArrayList<>();
        while (true) {
            pairs.add(pair(slowdown));
            Change change = Change.paired("row", pairs, threshold);
            if (change.isFinal()) return change;
        }
    }

    private double share(double slowdown, double threshold, Predicate<String> verdict) {
        return Stream.generate(() -> compare(slowdown, threshold).verdict())
                        .limit(COMPARISONS)
                        .filter(verdict)
                        .count()
                / (double) COMPARISONS;
    }

    @Test
    void identicalCodeIsNotFlagged() {
        assertEquals(0, share(1, 1.05, verdict -> verdict.matches("SLOWER|FASTER")), 0.002);
    }

    @Test
    void aChangeOfFifteenPercentIsCaught() {
        assertEquals(1, share(1.15, 1.05, "SLOWER"::equals), 0.02);
        assertEquals(1, share(1 / 1.15, 1.05, "FASTER"::equals), 0.02);
    }

    @Test
    void stoppingEarlyKeepsTheLevel() {
        double wrong = share(1, 1, verdict -> verdict.matches("SLOWER|FASTER"));
        assertTrue(wrong <= 0.05, "the interval missed the true ratio in " + wrong);
    }

    private static Change of(boolean warm, double... ratios) {
        return Change.paired(
                "row",
                DoubleStream.of(ratios)
                        .mapToObj(ratio -> new Change.Pair(1, ratio, ratio, warm))
                        .toList(),
                1.05);
    }

    /** The logarithms have a mean of 0.2 and a standard error of 0.1 / √3, and t(0.995, 3) is 5.841. */
    @Test
    void theIntervalIsStudents() {
        Change change =
                of(true, DoubleStream.of(0.1, 0.1, 0.3, 0.3).map(Math::exp).toArray());
        assertEquals(0.2 - 0.5841 / Math.sqrt(3), Math.log(change.low()), 1e-4);
        assertEquals(0.2 + 0.5841 / Math.sqrt(3), Math.log(change.high()), 1e-4);
    }

    @Test
    void badDataGetsNoVerdict() {
        assertEquals("too few", of(true, 2, 2, 2).verdict());
        assertEquals("unsteady", of(false, 2, 2, 2, 2).verdict());
        assertEquals("unsteady", of(true, 5, 8, 5, 8, 5, 8).verdict());
    }
}
