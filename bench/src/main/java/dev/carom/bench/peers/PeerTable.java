package dev.carom.bench.peers;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** Each engine's speed, and beside it the accuracy of its result. */
final class PeerTable {
    /** One engine's result in one round; the time is the median of its runs, for each ball-step. */
    record Turn(double nanos, Accuracy accuracy) {}

    record Row(EngineRunner engine, List<Turn> turns) {
        double nanos() {
            return median(turns.stream().mapToDouble(Turn::nanos));
        }

        /** The median over the rounds of its time against another's in the same round. */
        double ratioTo(Row other) {
            return median(
                    IntStream.range(0, turns.size()).mapToDouble(i -> turns.get(i).nanos / other.turns.get(i).nanos));
        }
    }

    private PeerTable() {}

    /** The first row is the one that the others are measured against. */
    static String of(Workload workload, List<Row> rows, List<String> notes) {
        long from = workload.start().steps() + workload.steps();
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "\n%s, %,d balls, steps %,d to %,d\n%-7s %7s %13s %13s %16s %16s %13s %5s\n",
                workload.name(),
                workload.start().count(),
                from + 1,
                from + workload.steps(),
                "engine",
                "threads",
                "ns/ball-step",
                "times as long",
                workload.isElastic() ? "energy kept" : "RMS speed",
                "deepest overlap",
                "mean overlap",
                "lost"));
        rows.stream()
                .sorted(Comparator.comparingDouble(Row::nanos))
                .forEach(row -> text.append(format(row, rows.get(0), workload.isElastic())));
        notes.forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private static String format(Row row, Row baseline, boolean elastic) {
        Accuracy accuracy = row.turns().get(0).accuracy();
        return String.format(
                Locale.ROOT,
                "%-7s %7d %13.1f %13.2f " + (elastic ? "%16.12f" : "%16.4f") + " %16.4f %13.4f %5d\n",
                row.engine().name(),
                row.engine().threads(),
                row.nanos(),
                row.ratioTo(baseline),
                elastic ? accuracy.energyKept() : accuracy.rmsSpeed(),
                accuracy.deepestOverlap(),
                accuracy.meanOverlap(),
                accuracy.lost());
    }

    private static double median(DoubleStream values) {
        return new ListStatistics(values.toArray()).getPercentile(50);
    }
}
