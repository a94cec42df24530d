package dev.carom.cli.run;

import dev.carom.Side;
import dev.carom.World;
import dev.carom.measure.Averages;
import dev.carom.measure.Displacements;
import dev.carom.measure.Forces;
import dev.carom.measure.Group;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** A run's measurements against time, thinned out as it goes so that a run of any length takes a few hundred points. */
final class RunHistory {
    private static final int MAX_SAMPLES = 400;
    private static final int MAX_GROUPS = 4;

    /** So that a run which is stopped long before its planned end has points too. */
    private static final int MAX_FIRST_STRIDE = 16;

    /** Averages are drawn over this many stretches of time, since shorter ones are mostly noise. */
    private static final int BLOCKS = 30;

    /** Displacements are drawn on logarithmic axes, so each is taken this much later than the last. */
    private static final double GROWTH = 1.12;

    /** A temperature this small beside the kinetic energy is rounding, and must not fill a panel. */
    private static final double ROUNDING = 1e-29;

    /** The pressures and the rate are averages from the first moment to this one. */
    record Sample(
            double time,
            double kineticEnergy,
            double potentialEnergy,
            double temperature,
            Map<String, Group> groups,
            double pressure,
            Map<Side, Double> wallPressures,
            double collisionRate) {}

    private record Displacement(double duration, double meanSquare) {}

    private final World world;
    private final Averages averages;
    private final Forces forces;
    private final Displacements displacements;
    private final List<String> groups;
    private final List<Displacement> meanSquares = new ArrayList<>();
    private List<Sample> samples = new ArrayList<>();
    private long steps;
    private long stride;
    private long displacementStep;

    RunHistory(World world, long plannedSteps) {
        this.world = world;
        averages = new Averages(world);
        forces = new Forces(world);
        displacements = new Displacements(world);
        List<String> names = world.ballNames();
        groups = names.size() <= MAX_GROUPS ? names : List.of();
        stride = Math.min(MAX_FIRST_STRIDE, 1 + plannedSteps / MAX_SAMPLES);
        addSample();
    }

    void afterStep() {
        steps++;
        averages.sample();
        displacements.sample();
        if (steps >= GROWTH * displacementStep) addDisplacement();
        if (steps % stride != 0) return;
        addSample();
        if (samples.size() > MAX_SAMPLES) decimate();
    }

    void end() {
        if (steps % stride != 0) addSample();
        if (steps > displacementStep) addDisplacement();
    }

    private void addSample() {
        Map<Side, Double> walls = new EnumMap<>(Side.class);
        for (Side wall : forces.walls()) walls.put(wall, forces.pressureOn(wall).value());
        double kinetic = world.kineticEnergy();
        double temperature = world.temperature();
        samples.add(new Sample(
                world.time(),
                kinetic,
                world.potentialEnergy(),
                temperature > ROUNDING * kinetic ? temperature : 0,
                Group.named(world, groups),
                averages.pressure().value(),
                walls,
                averages.collisionRate().value()));
    }

    private void addDisplacement() {
        displacementStep = steps;
        meanSquares.add(new Displacement(
                displacements.duration(), displacements.meanSquare().value()));
    }

    private void decimate() {
        List<Sample> kept = new ArrayList<>();
        for (int i = 0; i < samples.size(); i += 2) kept.add(samples.get(i));
        samples = kept;
        stride *= 2;
    }

    List<String> groups() {
        return groups;
    }

    List<Side> walls() {
        return forces.walls();
    }

    /** Of what a moment has by itself. */
    Series series(ToDoubleFunction<Sample> quantity) {
        return Series.of(samples.size(), i -> samples.get(i).time(), i -> quantity.applyAsDouble(samples.get(i)));
    }

    /** Of what a moment has as an average since the start: its average over each stretch of time. */
    Series blockAverages(ToDoubleFunction<Sample> average) {
        int count = Math.min(BLOCKS, samples.size() - 1);
        double[] x = new double[count];
        double[] y = new double[count];
        for (int i = 0; i < count; i++) {
            Sample from = samples.get(i * (samples.size() - 1) / count);
            Sample to = samples.get((i + 1) * (samples.size() - 1) / count);
            x[i] = 0.5 * (from.time() + to.time());
            y[i] = (integral(average, to) - integral(average, from)) / (to.time() - from.time());
        }
        return Series.of(count, i -> x[i], i -> y[i]);
    }

    private double integral(ToDoubleFunction<Sample> average, Sample until) {
        double duration = until.time() - samples.get(0).time();
        return duration == 0 ? 0 : duration * average.applyAsDouble(until);
    }

    Series meanSquaredDisplacement() {
        return Series.of(
                meanSquares.size(),
                i -> meanSquares.get(i).duration(),
                i -> meanSquares.get(i).meanSquare());
    }
}
