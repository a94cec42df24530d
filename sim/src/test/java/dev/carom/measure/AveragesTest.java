package dev.carom.measure;

import static dev.carom.measure.Gases.assertClose;
import static dev.carom.measure.Gases.gas;
import static dev.carom.measure.Gases.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.Snapshot;
import dev.carom.Vec2;
import dev.carom.Wall;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.internal.step.SurfaceImpulses;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AveragesTest {
    /** Drag makes the temperature fall as exp(−2 × rate × time): here by e², however many steps that takes. */
    @ParameterizedTest
    @ValueSource(ints = {10, 20, 31, 32, 33, 64, 100, 300, 1000})
    void aCoolingGasHasItsTrueMeanAndNoErrorBarHoweverShortTheRun(int steps) {
        try (World world = gas(64, 0.1, Edge.PERIODIC)) {
            world.setDrag(1);
            double start = world.temperature();
            Averages averages = new Averages(world);
            run(world, steps, 1.0 / steps, averages::sample);
            Estimate mean = averages.temperature();
            assertClose(start * (1 - Math.exp(-2)) / 2, mean.value(), 0.005);
            assertEquals(Double.NaN, mean.error());
        }
    }

    @Test
    void aRestingColumnWeighsOnItsFloorAndPressesWithHalfOfThat() {
        try (World world = World.builder().walls(0, 0, 2, 10).gravity(0, -10).build()) {
            for (int i = 0; i < 5; i++) world.add(Ball.at(1, 0.5 + i).restitution(0));
            run(world, 200, 1.0 / 60);
            Averages averages = new Averages(world);
            Forces forces = new Forces(world);
            run(world, 100, 1.0 / 60, averages::sample, forces::sample);
            assertClose(5 * 10 / 2.0, forces.pressureOn(Side.BOTTOM).value(), 1e-4);
            assertEquals(0, forces.pressureOn(Side.TOP).value());
            assertClose(
                    0.5 * (40 + 30 + 20 + 10) / (2 * 10), averages.pressure().value(), 0.01);
        }
    }

    @Test
    void wallsAndShapesTakeAllTheMomentumThatALandingPileLoses() {
        Bounds bounds =
                Bounds.of(0, 0, 20, 40, Edge.WALL).with(Side.LEFT, Wall.plain().temperature(1));
        try (World world =
                World.builder().simd(false).bounds(bounds).gravity(0, -10).build()) {
            Shape ramp = world.add(Shape.segment(0, 12, 12, 6));
            world.add(Shape.polygon(List.of(new Vec2(14, 1), new Vec2(17, 1), new Vec2(17, 3), new Vec2(14, 3)))
                    .mass(20));
            world.fill(Fill.of(150)
                    .region(Region.box(0, 15, 20, 40))
                    .restitution(0.3)
                    .friction(0.5));
            SurfaceImpulses impulses = Internals.engine(world).step.impulses;
            impulses.wanted = true;
            run(world, 300, 1.0 / 60);
            SurfaceImpulses.Total onRamp = impulses.on(ImpulseLog.FIRST_SHAPE + ramp.id());
            double x = world.momentum().x() + onRamp.x();
            double y = world.momentum().y() + onRamp.y();
            for (int wall = 0; wall < ImpulseLog.FIRST_SHAPE; wall++) {
                x += impulses.on(wall).x();
                y += impulses.on(wall).y();
            }
            double given = 170 * 10 * world.time();
            assertTrue(onRamp.y() < -0.05 * given);
            // What bears a ball is counted by whole steps, though it may land or be struck away within one.
            assertEquals(0, x, 0.005 * given);
            assertClose(-given, y, 0.005);
        }
    }

    @Test
    void aShelfCarriesTheBallOnItAndOnlyListedShapesAreMeasured() {
        try (World world = World.builder().gravity(0, -10).build()) {
            Shape shelf = world.add(Shape.segment(-2, 0, 2, 0));
            Shape other = world.add(Shape.segment(5, 0, 6, 0));
            world.add(Ball.at(0, 0.5).mass(3).restitution(0));
            run(world, 60, 1.0 / 60);
            assertEquals(
                    0,
                    Internals.engine(world)
                            .step
                            .impulses
                            .on(ImpulseLog.FIRST_SHAPE + shelf.id())
                            .y());
            Forces forces = new Forces(world, List.of(shelf));
            run(world, 60, 1.0 / 60);
            assertClose(-30, forces.forceY(shelf).value(), 1e-6);
            assertEquals(0, forces.forceX(shelf).value(), 1e-9);
            assertFalse(forces.pressureOn(Side.LEFT).isDefined());
            assertThrows(IllegalArgumentException.class, () -> forces.forceX(other));
        }
    }

    @Test
    void aBallBetweenFixedOnesHasTheGapAsItsFreePath() {
        try (World world = World.builder().build()) {
            world.add(Ball.at(-3, 0).fixed(true));
            world.add(Ball.at(3, 0).fixed(true));
            world.add(Ball.at(0, 0).velocity(2, 0));
            Averages averages = new Averages(world);
            run(world, 80, 0.25, averages::sample);
            assertClose(4, averages.meanFreePath().value(), 1e-9);
            assertClose(0.5, averages.collisionRate().value(), 1e-9);
        }
    }

    /** In their own frame each moves at 1, and they close a gap of 8 between impacts. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 20})
    void aCommonDriftIsNoPartOfTheFreePath(double drift) {
        try (World world =
                World.builder().bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC)).build()) {
            world.add(Ball.at(2, 5).velocity(drift + 1, drift));
            world.add(Ball.at(7, 5).velocity(drift - 1, drift));
            Averages averages = new Averages(world);
            run(world, 128, 0.0625, averages::sample);
            assertClose(4, averages.meanFreePath().value(), 1e-9);
        }
    }

    @Test
    void whatNoImpactHasSampledHasNoErrorBar() {
        try (World world = World.builder().walls(0, 0, 3, 100).build()) {
            world.add(Ball.at(1, 1).velocity(10, 0.1));
            Averages averages = new Averages(world);
            Forces forces = new Forces(world);
            run(world, 300, 0.07, averages::sample, forces::sample);
            assertEquals(new Estimate(0, Double.NaN), forces.pressureOn(Side.TOP));
            assertEquals(new Estimate(0, Double.NaN), averages.collisionRate());
            assertEquals(Double.NaN, averages.pressure().error());
            assertTrue(forces.pressureOn(Side.LEFT).error() > 0);
        }
    }

    @Test
    void aCoolingGasHasTheMeanOfItsDecayAndNoError() {
        try (World world = gas(World.builder().drag(0.1), 50, 0.01, Edge.PERIODIC)) {
            Averages averages = new Averages(world);
            run(world, 1000, 0.005, averages::sample);
            assertClose(9 * (1 - Math.exp(-1)), averages.temperature().value(), 2e-4);
            assertTrue(Double.isNaN(averages.temperature().error()));
        }
    }

    @Test
    void aSamplerRefusesToMissStepsThatItCannotMakeUpFor() {
        try (World world = gas(20, 0.1, Edge.PERIODIC)) {
            Averages eachStep = new Averages(world);
            Averages late = new Averages(world);
            Displacements moves = new Displacements(world);
            run(world, 10, 0.1, eachStep::sample);
            assertClose(eachStep.pressure().value(), late.pressure().value(), 1e-12);
            assertThrows(IllegalStateException.class, moves::sample);
            run(world, 33, 0.1);
            assertThrows(IllegalStateException.class, late::sample);
            world.add(Ball.at(1, 1).fixed(true));
            late.restart();
            run(world, 2, 0.1);
            assertThrows(IllegalStateException.class, late::collisionRate);
        }
    }

    @Test
    void aWorldThatIsWoundBackNeedsARestart() {
        try (World world = gas(50, 0.3, Edge.WALL)) {
            Snapshot start = world.snapshot();
            Averages averages = new Averages(world);
            run(world, 10, 0.1, averages::sample);
            Estimate first = averages.pressure();
            world.restore(start);
            assertThrows(IllegalStateException.class, averages::sample);
            averages.restart();
            run(world, 10, 0.1, averages::sample);
            assertEquals(first, averages.pressure());
        }
    }

    @Test
    void everyMeasurementIsTheSameForAnyThreadsAndTiles() {
        assertEquals(
                measured(World.builder().threads(1)),
                measured(World.builder().threads(3).tileSize(200)));
    }

    private static List<Object> measured(World.Builder builder) {
        Bounds bounds = Bounds.of(0, 0, 45, 45, Edge.WALL)
                .with(Side.LEFT, Edge.PERIODIC)
                .with(Side.RIGHT, Edge.PERIODIC);
        try (World world = builder.simd(false).bounds(bounds).build()) {
            world.fill(Fill.of(800).radius(0.3, 0.6).mass(1, 5).temperature(9).name("gas"));
            Averages averages = new Averages(world);
            Forces forces = new Forces(world);
            Displacements moves = new Displacements(world);
            SpeedHistogram speeds = new SpeedHistogram(world, 20);
            RadialDistribution pairs = new RadialDistribution(world, 20);
            run(world, 40, 0.03, averages::sample, forces::sample, moves::sample, speeds::sample, pairs::sample);
            return List.of(
                    averages.pressure(),
                    averages.meanFreePath(),
                    forces.pressureOn(Side.TOP),
                    moves.meanSquare(),
                    speeds.density(5),
                    speeds.maxwell(5),
                    pairs.value(5),
                    Group.named(world, "gas"));
        }
    }

    @Test
    void aGroupHasItsOwnCentreAndTemperature() {
        try (World world = World.builder().build()) {
            world.add(Ball.at(0, 2).velocity(14, 0).name("pair"));
            world.add(Ball.at(4, 2).velocity(10, 0).mass(3).name("pair"));
            world.add(Ball.at(9, 9).velocity(100, 0));
            assertEquals(new Group(2, new Vec2(3, 2), (0.5 * 9 + 0.5 * 3) / 2), Group.named(world, "pair"));
            assertEquals(new Group(0, new Vec2(Double.NaN, Double.NaN), Double.NaN), Group.named(world, "none"));
        }
    }
}
