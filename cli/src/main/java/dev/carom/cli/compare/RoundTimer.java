package dev.carom.cli.compare;

import dev.carom.StepProfile;
import dev.carom.World;
import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.LiveHeap;
import dev.carom.cli.options.StepPlan;
import dev.carom.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;

/**
 * Measures one strategy in one mode. Every round takes the same first steps of a fresh world: a scene may change its
 * character as it runs, and only equal steps give equal hashes.
 */
final class RoundTimer {
    /** Shares of a trial's time. Most code is compiled in the first mode. */
    private static final double FIRST_WARMUP_SHARE = 0.6;

    private static final double SECOND_WARMUP_SHARE = 0.1;
    private static final double MEASURING_SHARE = 0.15;

    /** The fewest whose median ignores one outlier. */
    private static final int MIN_ROUNDS = 3;

    /** The times are for one ball and step. */
    private record Round(double nanos, double buildNanos, double searchNanos, double testedPerFound, String hash) {}

    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();
    private final List<Round> rounds = new ArrayList<>();
    private final Trial trial;
    private final Scene scene;
    private final Runnable onTimeout;

    /** The action runs on another thread as soon as a round outlasts its budget, even within a step. */
    RoundTimer(Trial trial, Runnable onTimeout) {
        this.trial = trial;
        this.scene = trial.config().load();
        this.onTimeout = onTimeout;
    }

    TrialMetrics measure() {
        warmUp(trial.seconds() * (trial.mode() == TilingMode.TILED ? FIRST_WARMUP_SHARE : SECOND_WARMUP_SHARE));
        timeAllButTheLastRound();
        long heapWithoutWorld = LiveHeap.bytes();
        try (World world = newWorld()) {
            timeRound(world);
            return metrics(world, (double) (LiveHeap.bytes() - heapWithoutWorld) / trial.balls());
        }
    }

    /** Runs rounds for the JIT compiler, and stops in the middle of one when the time is up. */
    private void warmUp(double seconds) {
        long start = System.nanoTime();
        while (secondsSince(start) < seconds) {
            try (World world = newWorld()) {
                Future<?> timeout = startTimeout();
                for (long step = 0; step < trial.plan().totalSteps(); step++) {
                    world.step(trial.plan().dt());
                    if (secondsSince(start) >= seconds) break;
                }
                timeout.cancel(false);
            }
        }
    }

    /** A method of its own, so that nothing refers to these worlds once it returns. */
    private void timeAllButTheLastRound() {
        long start = System.nanoTime();
        while (rounds.size() < MIN_ROUNDS - 1 || secondsSince(start) < trial.seconds() * MEASURING_SHARE) {
            try (World world = newWorld()) {
                timeRound(world);
            }
        }
    }

    private World newWorld() {
        return scene.newWorld(builder -> {
            trial.config().applyTo(builder);
            if (trial.mode() == TilingMode.ALONE) builder.threads(1).tileSize(Integer.MAX_VALUE);
        });
    }

    private Future<?> startTimeout() {
        return watchdog.schedule(onTimeout, (long) (trial.budget() * 1e9), TimeUnit.NANOSECONDS);
    }

    private void timeRound(World world) {
        StepPlan plan = trial.plan();
        Future<?> timeout = startTimeout();
        for (long step = 0; step < plan.warmup(); step++) world.step(plan.dt());
        StepProfile before = world.profile();
        double ballSteps = 0;
        long start = System.nanoTime();
        for (long step = 0; step < plan.steps(); step++) {
            int balls = world.count();
            world.step(plan.dtOf(step));
            ballSteps += balls / 2.0 + world.count() / 2.0;
        }
        long nanos = System.nanoTime() - start;
        timeout.cancel(false);
        StepProfile after = world.profile();
        rounds.add(new Round(
                nanos / ballSteps,
                (after.buildNanos() - before.buildNanos()) / ballSteps,
                (after.searchNanos() - before.searchNanos()) / ballSteps,
                (double) (after.pairsTested() - before.pairsTested()) / (after.pairsFound() - before.pairsFound()),
                world.hash()));
    }

    private TrialMetrics metrics(World last, double bytesPerBall) {
        if (rounds.stream().map(Round::hash).distinct().count() > 1) {
            throw Failure.whileRunning("the same steps gave different hashes from round to round");
        }
        double median = quantile(Round::nanos, 0.5);
        return new TrialMetrics(
                median,
                (quantile(Round::nanos, 0.75) - quantile(Round::nanos, 0.25)) / median,
                quantile(Round::buildNanos, 0.5),
                quantile(Round::searchNanos, 0.5),
                quantile(Round::testedPerFound, 0.5),
                bytesPerBall > 0 ? bytesPerBall : Double.NaN,
                last.hash(),
                last.collisions(),
                rounds.size(),
                last.threads(),
                last.simd(),
                last.broadphaseInUse());
    }

    private double quantile(ToDoubleFunction<Round> figure, double fraction) {
        double[] sorted = rounds.stream().mapToDouble(figure).sorted().toArray();
        double place = fraction * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }

    private static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
