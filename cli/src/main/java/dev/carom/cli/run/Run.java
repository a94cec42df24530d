package dev.carom.cli.run;

import dev.carom.PressureGauge;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.Progress;
import dev.carom.cli.io.Text;
import dev.carom.cli.options.Schedule;
import java.util.List;

/** Takes a world through a schedule, once, and measures it on the way. */
final class Run {
    private final World world;
    private final Schedule schedule;
    private final Progress progress;
    private long nanos;
    /** The sum, over the steps, of the mean of the counts before and after. */
    private double ballSteps;

    Run(World world, Schedule schedule, Progress progress) {
        this.world = world;
        this.schedule = schedule;
        this.progress = progress;
    }

    RunResult complete() {
        double initialEnergy = world.energy();
        // Worked out ahead, since a sum of steps is off by their rounding.
        double endTime = world.time() + schedule.warmup() * schedule.dt() + schedule.duration();
        for (long step = 0; step < schedule.warmup(); step++) timedStep(schedule.dt());

        long collisionsBefore = world.collisions();
        long wallCollisionsBefore = world.wallCollisions();
        PressureGauge gauge = new PressureGauge(world);
        for (long step = 0; step < schedule.steps(); step++) {
            int before = world.count();
            nanos += timedStep(schedule.dtOf(step));
            ballSteps += before / 2.0 + world.count() / 2.0;
            gauge.sample();
        }

        Vec2 momentum = world.momentum();
        return new RunResult(
                world.count(),
                world.steps(),
                schedule.warmup(),
                endTime,
                world.collisions() - collisionsBefore,
                world.wallCollisions() - wallCollisionsBefore,
                world.kineticEnergy(),
                world.energy(),
                initialEnergy,
                List.of(momentum.x(), momentum.y()),
                world.temperature(),
                gauge.pressure().orElse(Double.NaN),
                gauge.compressibility().orElse(Double.NaN),
                world.maxOverlap(),
                world.hash(),
                ballSteps == 0 ? Double.NaN : nanos / ballSteps,
                nanos / 1e9,
                world.threads(),
                world.broadphaseInUse(),
                world.broadphase(),
                world.simd(),
                Runtime.version().toString());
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
