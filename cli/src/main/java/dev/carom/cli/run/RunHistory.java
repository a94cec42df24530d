package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.plot.Series;
import dev.carom.cli.plot.Series.DataPoint;
import dev.carom.cli.run.RunStatistics.Average;
import dev.carom.cli.run.RunStatistics.Energy;
import dev.carom.measure.Displacements;
import dev.carom.measure.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A run's measurements against time, decimated as it goes so that a run of any length takes a few hundred points. */
final class RunHistory {
    private static final int MAX_SAMPLES = 400;
    private static final int MAX_GROUPS = 4;

    /** So that a run which is stopped long before its planned end has points too. */
    private static final int MAX_FIRST_STRIDE = 16;

    /** Averages are drawn over this many blocks of time, since shorter ones are mostly noise. */
    private static final int BLOCKS = 30;

    /** Displacements are drawn on logarithmic axes, so each is taken this much later than the last. */
    private static final double DISPLACEMENT_TIME_RATIO = 1.12;

    /** A temperature this small beside the kinetic energy is rounding, and must not fill a chart. */
    private static final double NEGLIGIBLE_TEMPERATURE = 1e-29;

    /** The pressures and the rate are averages from the first moment to this one. */
    record HistoryRow(
            double time,
            Energy energy,
            double temperature,
            Map<String, Group> groups,
            Average pressure,
            Map<String, Average> wallPressures,
            Average collisionRate) {
        double temperatureOf(String group) {
            return Objects.requireNonNull(groups.get(group)).temperature();
        }
    }

    final List<String> groups;

    private final World world;
    private final RunStatistics run;
    private final Displacements displacements;
    private final List<DataPoint> meanSquares = new ArrayList<>();
    private List<HistoryRow> samples = new ArrayList<>();
    private long steps;
    private long stride;
    private long displacementStep;

    RunHistory(RunStatistics run, long plannedSteps) {
        this.run = run;
        world = run.world;
        displacements = new Displacements(world);
        List<String> names = world.ballNames();
        groups = names.size() <= MAX_GROUPS ? names : List.of();
        stride = Math.min(MAX_FIRST_STRIDE, 1 + plannedSteps / MAX_SAMPLES);
        addSample();
    }

    void afterStep() {
        steps++;
        displacements.sample();
        if (steps >= DISPLACEMENT_TIME_RATIO * displacementStep) addDisplacement();
        if (steps % stride != 0) return;
        addSample();
        if (samples.size() > MAX_SAMPLES) decimate();
    }

    void end() {
        if (steps % stride != 0) addSample();
        if (steps > displacementStep) addDisplacement();
    }

    private void addSample() {
        Energy energy = Energy.of(world);
        double temperature = world.temperature();
        samples.add(new HistoryRow(
                world.time(),
                energy,
                temperature > NEGLIGIBLE_TEMPERATURE * energy.kinetic() ? temperature : 0,
                Group.named(world, groups),
                run.pressure(),
                run.wallPressures(),
                run.collisionRate()));
    }

    private void addDisplacement() {
        displacementStep = steps;
        meanSquares.add(new DataPoint(
                displacements.duration(), displacements.meanSquare().value()));
    }

    private void decimate() {
        List<HistoryRow> kept = new ArrayList<>();
        for (int i = 0; i < samples.size(); i += 2) kept.add(samples.get(i));
        samples = kept;
        stride *= 2;
    }

    /** Of an instantaneous quantity. */
    Series series(ToDoubleFunction<HistoryRow> quantity) {
        return Series.of(samples, HistoryRow::time, quantity);
    }

    /** Of a running average: its average over each block of time. */
    Series blockAverages(Function<HistoryRow, @Nullable Average> average) {
        int count = Math.min(BLOCKS, samples.size() - 1);
        List<DataPoint> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            HistoryRow from = samples.get(i * (samples.size() - 1) / count);
            HistoryRow to = samples.get((i + 1) * (samples.size() - 1) / count);
            double mean = (integral(average, to) - integral(average, from)) / (to.time() - from.time());
            points.add(new DataPoint(0.5 * (from.time() + to.time()), mean));
        }
        return new Series(points);
    }

    private double integral(Function<HistoryRow, @Nullable Average> average, HistoryRow until) {
        double duration = until.time() - samples.get(0).time();
        if (duration == 0) return 0;
        Average mean = average.apply(until);
        return mean == null ? Double.NaN : duration * mean.estimate().value();
    }

    Series meanSquaredDisplacement() {
        return new Series(meanSquares).whereY(square -> square > 0);
    }
}
