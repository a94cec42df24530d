package dev.carom.bench;

import dev.carom.Attraction;
import dev.carom.bench.peers.Accuracy;
import java.util.Locale;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of summing all the forces in an exponential disc once, which is nearly all of a step, and their error. */
public class AttractionSum extends WorldBenchmark {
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
        world = Worlds.disc(balls, Worlds.threads(threads));
        world.setAttraction(law);
        meanSquaredError = Math.pow(Accuracy.forceError(world.columns()), 2);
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
}
