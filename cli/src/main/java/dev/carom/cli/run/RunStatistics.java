package dev.carom.cli.run;

import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.cli.options.StepPlan;
import dev.carom.measure.Averages;
import dev.carom.measure.Estimate;
import dev.carom.measure.Forces;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts and averages over the steps after the warm-up, for the result that every run has. */
final class RunStatistics {
    /** The world before any step. */
    record Start(long steps, double time, double kineticEnergy, double potentialEnergy, boolean fallsForEver) {
        static Start of(World world) {
            return new Start(
                    world.steps(), world.time(), world.kineticEnergy(), world.potentialEnergy(), fallsRound(world));
        }
    }

    private final World world;
    private final StepPlan plan;
    private final Start start;
    private final long warmup;
    private final long firstCollisions;
    private final long firstWallCollisions;
    private final Averages averages;
    private final Forces forces;
    private long steps;
    private long nanos;

    /** The sum, over the steps, of the mean of the counts before and after. */
    private double ballSteps;

    RunStatistics(World world, StepPlan plan, Start start) {
        this.world = world;
        this.plan = plan;
        this.start = start;
        warmup = world.steps() - start.steps();
        firstCollisions = world.collisions();
        firstWallCollisions = world.wallCollisions();
        averages = new Averages(world);
        forces = new Forces(world);
    }

    /** Whether gravity pulls along a periodic axis. A ball that wraps round then gets its potential energy back. */
    private static boolean fallsRound(World world) {
        return world.bounds()
                .filter(bounds -> (world.gravity().x() != 0 && bounds.edge(Side.LEFT) == Edge.PERIODIC)
                        || (world.gravity().y() != 0 && bounds.edge(Side.BOTTOM) == Edge.PERIODIC))
                .isPresent();
    }

    void count(int ballsBefore, long stepNanos) {
        steps++;
        nanos += stepNanos;
        ballSteps += ballsBefore / 2.0 + world.count() / 2.0;
        averages.sample();
        forces.sample();
    }

    RunResult result() {
        boolean interrupted = warmup < plan.warmup() || steps < plan.steps();
        // Not the world's own time, since a sum of steps is off by their rounding.
        double time = interrupted ? world.time() : start.time() + warmup * plan.dt() + plan.duration();
        double kinetic = world.kineticEnergy();
        double potential = world.potentialEnergy();
        Vec2 momentum = world.momentum();
        Map<String, Estimate> walls = new LinkedHashMap<>();
        for (Side wall : forces.walls()) walls.put(wall.name().toLowerCase(Locale.ROOT), forces.pressureOn(wall));
        return new RunResult(
                world.count(),
                world.steps(),
                warmup,
                time,
                interrupted,
                world.collisions() - firstCollisions,
                world.wallCollisions() - firstWallCollisions,
                kinetic,
                potential,
                kinetic + potential,
                start.kineticEnergy() + start.potentialEnergy(),
                energyChange(kinetic + potential),
                List.of(momentum.x(), momentum.y()),
                world.angularMomentum(),
                world.temperature(),
                averages.temperature(),
                averages.pressure(),
                averages.compressibility(),
                walls,
                averages.collisionRate(),
                averages.meanFreePath(),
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

    /** Beside the sizes of both kinds at the start, since their sum can be zero by mere choice of origin. */
    private double energyChange(double energy) {
        if (start.fallsForEver() || fallsRound(world)) return Double.NaN;
        double change = energy - (start.kineticEnergy() + start.potentialEnergy());
        return change / (start.kineticEnergy() + Math.abs(start.potentialEnergy()));
    }
}
