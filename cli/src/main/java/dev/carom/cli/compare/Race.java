package dev.carom.cli.compare;

import dev.carom.cli.io.Progress;
import dev.carom.cli.io.Text;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs trials, given smallest world first, and leaves out those that a smaller one shows to be hopeless. */
final class Race {
    /** In a smaller world, the fixed cost of a step would pass for a cost of each ball. */
    private static final int MIN_BALLS_TO_FORESEE = 1000;

    private final PrintWriter err;
    private final List<Result> results = new ArrayList<>();

    private Race(PrintWriter err) {
        this.err = err;
    }

    static List<Result> run(List<Trial> trials, PrintWriter err) {
        Race race = new Race(err);
        try (Progress progress = new Progress(err, "compare", trials.size())) {
            for (Trial trial : trials) {
                progress.announce(trial.broadphase() + ", " + Text.count(trial.balls(), "ball"));
                race.results.add(race.run(trial));
                progress.advance();
            }
        }
        return race.results;
    }

    private Result run(Trial trial) {
        Optional<Outcome> hopeless = foresee(trial, Mode.TILED);
        if (hopeless.isPresent()) return new Result(trial, hopeless.get(), hopeless.get());
        Optional<Outcome> hopelessAlone = foresee(trial, Mode.ALONE);
        List<Outcome> outcomes = TrialProcess.run(hopelessAlone.isPresent() ? trial.withoutAlone() : trial, err);
        Outcome tiled = outcomes.get(0);
        Outcome alone = outcomes.size() > 1
                ? outcomes.get(1)
                : hopelessAlone.orElse(
                        Outcome.skip(tiled.failed() != null ? "it failed in tiles" : "too slow in tiles"));
        return new Result(trial, tiled, alone);
    }

    /** A skip, if the trial would outlast its budget even at the pace of the last smaller world. */
    private Optional<Outcome> foresee(Trial trial, Mode mode) {
        Optional<Result> smaller = results.stream()
                .filter(result -> result.trial().broadphase().equals(trial.broadphase()))
                .reduce((earlier, later) -> later);
        if (smaller.isEmpty()) return Optional.empty();
        Outcome outcome = smaller.get().in(mode);
        String size = Text.count(smaller.get().trial().balls(), "ball");
        if (outcome.skipped() != null && smaller.get().tiled().failed() == null) {
            return Optional.of(Outcome.skip("too slow already at " + size));
        }
        if (outcome.figures() == null) return Optional.empty();
        if (smaller.get().trial().balls() < MIN_BALLS_TO_FORESEE) return Optional.empty();
        double seconds = outcome.cost() * Trial.ballSteps(trial.balls(), trial.schedule()) / 1e9;
        if (seconds <= trial.budget()) return Optional.empty();
        return Optional.of(Outcome.skip("at its pace with " + size + ", a round would take " + Text.rounded(seconds, 2)
                + " s, over " + Text.rounded(trial.budget(), 3) + " s (--budget)"));
    }
}
