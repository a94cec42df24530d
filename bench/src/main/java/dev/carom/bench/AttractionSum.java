package dev.carom.bench;

import dev.carom.Attraction;
import dev.carom.CollisionMode;
import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.World;
import java.util.Locale;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The cost of summing all the pulls in an exponential disc once, which is nearly all of a step, and their error. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class AttractionSum extends StepBenchmark {
    private static final int MOST_CHECKED = 1000;

    @Param({"100", "1000", "10000", "100000", "1000000"})
    public int balls;

    @Param({"tree", "direct"})
    public String method;

    @Param({"0.003"})
    public double tolerance;

    @Param({Worlds.ALL_CORES})
    public String threads;

    private World world;
    private Attraction law;
    private double squaredError = Double.NaN;

    /** JMH adds these up over iterations, which leaves their quotient as it is. */
    @AuxCounters(AuxCounters.Type.EVENTS)
    @State(Scope.Thread)
    public static class Errors {
        public double squaredErrors;
        public double errorsTaken;

        /** Set by the benchmark: as a parameter of the tear-down, JMH would make another that never sums. */
        private AttractionSum sum;

        @TearDown(Level.Iteration)
        public void take() {
            squaredErrors = sum.squaredError();
            errorsTaken = 1;
        }
    }

    @Setup
    public void build() {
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
    }

    @Benchmark
    public double sum(Work work, Errors errors) {
        // Setting the law makes the world forget its last sum.
        world.setAttraction(law);
        work.ballSteps += balls;
        errors.sum = this;
        return world.columns().attractionX(0);
    }

    /** The mean, over a sample of the balls, of each one's squared error relative to its own pull. */
    private double squaredError() {
        if (!Double.isNaN(squaredError)) return squaredError;
        int checked = Math.min(balls, MOST_CHECKED);
        squaredError = 0;
        for (int slot = 0; slot < checked; slot++) squaredError += squaredError(world.columns(), slot) / checked;
        return squaredError;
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
        double miss = Math.hypot(all.attractionX(slot) - x, all.attractionY(slot) - y);
        return miss * miss / (x * x + y * y);
    }

    @TearDown
    public void close() {
        world.close();
    }
}
