package dev.carom.cli.compare;

import dev.carom.Snapshot;
import dev.carom.StepProfile;
import dev.carom.World;
import dev.carom.cli.compare.Trial.TilingMode;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.LiveHeap;
import dev.carom.cli.options.StepPlan;
import dev.carom.cli.timing.Harness;
import dev.carom.cli.timing.Sample;
import dev.carom.scenes.Scene;
import java.io.IOException;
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
    /** Shares of a trial's time. Waiting for the compiler comes on top. Most code is compiled in the first mode. */
    private static final double FIRST_WARMUP_SHARE = 0.25;

    private static final double SECOND_WARMUP_SHARE = 0.1;
    private static final double MEASURING_SHARE = 0.15;
    private static final double REPEAT_SHARE = 0.05;
    private static final double WARMUP_LIMIT_SHARE = 4;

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

    TrialMetrics measure() throws IOException {
        double share = trial.mode() == TilingMode.TILED ? FIRST_WARMUP_SHARE : SECOND_WARMUP_SHARE;
        boolean warm = Harness.warmUp(
                List.of(this::repeatRound),
                List.of(ProcessHandle.current()),
                trial.seconds() * share,
                trial.seconds() * WARMUP_LIMIT_SHARE);
        rounds.clear();
        Harness.takeTurns(List.of(this::timeRoundOfNewWorld), MIN_ROUNDS - 1, trial.seconds() * MEASURING_SHARE);
        long heapWithoutWorld = LiveHeap.bytes();
        try (World world = newWorld()) {
            timeRound(world);
            return metrics(world, warm, (double) (LiveHeap.bytes() - heapWithoutWorld) / trial.balls());
        }
    }

    /** A large world takes far longer to make than a round, so new worlds alone would leave the step's code cold. */
    private double repeatRound() {
        try (World world = newWorld()) {
            Snapshot fresh = world.snapshot();
            long start = System.nanoTime();
            double cost = timeRound(world);
            while (Harness.secondsSince(start) < REPEAT_SHARE * trial.seconds()) {
                world.restore(fresh);
                cost = Math.min(cost, timeRound(world));
            }
            return cost;
        }
    }

    private double timeRoundOfNewWorld() {
        try (World world = newWorld()) {
            return timeRound(world);
        }
    }

    private World newWorld() {
        return scene.newWorld(builder -> {
            trial.config().applyTo(builder);
            if (trial.mode() == TilingMode.ALONE) builder.threads(1).tileSize(Integer.MAX_VALUE);
        });
    }

    private double timeRound(World world) {
        StepPlan plan = trial.plan();
        Future<?> timeout = watchdog.schedule(onTimeout, (long) (trial.budget() * 1e9), TimeUnit.NANOSECONDS);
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
        return nanos / ballSteps;
    }

    private TrialMetrics metrics(World last, boolean warm, double bytesPerBall) {
        if (rounds.stream().map(Round::hash).distinct().count() > 1) {
            throw Failure.whileRunning("the same steps gave different hashes from round to round");
        }
        Sample nanos = new Sample(sample(Round::nanos).values(), warm);
        return new TrialMetrics(
                nanos.median(),
                nanos.spread(),
                nanos.isSteady(),
                sample(Round::buildNanos).median(),
                sample(Round::searchNanos).median(),
                sample(Round::testedPerFound).median(),
                bytesPerBall > 0 ? bytesPerBall : Double.NaN,
                last.hash(),
                last.collisions(),
                rounds.size(),
                last.threads(),
                last.simd(),
                last.broadphaseInUse());
    }

    private Sample sample(ToDoubleFunction<Round> figure) {
        return Sample.of(rounds.stream().mapToDouble(figure));
    }
}
