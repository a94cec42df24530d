package dev.carom.bench;

import dev.carom.measure.Averages;
import dev.carom.measure.Displacements;
import dev.carom.measure.Forces;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A step of {@code gas}, periodic from left to right, with one measurement sampled after it, or none. */
public class Measuring extends WorldBenchmark {
    @Param({"100000", "1000000"})
    public int balls;

    @Param({"none", "averages", "forces", "impacts", "displacements", "speeds", "rdf"})
    public String measured;

    private Runnable sample;

    @Setup
    public void setUp() {
        Scene scene = Worlds.gas(balls).with("bounds.edges", "{x: periodic, y: walls}");
        open(scene, builder -> builder.recordImpacts(measured.equals("impacts")));
        sample = switch (measured) {
            case "none", "impacts" -> () -> {};
            case "averages" -> new Averages(world)::sample;
            case "forces" -> new Forces(world)::sample;
            case "displacements" -> new Displacements(world)::sample;
            case "speeds" -> new SpeedHistogram(world, 50)::sample;
            case "rdf" -> new RadialDistribution(world, 100)::sample;
            default -> throw new IllegalArgumentException("there is no measurement called " + measured);
        };
    }

    @Benchmark
    public void step(Work work) {
        work.ballSteps += advance(1);
        sample.run();
    }
}
