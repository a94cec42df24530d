package dev.carom.bench;

import dev.carom.Attraction;
import dev.carom.CollisionMode;
import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import java.util.Locale;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of summing all the forces in an exponential disc once, which is nearly all of a step, and their error. */
public class AttractionSum extends WorldBenchmark {
    private static final int MAX_SAMPLED = 1000;

    @Param({"100", "1000", "10000", "100000", "1000000"})
    public int balls;

    @Param({"tree", "direct"})
    public String method;

    @Param({"0.003"})
    public double tolerance;

    @Param({Worlds.ALL_CORES})
    public String threads;

    private Attraction law;

    /** Over a sample of the balls, each relative to its own force. Every sum gives the same. */
    private double meanSquaredError;

    /** JMH adds these up over iterations, which leaves their quotient as it is. */
    @AuxCounters(AuxCounters.Type.EVENTS)
    @State(Scope.Thread)
    public static class ErrorCounters {
        public double squaredErrors;
        public double errorsTaken;
    }

    @Setup
    public void setUp() {
        Attraction.Method chosen = Attraction.Method.valueOf(method.toUpperCase(Locale.ROOT));
        law = Attraction.of(1).method(chosen).tolerance(tolerance);
        world = World.builder()
                .collisions(CollisionMode.NONE)
                .threads(Worlds.threads(threads))
                .build();
        world.fill(Fill.of(balls)
                .radius(1e-6)
                .mass(1.0 / balls)
                .region(Region.disc(0, 0, 10))
                .falloff(1));
        world.setAttraction(law);
        meanSquaredError = IntStream.range(0, Math.min(balls, MAX_SAMPLED))
                .mapToDouble(slot -> squaredError(world.columns(), slot))
                .average()
                .orElseThrow();
    }

    @Benchmark
    public double sum(Work work, ErrorCounters errors) {
        // Setting the law makes the world sum the forces again.
        world.setAttraction(law);
        work.ballSteps += balls;
        errors.squaredErrors = meanSquaredError;
        errors.errorsTaken = 1;
        return world.columns().attractionX(0);
    }

    private static double squaredError(Columns all, int slot) {
        double x = 0;
        double y = 0;
        for (int other = 0; other < all.count(); other++) {
            if (other == slot) continue;
            double dx = all.x(other) - all.x(slot);
            double dy = all.y(other) - all.y(slot);
            double squared = dx * dx + dy * dy;
            double strength = all.mass(other) / (squared * Math.sqrt(squared));
            x += strength * dx;
            y += strength * dy;
        }
        double error = Math.hypot(all.attractionX(slot) - x, all.attractionY(slot) - y);
        return error * error / (x * x + y * y);
    }
}
