package dev.carom.cli.compare;

import dev.carom.cli.io.ProgressLine;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs trials, given smallest world first, and leaves out those that a smaller one shows to be too slow. */
final class TrialRunner {
    /** In a smaller world, the fixed cost of a step would pass for a cost of each ball. */
    private static final int MIN_BALLS_TO_PREDICT = 1000;

    private static final String FAILED_IN_TILES = "it failed in tiles";

    private TrialRunner() {}

    /** Runs each trial in tiles, and then alone. */
    static List<TrialResult> run(List<Trial> trials, PrintWriter err) throws IOException {
        List<TrialResult> results = new ArrayList<>();
        try (ProgressLine progress = new ProgressLine("trials", trials.size())) {
            for (Trial trial : trials) {
                String task = trial.config().broadphase() + ", " + NumberText.count(trial.balls(), "ball");
                if (!progress.rename(task)) err.println(task);
                results.addAll(run(trial, results, err));
                progress.advance();
            }
        }
        return results;
    }

    private static List<TrialResult> run(Trial trial, List<TrialResult> earlier, PrintWriter err) throws IOException {
        Trial alone = trial.alone();
        String skip = whySkip(trial, earlier);
        if (skip != null) return List.of(trial.skip(skip), alone.skip(skip));
        try (TrialProcess child = new TrialProcess()) {
            TrialResult tiled = child.measure(trial, err);
            skip = whySkip(alone, earlier);
            if (tiled.metrics() == null) skip = tiled.failed() != null ? FAILED_IN_TILES : "too slow in tiles";
            return List.of(tiled, skip != null ? alone.skip(skip) : child.measure(alone, err));
        }
    }

    /** Null unless the trial would outlast its budget even at the pace of the last smaller world. */
    private static @Nullable String whySkip(Trial trial, List<TrialResult> earlier) {
        TrialResult smaller = earlier.stream()
                .filter(result -> result.isOf(trial.config().broadphase(), trial.mode()))
                .reduce((first, second) -> second)
                .orElse(null);
        if (smaller == null || FAILED_IN_TILES.equals(smaller.skipped())) return null;
        String size = NumberText.count(smaller.trial().balls(), "ball");
        if (smaller.skipped() != null) return "too slow already at " + size;
        if (smaller.metrics() == null || smaller.trial().balls() < MIN_BALLS_TO_PREDICT) return null;
        double seconds = smaller.cost() * trial.balls() * trial.plan().totalSteps() / 1e9;
        if (seconds <= trial.budget()) return null;
        return "at its pace with " + size + ", a round would take " + NumberText.rounded(seconds, 2) + " s, over "
                + NumberText.rounded(trial.budget(), 3) + " s (--budget)";
    }
}
