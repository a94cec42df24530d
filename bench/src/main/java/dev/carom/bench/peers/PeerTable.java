package dev.carom.bench.peers;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** The table of a race: each engine's speed, and beside it the quality of its result. */
final class PeerTable {
    /** With its ns per ball-step in each round. */
    record Row(EngineRunner engine, List<Double> nanos, Accuracy accuracy) {
        double median() {
            return PeerTable.median(nanos.stream().mapToDouble(Double::doubleValue));
        }

        /** The median over the rounds of its time against another's in the same round. */
        double ratioTo(Row other) {
            return PeerTable.median(
                    IntStream.range(0, nanos.size()).mapToDouble(i -> nanos.get(i) / other.nanos.get(i)));
        }
    }

    private PeerTable() {}

    /** The first entry is the one that the others are measured against. */
    static String table(Workload workload, List<Row> entries, List<String> notes) {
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
        entries.stream()
                .sorted(Comparator.comparingDouble(Row::median))
                .forEach(entry -> text.append(row(entry, entries.get(0), workload.isElastic())));
        notes.forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private static String row(Row entry, Row baseline, boolean elastic) {
        Accuracy accuracy = entry.accuracy();
        return String.format(
                Locale.ROOT,
                "%-7s %7d %13.1f %13.2f " + (elastic ? "%16.12f" : "%16.4f") + " %16.4f %13.4f %5d\n",
                entry.engine().name(),
                entry.engine().threads(),
                entry.median(),
                entry.ratioTo(baseline),
                elastic ? accuracy.energyKept() : accuracy.rmsSpeed(),
                accuracy.deepestOverlap(),
                accuracy.meanOverlap(),
                accuracy.lost());
    }

    private static double median(DoubleStream values) {
        return new ListStatistics(values.toArray()).getPercentile(50);
    }
}
