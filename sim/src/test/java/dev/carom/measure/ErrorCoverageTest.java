package dev.carom.measure;

import static dev.carom.measure.Gases.assertClose;
import static dev.carom.measure.Gases.gas;
import static dev.carom.measure.Gases.heatedGas;
import static dev.carom.measure.Gases.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Edge;
import dev.carom.Side;
import dev.carom.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Error bars, against the scatter among runs that differ only in their seed. */
class ErrorCoverageTest {
    private static final int SEEDS = 30;

    private record Runs(List<Estimate> pressures, List<Estimate> rates, List<Estimate> onTheWall) {
        static Runs of(int seeds, IntFunction<World> scene, int steps, double dt) {
            Runs runs = new Runs(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (int seed = 0; seed < seeds; seed++) {
                try (World world = scene.apply(seed)) {
                    run(world, 100, dt);
                    Averages averages = new Averages(world);
                    Forces forces = new Forces(world);
                    run(world, steps, dt, averages::sample, forces::sample);
                    runs.pressures.add(averages.pressure());
                    runs.rates.add(averages.collisionRate());
                    if (!forces.walls().isEmpty()) runs.onTheWall.add(forces.pressureOn(Side.LEFT));
                }
            }
            return runs;
        }

        void assertCovered(int fewestWithErrors) {
            assertTrue(withErrors(pressures).size() >= fewestWithErrors);
            for (List<Estimate> estimates : List.of(pressures, rates, onTheWall)) {
                // True normal errors would leave 0.3% beyond three bars, and 4.6% beyond two.
                assertTrue(beyond(3, estimates) <= 1, estimates::toString);
                assertTrue(beyond(2, estimates) <= 1 + withErrors(estimates).size() / 8, estimates::toString);
            }
        }
    }

    private static List<Estimate> withErrors(List<Estimate> estimates) {
        return estimates.stream().filter(one -> !Double.isNaN(one.error())).toList();
    }

    private static double mean(List<Estimate> estimates) {
        return estimates.stream().mapToDouble(Estimate::value).sum() / estimates.size();
    }

    private static long beyond(int bars, List<Estimate> estimates) {
        double mean = mean(estimates);
        return estimates.stream()
                .filter(one -> Math.abs(one.value() - mean) > bars * one.error())
                .count();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "WALL"})
    void theErrorOfAnIsolatedGasIsTheScatterAmongRuns(Edge edge) {
        Runs runs = Runs.of(SEEDS, seed -> gas(World.builder().threads(1).seed(seed), 32, 0.4, edge), 500, 0.03);
        runs.assertCovered(SEEDS * 9 / 10);
        double mean = mean(runs.pressures);
        double squares = runs.pressures.stream()
                .mapToDouble(one -> (one.value() - mean) * (one.value() - mean))
                .sum();
        double error = withErrors(runs.pressures).stream()
                .mapToDouble(Estimate::error)
                .average()
                .orElseThrow();
        assertClose(Math.sqrt(squares / (SEEDS - 1)), error, 0.35);
    }

    @Test
    void heatedWallsGiveErrorsThatCoverOnceTheRunIsLong() {
        Runs.of(SEEDS, seed -> heatedGas(seed, 10, 0.1), 2000, 0.1).assertCovered(SEEDS / 2);
    }

    @Test
    void heatedWallsGiveNoErrorWhileTheTemperatureWandersMoreSlowlyThanTheRun() {
        Runs runs = Runs.of(8, seed -> heatedGas(seed, 300, 0.3), 300, 1.0 / 60);
        assertEquals(List.of(), withErrors(runs.pressures));
        assertEquals(List.of(), withErrors(runs.onTheWall));
    }

    /** On the surface of constant energy, the centre of mass has one ball's share on average. */
    @Test
    void theTemperatureBetweenWallsHasErrorsThatCover() {
        int balls = 40;
        double truth = Gases.TEMPERATURE * (balls - 1) / balls;
        List<Estimate> temperatures = new ArrayList<>();
        try (World world = gas(balls, 0.3, Edge.WALL)) {
            for (int part = 0; part < 100; part++) {
                Averages averages = new Averages(world);
                run(world, 300, 0.02, averages::sample);
                temperatures.add(averages.temperature());
            }
        }
        List<Estimate> told = withErrors(temperatures);
        assertTrue(told.size() >= 50, told::toString);
        double[] bars = told.stream()
                .mapToDouble(one -> Math.abs(one.value() - truth) / one.error())
                .sorted()
                .toArray();
        assertTrue(bars[bars.length * 9 / 10] < 2, told::toString);
        assertTrue(bars[bars.length / 2] > 0.3, told::toString);
    }
}
