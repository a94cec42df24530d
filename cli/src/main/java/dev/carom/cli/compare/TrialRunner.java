package dev.carom.cli.compare;

import dev.carom.cli.io.ProgressLine;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs trials, given smallest world first, and leaves out those that a smaller one shows to be too slow. */
final class TrialRunner {
    /** In a smaller world, the fixed cost of a step would pass for a cost of each ball. */
    private static final int MIN_BALLS_TO_PREDICT = 1000;

    private final PrintWriter err;
    private final List<TrialResult> results = new ArrayList<>();

    private TrialRunner(PrintWriter err) {
        this.err = err;
    }

    static List<TrialResult> run(List<Trial> trials, PrintWriter err) throws IOException {
        TrialRunner runner = new TrialRunner(err);
        try (ProgressLine progress = new ProgressLine("trials", trials.size())) {
            for (Trial trial : trials) {
                String task = trial.config().broadphase() + ", " + NumberText.count(trial.balls(), "ball");
                if (!progress.rename(task)) err.println(task);
                runner.results.add(runner.run(trial));
                progress.advance();
            }
        }
        return runner.results;
    }

    private TrialResult run(Trial trial) throws IOException {
        Optional<TrialOutcome> skip = predictSkip(trial, TilingMode.TILED);
        if (skip.isPresent()) return new TrialResult(trial, skip.get(), skip.get());
        Optional<TrialOutcome> skipAlone = predictSkip(trial, TilingMode.ALONE);
        List<TrialOutcome> outcomes = TrialProcess.run(skipAlone.isPresent() ? trial.withoutAlone() : trial, err);
        TrialOutcome tiled = outcomes.get(0);
        TrialOutcome alone = outcomes.size() > 1
                ? outcomes.get(1)
                : skipAlone.orElse(
                        TrialOutcome.skip(tiled.failed() != null ? "it failed in tiles" : "too slow in tiles"));
        return new TrialResult(trial, tiled, alone);
    }

    /** A skip, if the trial would outlast its budget even at the pace of the last smaller world. */
    private Optional<TrialOutcome> predictSkip(Trial trial, TilingMode mode) {
        Optional<TrialResult> smaller = results.stream()
                .filter(result -> result.broadphase().equals(trial.config().broadphase()))
                .reduce((earlier, later) -> later);
        if (smaller.isEmpty()) return Optional.empty();
        TrialOutcome outcome = smaller.get().in(mode);
        String size = NumberText.count(smaller.get().balls(), "ball");
        if (outcome.skipped() != null && smaller.get().tiled().failed() == null) {
            return Optional.of(TrialOutcome.skip("too slow already at " + size));
        }
        if (outcome.metrics() == null || smaller.get().balls() < MIN_BALLS_TO_PREDICT) return Optional.empty();
        double seconds = outcome.cost() * trial.balls() * trial.plan().totalSteps() / 1e9;
        if (seconds <= trial.budget()) return Optional.empty();
        return Optional.of(
                TrialOutcome.skip("at its pace with " + size + ", a round would take " + NumberText.rounded(seconds, 2)
                        + " s, over " + NumberText.rounded(trial.budget(), 3) + " s (--budget)"));
    }
}
