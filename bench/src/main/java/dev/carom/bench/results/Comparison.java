package dev.carom.bench.results;

import dev.carom.cli.io.Json;
import dev.carom.cli.io.TextTable;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Two builds or two saved runs side by side, for people and for CI. */
public record Comparison(String before, String after, List<Change> changes, List<String> notes) {
    public static Comparison of(Results before, Results after, double threshold) {
        Map<String, Score> old = timed(before);
        Map<String, Score> recent = timed(after);
        List<Change> changes = new ArrayList<>();
        recent.forEach((name, score) -> {
            Score earlier = old.get(name);
            if (earlier != null) changes.add(Change.unpaired(name, earlier.times(), score.times(), threshold));
        });
        int shared = changes.size();
        if (shared == 0) throw new IllegalArgumentException("the two results have no timed benchmark in common");
        List<String> notes = new ArrayList<>();
        if (!before.provenance().machine().equals(after.provenance().machine())) {
            notes.add("The machines differ, so a change says little about the code.");
        }
        if (shared < Math.max(old.size(), recent.size())) {
            notes.add("Not compared: " + (old.size() - shared) + " that ran only before, and "
                    + (recent.size() - shared) + " only after.");
        }
        return new Comparison(before.provenance().toString(), after.provenance().toString(), changes, notes);
    }

    private static Map<String, Score> timed(Results results) {
        Map<String, Score> byName = new LinkedHashMap<>();
        results.scores().stream().filter(Score::isTimed).forEach(score -> byName.put(score.name(), score));
        return byName;
    }

    /** How many rows are surely slower by more than the threshold. */
    public long slower() {
        return changes.stream()
                .filter(change -> change.verdict().equals(Change.SLOWER))
                .count();
    }

    private long undecided() {
        return changes.stream().filter(change -> !change.isDecided()).count();
    }

    public String text() {
        TextTable table =
                new TextTable("rrrrll").row("before", "after", "ratio", "interval", "verdict", "ns per ball-step");
        for (Change change : changes) {
            table.row(
                    NumberText.rounded(change.before(), 3),
                    NumberText.rounded(change.after(), 3),
                    change.hasInterval() ? String.format(Locale.ROOT, "%.3f", change.ratio()) : "-",
                    change.hasInterval()
                            ? String.format(Locale.ROOT, "%.3f to %.3f", change.low(), change.high())
                            : "-",
                    change.verdict(),
                    change.name());
        }
        StringBuilder text = new StringBuilder("before: " + before + "\nafter:  " + after + "\n");
        notes.forEach(note -> text.append(note).append('\n'));
        return text + "\n" + table + "\nSurely slower: " + slower() + " of " + changes.size() + "; undecided: "
                + undecided() + "\n";
    }

    public String json() throws IOException {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("before", before);
        report.put("after", after);
        report.put("notes", notes);
        report.put("results", changes.stream().map(Comparison::entry).toList());
        report.put("slower", slower());
        report.put("undecided", undecided());
        return Json.pretty(report);
    }

    private static Map<String, Object> entry(Change change) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", change.name());
        entry.put("before_ns", change.before());
        entry.put("after_ns", change.after());
        entry.put("ratio", change.hasInterval() ? change.ratio() : Double.NaN);
        entry.put("low", change.hasInterval() ? change.low() : Double.NaN);
        entry.put("high", change.hasInterval() ? change.high() : Double.NaN);
        entry.put("samples", change.samples());
        entry.put("verdict", change.verdict());
        return entry;
    }
}
