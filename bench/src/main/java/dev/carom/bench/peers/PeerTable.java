package dev.carom.bench.peers;

import dev.carom.cli.timing.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Each engine's speed, and beside it the accuracy of its result. */
final class PeerTable {
    /** The times are for each ball-step, one for each round. */
    record Row(EngineRunner engine, Sample nanos, Accuracy accuracy) {
        /** The median over the rounds of its time against another's in the same round. */
        String ratioTo(Row other) {
            Sample ratios = nanos.over(other.nanos);
            return ratios.isSteady() ? String.format(Locale.ROOT, "%.2f", ratios.median()) : Sample.UNSTEADY;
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
                workload.attracts() ? "force error" : workload.isElastic() ? "energy kept" : "RMS speed",
                "deepest overlap",
                "mean overlap",
                "lost"));
        rows.stream()
                .sorted(Comparator.comparingDouble(row -> row.nanos().median()))
                .forEach(row -> text.append(format(row, rows.get(0), workload)));
        notes.forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private static String format(Row row, Row baseline, Workload workload) {
        Accuracy accuracy = row.accuracy();
        boolean elastic = !workload.attracts() && workload.isElastic();
        return String.format(
                Locale.ROOT,
                "%-7s %7d %13.1f %13s " + (elastic ? "%16.12f" : "%16.4f") + " %16.4f %13.4f %5d\n",
                row.engine().name(),
                row.engine().threads(),
                row.nanos().median(),
                row.ratioTo(baseline),
                workload.attracts() ? accuracy.forceError() : elastic ? accuracy.energyKept() : accuracy.rmsSpeed(),
                accuracy.deepestOverlap(),
                accuracy.meanOverlap(),
                accuracy.lost());
    }
}
