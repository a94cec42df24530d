package dev.carom.cli.compare;

import dev.carom.StepProfile;
import dev.carom.World;
import dev.carom.cli.io.Failure;
import dev.carom.cli.options.StepPlan;
import dev.carom.scenes.Scene;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Measures one strategy in one mode. Every round takes the same first steps of a fresh world: a scene may change its
 * character as it runs, and only equal steps give equal hashes.
 */
final class RoundTimer {
    /** Shares of a trial's time. The first mode bears most of the compiling. */
    private static final double FIRST_WARM_UP = 0.6;

    private static final double SECOND_WARM_UP = 0.1;
    private static final double MEASURING = 0.15;

    /** The fewest that let a median shrug off one bad round. */
    private static final int MIN_ROUNDS = 3;

    private record Round(
            double nanos,
            double buildNanos,
            double searchNanos,
            double testedPerFound,
            String hash,
            long collisions,
            int threads,
            boolean simd,
            String inUse) {}

    private final Trial trial;
    private final Scene scene;
    private final TilingMode mode;
    private final Watchdog watchdog;

    RoundTimer(Trial trial, Scene scene, TilingMode mode, Watchdog watchdog) {
        this.trial = trial;
        this.scene = scene;
        this.mode = mode;
        this.watchdog = watchdog;
    }

    TrialMetrics take() {
        warmUp(trial.seconds() * (mode == TilingMode.TILED ? FIRST_WARM_UP : SECOND_WARM_UP));
        List<Round> rounds = new ArrayList<>();
        long heapWithWorld = firstRoundAndHeap(rounds);
        double bytesPerBall = (double) (heapWithWorld - liveHeap()) / trial.balls();
        long start = System.nanoTime();
        while (rounds.size() < MIN_ROUNDS || secondsSince(start) < trial.seconds() * MEASURING) {
            try (World world = newWorld()) {
                rounds.add(round(world));
            }
        }
        return summarise(rounds, bytesPerBall);
    }

    /** Runs rounds for the JIT compiler's sake, and stops in the middle of one when the time is up. */
    private void warmUp(double seconds) {
        long steps = trial.plan().warmup() + trial.plan().steps();
        long start = System.nanoTime();
        while (secondsSince(start) < seconds) {
            try (World world = newWorld()) {
                watchdog.arm();
                for (long step = 0; step < steps; step++) {
                    world.step(trial.plan().dt());
                    if (secondsSince(start) >= seconds) break;
                }
                watchdog.disarm();
            }
        }
    }

    /** A method of its own, so that nothing refers to the world once it returns. */
    private long firstRoundAndHeap(List<Round> rounds) {
        try (World world = newWorld()) {
            rounds.add(round(world));
            return liveHeap();
        }
    }

    private World newWorld() {
        return scene.newWorld(builder -> {
            trial.config().applyTo(builder);
            mode.applyTo(builder);
        });
    }

    private Round round(World world) {
        StepPlan plan = trial.plan();
        watchdog.arm();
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
        watchdog.disarm();
        StepProfile after = world.profile();
        long found = after.pairsFound() - before.pairsFound();
        return new Round(
                nanos / ballSteps,
                (after.buildNanos() - before.buildNanos()) / ballSteps,
                (after.searchNanos() - before.searchNanos()) / ballSteps,
                found == 0 ? Double.NaN : (double) (after.pairsTested() - before.pairsTested()) / found,
                world.hash(),
                world.collisions(),
                world.threads(),
                world.simd(),
                world.broadphaseInUse());
    }

    private static TrialMetrics summarise(List<Round> rounds, double bytesPerBall) {
        Round last = rounds.get(rounds.size() - 1);
        if (!rounds.stream().allMatch(round -> round.hash().equals(last.hash()))) {
            throw Failure.whileRunning("the same steps gave different hashes from round to round");
        }
        double median = quantile(rounds, Round::nanos, 0.5);
        return new TrialMetrics(
                median,
                (quantile(rounds, Round::nanos, 0.75) - quantile(rounds, Round::nanos, 0.25)) / median,
                quantile(rounds, Round::buildNanos, 0.5),
                quantile(rounds, Round::searchNanos, 0.5),
                last.testedPerFound(),
                bytesPerBall > 0 ? bytesPerBall : Double.NaN,
                last.hash(),
                last.collisions(),
                rounds.size(),
                last.threads(),
                last.simd(),
                last.inUse());
    }

    private static double quantile(List<Round> rounds, ToDoubleFunction<Round> figure, double fraction) {
        double[] sorted = rounds.stream().mapToDouble(figure).sorted().toArray();
        double place = fraction * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }

    /** What a full collection leaves. The heap's present use would also count each thread's allocation buffer. */
    private static long liveHeap() {
        System.gc();
        long bytes = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage left = pool.getCollectionUsage();
            if (pool.getType() == MemoryType.HEAP && left != null) bytes += left.getUsed();
        }
        return bytes;
    }

    private static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
