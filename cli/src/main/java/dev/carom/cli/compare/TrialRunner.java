package dev.carom.cli.compare;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.cli.io.ProgressLine;
import dev.carom.cli.timing.ChildJvm;
import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        List<String> flags = new ArrayList<>(ChildJvm.inheritedFlags());
        // The serial collector would otherwise leave garbage in place, where it would count as live heap.
        flags.add("-XX:MarkSweepAlwaysCompactCount=1");
        try (ChildJvm child = new ChildJvm(flags, System.getProperty("java.class.path"), TrialMain.class, List.of())) {
            TrialResult tiled = measure(trial, child, err);
            skip = whySkip(alone, earlier);
            if (tiled.metrics() == null) skip = tiled.failed() != null ? FAILED_IN_TILES : "too slow in tiles";
            return List.of(tiled, skip != null ? alone.skip(skip) : measure(alone, child, err));
        }
    }

    /** After a result with no figures, the child may be stuck in a step. */
    private static TrialResult measure(Trial trial, ChildJvm child, PrintWriter err) throws IOException {
        Optional<String> answer = child.ask(JSON.std.asString(trial), err::println);
        return answer.isPresent() ? JSON.std.beanFrom(TrialResult.class, answer.get()) : trial.fail(child.earlyEnd());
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
