package dev.carom.cli.compare;

import static dev.carom.internal.util.NumberText.count;
import static dev.carom.internal.util.NumberText.rounded;

import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.io.TextTable;
import dev.carom.cli.timing.Sample;
import java.util.Collection;
import java.util.List;

/** The ranked tables, for people. */
final class TextReport {
    private static final String LEGEND = """
            ns: wall time for each ball and step, the median of the rounds. spread: between their quartiles.
            build, search: ns to build the index and to find pairs, summed over threads; impacts take the rest.
            tested: pairs looked at for each pair found. bytes: live heap of the whole world, for each ball.
            *: with the engine's dynamic grid, which speeds the search after an impact and which no other is given.
            """;

    private TextReport() {}

    static String of(Collection<Ranking> sizes) {
        StringBuilder text = new StringBuilder(LEGEND);
        for (Ranking ranking : sizes) {
            for (TilingMode mode : TilingMode.values()) {
                text.append('\n').append(heading(ranking, mode)).append(table(ranking, mode));
            }
            text.append('\n').append(hashSummary(ranking)).append('\n');
        }
        return text.toString();
    }

    private static String heading(Ranking ranking, TilingMode mode) {
        TrialResult first = ranking.ranked(mode).get(0);
        TrialMetrics metrics = first.metrics();
        String threads = mode == TilingMode.TILED && metrics != null ? ", " + count(metrics.threads(), "thread") : "";
        return count(ranking.balls(), "ball") + ", "
                + count(first.trial().plan().steps(), "step") + ", " + mode.caption + threads + "\n";
    }

    private static TextTable table(Ranking ranking, TilingMode mode) {
        TextTable table = new TextTable("rlrrrrrrrl")
                .row("", "broadphase", "ns", "spread", "x best", "build", "search", "tested", "bytes", "hash");
        List<TrialResult> ranked = ranking.ranked(mode);
        double best = Double.NaN;
        int rank = 0;
        for (TrialResult result : ranked) {
            String name = result.broadphase();
            TrialMetrics metrics = result.metrics();
            if (metrics == null) {
                String why = result.failed() != null ? "FAILED: " + result.failed() : "skipped: " + result.skipped();
                table.row("-", name, why);
                continue;
            }
            if (metrics.steady() && rank == 0) best = metrics.nsPerBallStep();
            table.row(
                    metrics.steady() ? count(++rank) : "-",
                    (name.equals(metrics.inUse()) ? name : name + " (" + metrics.inUse() + ")")
                            + (metrics.hasDynamicGrid() ? " *" : ""),
                    rounded(metrics.nsPerBallStep(), 3),
                    Math.round(100 * metrics.spread()) + "%",
                    metrics.steady() ? rounded(metrics.nsPerBallStep() / best, 3) : Sample.UNSTEADY,
                    rounded(metrics.buildNsPerBallStep(), 3),
                    rounded(metrics.searchNsPerBallStep(), 3),
                    rounded(metrics.testedPerFound(), 3),
                    rounded(metrics.bytesPerBall(), 3),
                    metrics.hash() + (result.agrees() ? "" : " DIFFERS"));
        }
        return table;
    }

    private static String hashSummary(Ranking ranking) {
        List<TrialMetrics> measured = ranking.measured();
        if (measured.isEmpty()) return "Nothing was measured.";
        if (!ranking.results().stream().allMatch(TrialResult::agrees)) return "Hashes differ.";
        long collisions = measured.get(0).collisions();
        return collisions == 0
                ? "All hashes agree, but no two balls met; more --steps would make that a real check."
                : "All hashes agree, after " + count(collisions, "collision") + ".";
    }
}
