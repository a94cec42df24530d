package dev.carom.measure;

import static dev.carom.measure.Gases.assertClose;
import static dev.carom.measure.Gases.gas;
import static dev.carom.measure.Gases.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.Wall;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.step.SurfaceImpulses;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StressTest {
    private static final double DT = 1.0 / 60;

    private static World.Builder builder() {
        return World.builder().threads(1).simd(false);
    }

    private static Stress assertHalfTheTraceIsThePressure(World world, int steps) {
        Averages averages = new Averages(world);
        Stress stress = new Stress(world);
        run(world, steps, DT, averages::sample, stress::sample);
        assertClose(
                averages.pressure().value(), (stress.xx().value() + stress.yy().value()) / 2, 1e-10);
        return stress;
    }

    @Test
    void aPeriodicGasHasItsPressureInEveryDirection() {
        try (World world = gas(400, 0.5, Edge.PERIODIC)) {
            Stress stress = assertHalfTheTraceIsThePressure(world, 1000);
            assertClose(stress.xx().value(), stress.yy().value(), 0.03);
            assertEquals(0, stress.xy().value(), 4 * stress.xy().error());
            assertTrue(stress.xy().error() < 0.01 * stress.xx().value());
        }
    }

    @Test
    void attractionIsTension() {
        try (World world =
                builder().walls(0, 0, 100, 100).attraction(Attraction.of(1)).build()) {
            world.add(Ball.at(35, 30).mass(1));
            world.add(Ball.at(65, 70).mass(1));
            Stress stress = assertHalfTheTraceIsThePressure(world, 1);
            // A force of 1/50² acts over 50, along (0.6, 0.8).
            double tension = 1.0 / 50 / (100 * 100);
            assertClose(-0.36 * tension, stress.xx().value(), 1e-6);
            assertClose(-0.48 * tension, stress.xy().value(), 1e-6);
            assertClose(-0.64 * tension, stress.yy().value(), 1e-6);
        }
    }

    @Test
    void aRoughImpactCarriesMomentumAlongItsTangent() {
        try (World world =
                builder().bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC)).build()) {
            world.add(Ball.at(3.5, 5)
                    .radius(0.5)
                    .mass(1)
                    .friction(1)
                    .velocity(1, 0)
                    .spin(2));
            world.add(Ball.at(6.5, 5).radius(0.5).mass(1).friction(1).velocity(-1, 0));
            Stress stress = new Stress(world);
            run(world, 1, 0.999, stress::sample);
            stress.restart();
            run(world, 1, 0.002, stress::sample);
            // A slip of 1 is stopped by an impulse of 1/6, which acts upwards on the right ball, over a distance of 1.
            assertClose(0.5 / 6 / 0.002 / 100, stress.xy().value(), 0.01);
        }
    }

    @Test
    void aSleepingPileCarriesItsWeight() {
        try (World world = builder().walls(0, 0, 10, 30).gravity(0, -10).build()) {
            world.fill(Fill.of(60).radius(0.4, 0.6).mass(1).restitution(0.1).friction(0));
            for (int step = 0; step < 5000 && world.asleep() < 60; step++) world.step(DT);
            assertEquals(60, world.asleep());
            Stress stress = assertHalfTheTraceIsThePressure(world, 10);
            // Each weight is passed down to the centres of the lowest balls.
            assertClose(
                    60 * 10 * (world.centerOfMass().y() - 0.5) / (10 * 30),
                    stress.yy().value(),
                    0.03);
        }
    }

    /** The flow is chaotic, and single runs scatter by as much as the tolerance. */
    @Test
    void grainsUnderALidCarryTheShearForceOfTheFloor() {
        List<Vec2> runs = IntStream.rangeClosed(1, 6)
                .mapToObj(StressTest::shearedUnderALid)
                .toList();
        assertClose(1, runs.stream().mapToDouble(Vec2::x).average().orElseThrow(), 0.05);
        assertClose(1, runs.stream().mapToDouble(Vec2::y).average().orElseThrow(), 0.05);
    }

    /** The shear stress over the floor's drag, and the normal stress over the lid's load. */
    private static Vec2 shearedUnderALid(int seed) {
        double length = 12;
        Bounds cell = Bounds.of(0, 0, length, 40, Edge.PERIODIC)
                .with(Side.BOTTOM, Wall.plain().friction(1).surfaceSpeed(1))
                .with(Side.TOP, Edge.OPEN);
        try (World world = builder().seed(seed).bounds(cell).build()) {
            world.fill(Fill.of(150)
                    .radius(0.4, 0.6)
                    .mass(1)
                    .restitution(0.3)
                    .friction(0.5)
                    .region(Region.box(0, 0, length, 20)));
            world.add(Shape.segment(0, 20.5, length, 20.5)
                    .mass(20)
                    .friction(1)
                    .slide(Shape.Slide.Y)
                    .force(0, -240));
            run(world, 900, DT);
            Stress stress = new Stress(world);
            Forces forces = new Forces(world);
            SurfaceImpulses.Total onFloor =
                    Internals.engine(world).step.impulses.on(2);
            double before = onFloor.x();
            run(world, 1800, DT, stress::sample, forces::sample);
            double shear = (before - onFloor.x()) / (1800 * DT) / length;
            assertTrue(shear > 1, "the floor drags with " + shear);
            return new Vec2(stress.xy().value() / shear, stress.yy().value() / (240 / length));
        }
    }

    private static List<Object> measured(World.Builder builder) {
        try (World world = gas(builder, 3000, 0.4, Edge.PERIODIC)) {
            Stress stress = new Stress(world);
            run(world, 20, DT, stress::sample);
            return List.of(stress.xx(), stress.xy(), stress.yy(), BondOrder.of(world), world.hash());
        }
    }

    @Test
    void threadsTilesAndBookingsDoNotShow() {
        List<Object> alone = measured(builder());
        assertEquals(alone, measured(builder().threads(2).tileSize(400)));
        assertEquals(alone, measured(builder().recordImpacts(true)));
    }

    @Test
    void measuringChangesNothingAndIsOffUntilAskedFor() {
        try (World world = gas(builder(), 3000, 0.4, Edge.PERIODIC)) {
            run(world, 20, DT);
            assertEquals(0, Internals.engine(world).flight.virialTensor.xx.value());
            assertTrue(measured(builder()).contains(world.hash()));
        }
    }

    @Test
    void ballsThatSpanNoAreaHaveNoStress() {
        try (World world = builder().build()) {
            Stress stress = new Stress(world);
            for (int ball = 0; ball < 4; ball++) {
                run(world, 1, DT, stress::sample);
                assertFalse(stress.xx().isDefined());
                world.add(Ball.at(5 * ball, 0).velocity(1, 0));
            }
        }
    }
}
