package dev.carom.bench.peers;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** The table of a race: each engine's speed, and beside it the quality of its result. */
final class Standings {
    /** With its ns per ball-step in each round. */
    record Entry(Contender contender, List<Double> nanos, Quality quality) {
        double median() {
            return Standings.median(nanos.stream().mapToDouble(Double::doubleValue));
        }

        /** The median over the rounds of its time against another's in the same round. */
        double against(Entry other) {
            return Standings.median(
                    IntStream.range(0, nanos.size()).mapToDouble(i -> nanos.get(i) / other.nanos.get(i)));
        }
    }

    private Standings() {}

    /** The first entry is the one that the others are measured against. */
    static String table(Heat heat, List<Entry> entries, List<String> notes) {
        long from = heat.start().steps() + heat.steps();
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "\n%s, %,d balls, steps %,d to %,d\n%-7s %7s %13s %13s %16s %16s %13s %5s\n",
                heat.name(),
                heat.start().count(),
                from + 1,
                from + heat.steps(),
                "engine",
                "threads",
                "ns/ball-step",
                "times as long",
                heat.isElastic() ? "energy kept" : "RMS speed",
                "deepest overlap",
                "mean overlap",
                "lost"));
        entries.stream()
                .sorted(Comparator.comparingDouble(Entry::median))
                .forEach(entry -> text.append(row(entry, entries.get(0), heat.isElastic())));
        notes.forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private static String row(Entry entry, Entry yardstick, boolean elastic) {
        Quality quality = entry.quality();
        return String.format(
                Locale.ROOT,
                "%-7s %7d %13.1f %13.2f " + (elastic ? "%16.12f" : "%16.4f") + " %16.4f %13.4f %5d\n",
                entry.contender().name(),
                entry.contender().threads(),
                entry.median(),
                entry.against(yardstick),
                elastic ? quality.energyKept() : quality.rmsSpeed(),
                quality.deepestOverlap(),
                quality.meanOverlap(),
                quality.lost());
    }

    private static double median(DoubleStream values) {
        return new ListStatistics(values.toArray()).getPercentile(50);
    }
}
