package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.ProgressLine;
import dev.carom.cli.io.Text;
import dev.carom.cli.options.StepPlan;
import java.util.function.BooleanSupplier;

/** Takes a world through a schedule, once, and has it measured, logged and saved on the way. */
final class RunLoop {
    private final World world;
    private final StepPlan plan;
    private final ProgressLine progress;
    private final BooleanSupplier mustStop;
    private final RunLogs logs;
    private final CurveSampler curves;
    private final CheckpointSaver checkpoints;

    RunLoop(
            World world,
            StepPlan plan,
            ProgressLine progress,
            BooleanSupplier mustStop,
            RunLogs logs,
            CurveSampler curves,
            CheckpointSaver checkpoints) {
        this.world = world;
        this.plan = plan;
        this.progress = progress;
        this.mustStop = mustStop;
        this.logs = logs;
        this.curves = curves;
        this.checkpoints = checkpoints;
    }

    RunStatistics complete() {
        RunStatistics.Start start = RunStatistics.Start.of(world);
        long warmup = 0;
        for (; warmup < plan.warmup() && !mustStop.getAsBoolean(); warmup++) {
            timedStep(plan.dt());
            if (checkpoints.isDue()) checkpoints.save();
        }
        RunStatistics statistics = new RunStatistics(world, plan, start);
        if (warmup < plan.warmup()) return statistics;
        record(logs::open);
        curves.begin();
        for (long step = 0; step < plan.steps() && !mustStop.getAsBoolean(); step++) {
            int before = world.count();
            statistics.count(before, timedStep(plan.dtOf(step)));
            curves.afterStep();
            record(logs::afterStep);
            if (checkpoints.isDue()) {
                record(logs::flush);
                checkpoints.save();
            }
        }
        record(logs::addRow);
        curves.end();
        return statistics;
    }

    /** A log that cannot be written ends the run, but the world is sound, and is saved if it can be. */
    private void record(Runnable writing) {
        try {
            writing.run();
        } catch (Failure e) {
            try {
                checkpoints.save();
            } catch (Failure too) {
                throw Failure.whileRunning(e.getMessage() + "; " + too.getMessage());
            }
            throw e;
        }
    }

    private long timedStep(double dt) {
        long start = System.nanoTime();
        try {
            world.step(dt);
        } catch (RuntimeException e) {
            throw Failure.whileRunning("step " + Text.count(world.steps() + 1), e);
        }
        long elapsed = System.nanoTime() - start;
        progress.advance();
        return elapsed;
    }
}
