package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.gas;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.measure.Averages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Many balls, against conservation laws and published results. */
class GasTest {
    @ParameterizedTest
    @CsvSource({"WALL, 0", "WALL, -1", "PERIODIC, 0"})
    void gasKeepsItsEnergyAndStaysApartAndInside(Edge edge, double gravity) {
        try (World world = gas(World.builder().gravity(0, gravity).threads(1).tileSize(800), 1500, 0.3, edge)) {
            double energy = world.energy();
            for (int round = 0; round < 10; round++) {
                run(world, 500, DT);
                assertTrue(world.maxOverlap() < 1e-9);
            }
            assertClose(energy, world.energy(), 1e-11);
            double half = Worlds.sideFor(1500, 0.3) / 2;
            for (Worlds.Disc disc : Worlds.discs(world)) {
                assertTrue(Math.abs(disc.x() - half) <= half && Math.abs(disc.y() - half) <= half);
            }
            if (edge == Edge.PERIODIC) {
                assertEquals(
                        0, Math.hypot(world.momentum().x(), world.momentum().y()), 1e-9);
            }
        }
    }

    /** The compressibilities are from Kolafa and Rottner (2006), and the rate is Enskog's. */
    @ParameterizedTest
    @CsvSource({"0.1, 1.236144, 0.2", "0.3, 2.063261, 0.05", "0.5, 4.106358, 0.0167", "0.6, 6.455346, 0.0167"})
    void gasHasTheKnownPressureAndRateOfImpacts(double packing, double compressibility, double dt) {
        int count = 4000;
        try (World world = gas(World.builder().threads(1), count, packing, Edge.PERIODIC)) {
            run(world, 400, dt);
            Averages averages = new Averages(world);
            long before = world.collisions();
            for (int step = 0; step < 1500; step++) {
                world.step(dt);
                averages.sample();
            }
            assertClose(compressibility, averages.compressibility().value(), 0.003);
            double density = packing / (Math.PI * 0.25);
            assertClose(compressibility * density * 9, averages.pressure().value(), 0.003);
            double rate = 2.0 * (world.collisions() - before) / count / (1500 * dt);
            assertClose(4 * (compressibility - 1) * Math.sqrt(9 / Math.PI), rate, 0.01);
            assertClose(rate, averages.collisionRate().value(), 1e-12);
            double meanSpeed = Math.sqrt(Math.PI * 9 / 2);
            assertClose(meanSpeed / rate, averages.meanFreePath().value(), 0.003);
        }
    }

    @Test
    void openWorldHasNoPressure() {
        try (World world = gas(World.builder(), 100, 0.3, Edge.OPEN)) {
            Averages averages = new Averages(world);
            world.step(DT);
            assertFalse(averages.pressure().isDefined()
                    || averages.compressibility().isDefined());
        }
    }

    @Test
    void measurementsFollowTheirDefinitions() {
        World world = World.builder().gravity(0, -10).build();
        world.add(Ball.at(0, 2).velocity(4, 0));
        world.add(Ball.at(0.75, 2).radius(0.4).mass(3));
        assertEquals(8, world.kineticEnergy());
        assertEquals(88, world.energy());
        assertEquals(new Vec2(4, 0), world.momentum());
        assertEquals((0.5 * 9 + 0.5 * 3) / 2, world.temperature());
        assertClose(0.15 / 0.4, world.maxOverlap(), 1e-12);
    }

    @Test
    void overlapIsFoundAcrossAPeriodicEdgeAndWithAHugeBall() {
        try (World world = gas(World.builder().tileSize(200), 3000, 0.001, Edge.PERIODIC)) {
            assertEquals(0, world.maxOverlap());
            double side = world.bounds().orElseThrow().width();
            world.add(Ball.at(0.4, 100));
            world.add(Ball.at(side - 0.4, 100));
            assertClose(0.4, world.maxOverlap(), 1e-9);
        }
        try (World world = gas(World.builder().tileSize(200), 3000, 0.3, Edge.OPEN)) {
            world.add(Ball.at(-10, 40));
            world.add(Ball.at(-110.25, 40).radius(100));
            assertClose(0.5, world.maxOverlap(), 1e-9);
        }
    }
}
