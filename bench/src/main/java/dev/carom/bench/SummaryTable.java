package dev.carom.bench;

import dev.carom.bench.results.Score;
import dev.carom.cli.timing.Sample;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The scores in ns per ball-step, and the ratios between those that differ in one thing only. */
final class SummaryTable {
    private final List<Score> scores;
    private final StringBuilder text = new StringBuilder();

    private SummaryTable(List<Score> scores) {
        this.scores = scores;
    }

    static String of(List<Score> scores) {
        SummaryTable table = new SummaryTable(scores);
        table.times();
        table.heap();
        table.ratios();
        return table.text.toString();
    }

    private Stream<Score> timed() {
        return scores.stream().filter(Score::isTimed);
    }

    private Stream<Score> timed(Class<?> benchmark) {
        return timed().filter(score -> score.benchmark().equals(benchmark.getSimpleName()));
    }

    private void times() {
        section(
                format("%12s %7s %12s", "ns/ball-step", "spread", "B/ball-step"),
                timed().map(score -> format(
                                "%12s %7s %12s  %s%s",
                                score.nanosText(),
                                Double.isNaN(score.times().spread())
                                        ? "-"
                                        : format("%.0f%%", 100 * score.times().spread()),
                                Double.isNaN(score.allocatedBytes()) ? "-" : format("%.3f", score.allocatedBytes()),
                                score.name(),
                                note(score) + (score.times().isSteady() ? "" : "  " + Sample.UNSTEADY)))
                        .toList());
    }

    private static String note(Score score) {
        if (!Double.isNaN(score.forceError())) return format("  force error %.1e", score.forceError());
        if (!Double.isNaN(score.serialShare())) return format("  %.1f%% serial", 100 * score.serialShare());
        return Double.isNaN(score.nanosPerCollision())
                ? ""
                : format("  %.0f ns a collision", score.nanosPerCollision());
    }

    private void heap() {
        section(
                "Live heap, in bytes a ball",
                scores.stream()
                        .filter(score -> Double.isFinite(score.liveBytesPerBall()))
                        .map(score -> format("%12.1f  %s", score.liveBytesPerBall(), score.describe("")))
                        .toList());
    }

    private void ratios() {
        section("Times as fast as JBox2D", againstPeer(GasStep.class, JBox2dStep.class));
        threadRatios(GasStep.class, "Speed");
        section("Speed with vectors on against off", ratios(GasStep.class, "simd", "off", "on"));
        sizeRatios(GasStep.class, "Cost of a ball-step", 100_000);
        sizeRatios(GasStep.class, "Cost of a ball-step", 1_000_000);
        section("Settled pile: times as fast as JBox2D", againstPeer(PileStep.class, JBox2dPileStep.class));
        threadRatios(PileStep.class, "Settled pile: speed");
        sizeRatios(PileStep.class, "Settled pile: cost of a ball-step", 10_000);
        threadRatios(PileLanding.class, "Landing pile: speed");
        sizeRatios(PileLanding.class, "Landing pile: cost of a ball-step", 10_000);
        sizeRatios(AttractionSum.class, "Attraction: cost of a ball", 100_000);
    }

    private void sizeRatios(Class<?> benchmark, String title, int balls) {
        section(
                format("%s at %,d balls against %,d", title, 10 * balls, balls),
                ratios(benchmark, "balls", "" + 10 * balls, "" + balls));
    }

    private List<String> againstPeer(Class<?> benchmark, Class<?> peerBenchmark) {
        return timed(peerBenchmark)
                .flatMap(peer -> timed(benchmark)
                        .filter(carom -> carom.parameters()
                                .entrySet()
                                .containsAll(peer.parameters().entrySet()))
                        .map(carom -> ratio(peer, carom, "")))
                .toList();
    }

    private void threadRatios(Class<?> benchmark, String title) {
        timed(benchmark)
                .map(score -> score.parameters().get("threads"))
                .filter(Objects::nonNull)
                .filter(threads -> !threads.equals("1"))
                .distinct()
                .forEach(threads -> section(
                        title + " of " + threads + " threads against 1", ratios(benchmark, "threads", "1", threads)));
    }

    /** The time with one value of a parameter over the time with another, wherever all else is equal. */
    private List<String> ratios(Class<?> benchmark, String key, String numerator, String denominator) {
        return timed(benchmark)
                .filter(top -> top.has(key, numerator))
                .flatMap(top -> timed(benchmark)
                        .filter(bottom -> bottom.has(key, denominator)
                                && bottom.describe(key).equals(top.describe(key)))
                        .map(bottom -> ratio(top, bottom, key)))
                .toList();
    }

    private static String ratio(Score top, Score bottom, String omittedKey) {
        boolean steady = top.times().isSteady() && bottom.times().isSteady();
        return format(
                "%12s  %s",
                steady ? format("%.2f", top.nanos() / bottom.nanos()) : Sample.UNSTEADY, bottom.describe(omittedKey));
    }

    private void section(String heading, List<String> lines) {
        if (lines.isEmpty()) return;
        text.append('\n').append(heading).append('\n');
        lines.forEach(line -> text.append(line).append('\n'));
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not among the dependencies.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
