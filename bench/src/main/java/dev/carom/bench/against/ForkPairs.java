package dev.carom.bench.against;

import dev.carom.bench.results.Change;
import dev.carom.bench.results.Score;
import dev.carom.cli.io.Failure;
import dev.carom.cli.timing.Harness;
import dev.carom.cli.timing.Sample;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Compares two builds in pairs of forks. Both forks of a pair stay warm and alternate short iterations, which cancels
 * the machine's drift. No two JVMs compile alike, so a pair counts as one observation, and pairs are added until the
 * verdict is sure.
 */
public record ForkPairs(Build before, Build after, Options given, double threshold, PrintStream progress) {
    private static final TimeValue WARM_UP = TimeValue.seconds(1);
    private static final double WARM_UP_LIMIT_SECONDS = 30;
    private static final double MEASURING_SECONDS = 5;

    /** The fewest whose median ignores one outlier. */
    private static final int MIN_ROUNDS = 3;

    /** No pair is begun that would end later than this, at the pace so far. That keeps a row within three minutes. */
    private static final double ROW_SECONDS = 155;

    /** A change for each case of those benchmarks that are timed. */
    public List<Change> compare(Collection<BenchmarkListEntry> benchmarks) throws IOException {
        List<BenchmarkCase> rows = benchmarks.stream()
                .filter(benchmark -> benchmark.getMode() == Mode.AverageTime)
                .flatMap(benchmark -> BenchmarkCase.allOf(benchmark, given).stream())
                .toList();
        if (rows.isEmpty()) throw Failure.badInput("no timed benchmark matches; \"carom bench -l\" lists them");
        for (BenchmarkCase row : rows) row.in(before);
        List<Change> changes = new ArrayList<>();
        for (BenchmarkCase row : rows) {
            progress.println((changes.size() + 1) + "/" + rows.size() + " " + row.name());
            changes.add(compare(row));
        }
        return changes;
    }

    private Change compare(BenchmarkCase row) throws IOException {
        List<Change.Pair> pairs = new ArrayList<>();
        long start = System.nanoTime();
        while (true) {
            Change change;
            // Which is started and run first alternates from pair to pair.
            boolean swapped = pairs.size() % 2 == 1;
            try (Fork first = new Fork(swapped ? after : before, row, given);
                    Fork second = new Fork(swapped ? before : after, row, given)) {
                pairs.add(time(first, second, swapped));
                boolean plain = (first.lacksVectors() || second.lacksVectors())
                        && "on".equals(row.parameters().get("simd"));
                change = Change.paired((plain ? row.with("simd", Score.UNAVAILABLE) : row).name(), pairs, threshold);
            }
            double seconds = Harness.secondsSince(start);
            progress.printf(
                    Locale.ROOT,
                    "  pair %d, at %.0f s: %.3f%n",
                    pairs.size(),
                    seconds,
                    pairs.get(pairs.size() - 1).ratio());
            boolean late = seconds + seconds / pairs.size() > ROW_SECONDS && pairs.size() >= Change.MIN_SAMPLES;
            if (given.getForkCount().hasValue()
                    ? pairs.size() >= given.getForkCount().get()
                    : late || change.isFinal()) {
                return change;
            }
        }
    }

    private Change.Pair time(Fork first, Fork second, boolean swapped) throws IOException {
        List<Fork> forks = List.of(first, second);
        double warmUp = given.getWarmupIterations().orElse(1)
                * given.getWarmupTime().orElse(WARM_UP).convertTo(TimeUnit.MILLISECONDS)
                / 1e3;
        boolean warm = Harness.warmUp(
                forks, List.of(first.handle(), second.handle()), warmUp, 2 * warmUp + WARM_UP_LIMIT_SECONDS);
        List<Sample> times = given.getMeasurementIterations().hasValue()
                ? Harness.takeTurns(forks, given.getMeasurementIterations().get(), 0)
                : Harness.takeTurns(forks, MIN_ROUNDS, MEASURING_SECONDS);
        return Change.Pair.of(times.get(swapped ? 1 : 0), times.get(swapped ? 0 : 1), warm);
    }
}
