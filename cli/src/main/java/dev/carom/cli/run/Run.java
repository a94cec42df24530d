package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.Progress;
import dev.carom.cli.io.Text;
import dev.carom.cli.options.Schedule;
import java.util.function.BooleanSupplier;

/** Takes a world through a schedule, once, and has it measured, logged and saved on the way. */
final class Run {
    private final World world;
    private final Schedule schedule;
    private final Progress progress;
    private final BooleanSupplier mustStop;
    private final Logs logs;
    private final Curves curves;
    private final Checkpoints checkpoints;

    Run(
            World world,
            Schedule schedule,
            Progress progress,
            BooleanSupplier mustStop,
            Logs logs,
            Curves curves,
            Checkpoints checkpoints) {
        this.world = world;
        this.schedule = schedule;
        this.progress = progress;
        this.mustStop = mustStop;
        this.logs = logs;
        this.curves = curves;
        this.checkpoints = checkpoints;
    }

    Tally complete() {
        Tally.Start start = Tally.Start.of(world);
        long warmup = 0;
        for (; warmup < schedule.warmup() && !mustStop.getAsBoolean(); warmup++) {
            timedStep(schedule.dt());
            if (checkpoints.isDue()) checkpoints.save();
        }
        Tally tally = new Tally(world, schedule, start);
        if (warmup < schedule.warmup()) return tally;
        record(logs::open);
        curves.begin();
        for (long step = 0; step < schedule.steps() && !mustStop.getAsBoolean(); step++) {
            int before = world.count();
            tally.count(before, timedStep(schedule.dtOf(step)));
            curves.afterStep();
            record(logs::afterStep);
            if (checkpoints.isDue()) {
                record(logs::flush);
                checkpoints.save();
            }
        }
        record(logs::addRow);
        curves.end();
        return tally;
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
