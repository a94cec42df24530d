package dev.carom.cli.run;

import dev.carom.Side;
import dev.carom.World;
import dev.carom.cli.options.StepPlan;
import dev.carom.internal.Internals;
import dev.carom.measure.Averages;
import dev.carom.measure.Estimate;
import dev.carom.measure.Forces;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Counts and averages over the steps after the warm-up, and why any of them is undefined. */
final class RunStatistics {
    /** A start with less than this share of the final energy had none to compare with. */
    private static final double NEGLIGIBLE_ENERGY = 1e-6;

    /** @param whyUndefined what to say if the estimate has no value */
    record Average(Estimate estimate, String whyUndefined) {
        static final String WHY_NO_ERROR = "not steady for long enough, or too few impacts";

        boolean hasValue() {
            return Double.isFinite(estimate.value());
        }

        boolean hasError() {
            return hasValue() && Double.isFinite(estimate.error());
        }
    }

    /** @param hasPotential false if a force acts along a periodic axis, where a ball wraps round to its old height */
    record Energy(double kinetic, double potential, boolean hasPotential) {
        static Energy of(World world) {
            return new Energy(world.kineticEnergy(), world.potentialEnergy(), Internals.hasPotential(world));
        }

        double total() {
            return kinetic + potential;
        }

        /** The total can be zero by mere choice of origin, so changes are compared with this. */
        private double scale() {
            return kinetic + Math.abs(potential);
        }

        /** NaN if {@link #whyNoChange} gives a reason. */
        double relativeChange(Energy end) {
            return whyNoChange(end).isPresent() ? Double.NaN : (end.total() - total()) / scale();
        }

        Optional<String> whyNoChange(Energy end) {
            if (!hasPotential || !end.hasPotential) return Optional.of("a force acts along a periodic axis");
            if (scale() <= NEGLIGIBLE_ENERGY * end.scale()) return Optional.of("there was next to none at the start");
            return Optional.empty();
        }
    }

    final World world;
    final Energy initialEnergy;

    private final StepPlan plan;
    private final long firstStep;
    private final double firstTime;
    private final Averages averages;
    private final Forces forces;
    private long warmupCollisions;
    private long warmupWallCollisions;
    private long countedSteps;
    private long nanos;

    /** The sum, over the steps, of the mean of the counts before and after. */
    private double ballSteps;

    RunStatistics(World world, StepPlan plan) {
        this.world = world;
        this.plan = plan;
        firstStep = world.steps();
        firstTime = world.time();
        initialEnergy = Energy.of(world);
        averages = new Averages(world);
        forces = new Forces(world);
    }

    void endWarmup() {
        warmupCollisions = world.collisions();
        warmupWallCollisions = world.wallCollisions();
        averages.restart();
        forces.restart();
    }

    void addStep(int ballsBefore, long stepNanos) {
        countedSteps++;
        nanos += stepNanos;
        ballSteps += ballsBefore / 2.0 + world.count() / 2.0;
        averages.sample();
        forces.sample();
    }

    /** In this run, with its warm-up. */
    long stepsTaken() {
        return world.steps() - firstStep;
    }

    long warmupSteps() {
        return stepsTaken() - countedSteps;
    }

    boolean interrupted() {
        return stepsTaken() < plan.totalSteps();
    }

    /** The planned time if the run was completed, since the world's sum of steps is off by their rounding. */
    double time() {
        return interrupted() ? world.time() : firstTime + plan.warmup() * plan.dt() + plan.duration();
    }

    long collisions() {
        return world.collisions() - warmupCollisions;
    }

    long wallCollisions() {
        return world.wallCollisions() - warmupWallCollisions;
    }

    double wallSeconds() {
        return nanos / 1e9;
    }

    /** NaN if no ball took a step. */
    double nanosPerBallStep() {
        return ballSteps == 0 ? Double.NaN : nanos / ballSteps;
    }

    Average temperature() {
        return average(averages.temperature(), "no ball is free to move");
    }

    Average pressure() {
        return average(averages.pressure(), averages.whyNoPressure().orElse("no ball is free to move"));
    }

    Average compressibility() {
        return average(averages.compressibility(), averages.whyNoPressure().orElse("nothing moves"));
    }

    Average collisionRate() {
        return average(averages.collisionRate(), "no ball is free to move");
    }

    Average meanFreePath() {
        return average(averages.meanFreePath(), "no two balls met");
    }

    /** By the name of the side. */
    Map<String, Average> wallPressures() {
        Map<String, Average> walls = new LinkedHashMap<>();
        for (Side wall : forces.walls()) {
            String whyUndefined = forces.whyNoPressureOn(wall).orElse("no time passed");
            walls.put(wall.name().toLowerCase(Locale.ROOT), average(forces.pressureOn(wall), whyUndefined));
        }
        return walls;
    }

    private Average average(Estimate estimate, String whyUndefined) {
        return new Average(estimate, countedSteps == 0 ? "no step was measured" : whyUndefined);
    }
}
