package dev.carom.cli.compare;

import static dev.carom.cli.io.Text.count;
import static dev.carom.cli.io.Text.rounded;

import dev.carom.cli.io.Table;
import java.util.List;

/** The ranked tables, for people. */
final class TextReport {
    private static final String LEGEND = """
            ns: wall time for each ball and step, the median of the rounds. spread: between their quartiles.
            build, search: ns to build the index and to find pairs, summed over threads; impacts take the rest.
            tested: pairs looked at for each pair found. bytes: live heap of the whole world, for each ball.
            """;

    private TextReport() {}

    static String of(List<Standings> sizes) {
        StringBuilder text = new StringBuilder();
        for (Standings standings : sizes) {
            for (Mode mode : Mode.values()) {
                text.append(heading(standings, mode))
                        .append(table(standings, mode))
                        .append('\n');
            }
            text.append(verdict(standings)).append("\n\n");
        }
        return text.append(LEGEND).toString();
    }

    private static String heading(Standings standings, Mode mode) {
        Result first = standings.ranked(mode).get(0);
        Figures figures = first.in(mode).figures();
        String threads = mode == Mode.TILED && figures != null ? ", " + count(figures.threads(), "thread") : "";
        return count(standings.balls(), "ball") + ", "
                + count(first.trial().schedule().steps(), "step") + ", " + mode.caption() + threads + "\n";
    }

    private static Table table(Standings standings, Mode mode) {
        Table table = new Table("rlrrrrrrrl")
                .row("", "broadphase", "ns", "spread", "x best", "build", "search", "tested", "bytes", "hash");
        List<Result> ranked = standings.ranked(mode);
        double best = ranked.get(0).in(mode).cost();
        int rank = 0;
        for (Result result : ranked) {
            String name = result.trial().broadphase();
            Outcome outcome = result.in(mode);
            Figures figures = outcome.figures();
            if (figures == null) {
                String why = outcome.failed() != null ? "FAILED: " + outcome.failed() : "skipped: " + outcome.skipped();
                table.row("-", name, why);
                continue;
            }
            table.row(
                    count(++rank),
                    name.equals(figures.inUse()) ? name : name + " (" + figures.inUse() + ")",
                    rounded(figures.nsPerBallStep(), 3),
                    Math.round(100 * figures.spread()) + "%",
                    rounded(figures.nsPerBallStep() / best, 3),
                    rounded(figures.buildNsPerBallStep(), 3),
                    rounded(figures.searchNsPerBallStep(), 3),
                    rounded(figures.testedPerFound(), 3),
                    rounded(figures.bytesPerBall(), 3),
                    figures.hash() + (standings.agrees(figures) ? "" : " DIFFERS"));
        }
        return table;
    }

    private static String verdict(Standings standings) {
        List<Figures> measured = standings.measured();
        if (measured.isEmpty()) return "Nothing was measured.";
        if (!measured.stream().allMatch(standings::agrees)) return "Hashes differ.";
        long collisions = measured.get(0).collisions();
        return collisions == 0
                ? "All hashes agree, but no two balls met; more --steps would make that a real check."
                : "All hashes agree, after " + count(collisions, "collision") + ".";
    }
}
