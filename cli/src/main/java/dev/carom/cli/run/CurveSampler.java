package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.Attempts;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.DistributionCsv;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What is gathered during a run and written at its end: the two distributions, and the history for the plot. */
final class CurveSampler {
    private static final int SPEED_BINS = 50;
    private static final int DISTANCE_BINS = 100;

    /** A sample of g(r) costs about as much as twenty steps, and those close together tell the same. */
    private static final long SAMPLES = 128;

    private static final long MIN_STEPS_PER_SAMPLE = 5;
    private static final long MAX_STEPS_PER_SAMPLE = 1000;

    private final World world;
    private final OutputOptions outputs;
    private final long plannedSteps;
    private final long stepsPerSample;
    private final SpeedHistogram speeds;
    private final RadialDistribution pairs;
    private @Nullable RunHistory history;
    private boolean begun;
    private long steps;

    CurveSampler(World world, OutputOptions outputs, long plannedSteps) {
        this.world = world;
        this.outputs = outputs;
        this.plannedSteps = plannedSteps;
        stepsPerSample = Math.max(MIN_STEPS_PER_SAMPLE, Math.min(MAX_STEPS_PER_SAMPLE, plannedSteps / SAMPLES));
        speeds = new SpeedHistogram(world, SPEED_BINS);
        pairs = new RadialDistribution(world, DISTANCE_BINS);
    }

    void begin() {
        begun = true;
        if (outputs.plot != null) history = new RunHistory(world, plannedSteps);
    }

    void afterStep() {
        if (++steps % stepsPerSample == 0) sample();
        if (history != null) history.afterStep();
    }

    private void sample() {
        if (outputs.plot != null || outputs.speeds != null) speeds.sample();
        if (outputs.plot != null || outputs.rdf != null) pairs.sample();
    }

    /** Writes nothing if the run ended in its warm-up. */
    void write(String title, RunStatistics statistics, Attempts attempts, PrintWriter err) {
        if (!begun) return;
        if (steps < stepsPerSample) attempts.run(this::sample);
        Path speedsFile = outputs.speeds;
        if (speedsFile != null) attempts.run(() -> DistributionCsv.write(speeds, speedsFile));
        Path rdfFile = outputs.rdf;
        if (rdfFile != null) {
            attempts.run(() -> DistributionCsv.write(pairs, rdfFile));
            pairs.whyUndefined().ifPresent(reason -> err.println("carom: warning: g(r) is undefined: " + reason));
        }
        attempts.run(() -> writePlot(title, statistics));
    }

    private void writePlot(String title, RunStatistics statistics) throws IOException {
        if (history == null || outputs.plot == null) return;
        history.end();
        RunPlot.of(title, statistics, history, speeds, pairs).write(outputs.plot);
    }
}
