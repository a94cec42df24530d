package dev.carom.measure;

import static dev.carom.measure.Gases.assertClose;
import static dev.carom.measure.Gases.gas;
import static dev.carom.measure.Gases.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The virial's pressure and compressibility: right, or undefined with a reason. */
class PressureTest {
    /** The virial theorem, with the walls as far apart as the centres can get. */
    private static double expectedOnWalls(World world, Averages averages) {
        double side = world.bounds().orElseThrow().width();
        return averages.pressure().value() * side / (side - 1);
    }

    private static double meanOnWalls(Forces forces) {
        return Arrays.stream(Side.values())
                        .mapToDouble(wall -> forces.pressureOn(wall).value())
                        .sum()
                / 4;
    }

    @Test
    void thePressureOnTheWallsIsThatOfTheVirial() {
        try (World world = gas(100, 0.3, Edge.WALL)) {
            run(world, 200, 0.05);
            Averages averages = new Averages(world);
            Forces forces = new Forces(world);
            run(world, 3000, 0.05, averages::sample, forces::sample);
            double expected = expectedOnWalls(world, averages);
            for (Side wall : Side.values()) {
                Estimate pressure = forces.pressureOn(wall);
                assertEquals(expected, pressure.value(), 0.03 * expected);
                assertTrue(pressure.error() > 0 && pressure.error() < 0.03 * expected, pressure.toString());
            }
            assertClose(expected, meanOnWalls(forces), 0.003);
        }
    }

    @Test
    void attractionLowersThePressureAsTheWallsFeelIt() {
        World.Builder builder = World.builder().threads(1).attraction(Attraction.of(1));
        try (World world = gas(builder, 50, 0.1, Edge.WALL)) {
            Averages averages = new Averages(world);
            Forces forces = new Forces(world);
            run(world, 4000, 0.02, averages::sample, forces::sample);
            assertClose(expectedOnWalls(world, averages), meanOnWalls(forces), 0.01);
        }
    }

    @Test
    void oneBallInABoxIsAnIdealGas() {
        try (World world = World.builder().walls(0, 0, 10, 5).build()) {
            world.add(Ball.at(2, 2).velocity(3, 4).mass(2));
            Averages averages = new Averages(world);
            run(world, 100, 0.1, averages::sample);
            assertClose(0.5 * 2 * 25 / 50, averages.pressure().value(), 1e-12);
            assertEquals(1, averages.compressibility().value());
        }
    }

    /** Li and others (2022) give P·d²/T = 6.901074 for 72 discs at this packing, in a periodic square. */
    @Test
    void fewBallsHaveThePublishedCompressibility() {
        try (World world = gas(72, 0.65, Edge.PERIODIC)) {
            run(world, 300, 0.02);
            Averages averages = new Averages(world);
            run(world, 12_000, 0.02, averages::sample);
            Estimate z = averages.compressibility();
            double density = 4 * 0.65 / Math.PI;
            assertTrue(z.error() * density < 0.02, z.toString());
            assertEquals(6.901074, z.value() * density, 3 * z.error() * density);
        }
    }

    private static Optional<String> whyNoPressure(Edge edge, Consumer<World> inMidRun) {
        try (World world = gas(4, 0.01, edge)) {
            Averages averages = new Averages(world);
            run(world, 100, 0.001, averages::sample);
            inMidRun.accept(world);
            run(world, 1, 0.001, averages::sample);
            world.shapes().forEach(world::remove);
            run(world, 10, 0.001, averages::sample);
            Optional<String> reason = averages.whyNoPressure();
            assertEquals(reason.isEmpty(), averages.pressure().isDefined());
            assertEquals(reason.isEmpty(), averages.compressibility().isDefined());
            return reason;
        }
    }

    @Test
    void thePressureIsUndefinedOnceTheBallsHaveLackedTheWholeArea() {
        String shapes = "shapes take up or divide the area of the bounds";
        assertEquals(Optional.of(shapes), whyNoPressure(Edge.WALL, world -> world.add(Shape.segment(8, 0, 8, 17))));
        assertEquals(
                Optional.of(shapes),
                whyNoPressure(
                        Edge.WALL, world -> world.add(Shape.segment(8, 2, 8, 4).mass(1))));
        assertEquals(
                Optional.of("fixed balls take up or divide the area of the bounds"),
                whyNoPressure(Edge.PERIODIC, world -> world.add(Ball.at(8, 8).fixed(true))));
        for (Edge edge : List.of(Edge.OPEN, Edge.REMOVE)) {
            assertEquals(
                    Optional.of("the balls are not enclosed by walls or periodic edges"),
                    whyNoPressure(edge, world -> {}));
        }
    }

    @Test
    void sensorsOtherLayersAndNewBallsLeaveThePressureDefined() {
        List<Vec2> corners = List.of(new Vec2(1, 1), new Vec2(9, 1), new Vec2(9, 9));
        assertFalse(whyNoPressure(Edge.WALL, world -> {
                    world.add(Shape.polygon(corners).sensor(true));
                    world.add(Shape.polygon(corners).layer(1));
                    world.add(Ball.at(8, 8));
                })
                .isPresent());
    }

    @Test
    void aWallHasAPressureOnlyIfTheBallsCanReachAllOfIt() {
        try (World world =
                World.builder().threads(1).simd(false).walls(0, 0, 40, 20).build()) {
            Shape lid = world.add(Shape.segment(20, 0, 20, 20));
            world.fill(Fill.of(50).temperature(9).region(Region.box(0, 0, 20, 20)));
            Forces forces = new Forces(world, List.of(lid));
            run(world, 3000, 0.1, forces::sample);
            double onLid = forces.forceX(lid).value();
            assertClose(onLid / 20, forces.pressureOn(Side.LEFT).value(), 0.01);
            assertEquals(0, forces.pressureOn(Side.RIGHT).value(), 0);
            for (Side wall : List.of(Side.BOTTOM, Side.TOP)) {
                assertFalse(forces.pressureOn(wall).isDefined());
                assertEquals(
                        Optional.of("shapes or fixed balls keep the balls from part of the wall"),
                        forces.whyNoPressureOn(wall));
                assertClose(onLid, forces.forceOn(wall).value(), 0.05);
            }

            world.remove(lid);
            world.add(Ball.at(39, 10).fixed(true));
            forces.restart();
            run(world, 1, 0.1, forces::sample);
            assertTrue(forces.pressureOn(Side.BOTTOM).isDefined());
            assertFalse(forces.pressureOn(Side.RIGHT).isDefined());
        }
    }
}
