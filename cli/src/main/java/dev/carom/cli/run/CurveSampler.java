package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.OutputFile;
import dev.carom.measure.RadialDistribution;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.DistributionCsv;
import java.util.ArrayList;
import java.util.List;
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
    private final RunFiles files;
    private final long plannedSteps;
    private final long stepsPerSample;
    private final SpeedHistogram speeds;
    private final RadialDistribution pairs;
    private @Nullable RunHistory history;
    private boolean begun;
    private long steps;

    CurveSampler(World world, RunFiles files, long plannedSteps) {
        this.world = world;
        this.files = files;
        this.plannedSteps = plannedSteps;
        stepsPerSample = Math.max(MIN_STEPS_PER_SAMPLE, Math.min(MAX_STEPS_PER_SAMPLE, plannedSteps / SAMPLES));
        speeds = new SpeedHistogram(world, SPEED_BINS);
        pairs = new RadialDistribution(world, DISTANCE_BINS);
    }

    void begin() {
        begun = true;
        if (files.plot() != null) history = new RunHistory(world, plannedSteps);
    }

    void afterStep() {
        if (++steps % stepsPerSample == 0) sample();
        if (history != null) history.afterStep();
    }

    void end() {
        if (steps < stepsPerSample) sample();
        if (history != null) history.end();
    }

    private void sample() {
        if (files.plot() != null || files.speeds() != null) speeds.sample();
        if (files.plot() != null || files.rdf() != null) pairs.sample();
    }

    /** A job for each file; none if the run ended in its warm-up. */
    List<Runnable> writings(String title, RunResult result) {
        List<Runnable> jobs = new ArrayList<>();
        add(jobs, files.speeds(), path -> DistributionCsv.write(speeds, path));
        add(jobs, files.rdf(), path -> DistributionCsv.write(pairs, path));
        RunHistory past = history;
        if (past != null)
            add(
                    jobs,
                    files.plot(),
                    path -> RunPlot.of(title, result, past, speeds, pairs).write(path));
        return jobs;
    }

    private void add(List<Runnable> jobs, @Nullable OutputFile file, OutputFile.Content content) {
        if (begun && file != null) jobs.add(() -> file.write(content));
    }
}
