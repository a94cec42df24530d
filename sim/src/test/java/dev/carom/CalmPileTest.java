package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pile that has nearly come to rest takes fewer substeps, and little of it is flown. Neither may show. */
class CalmPileTest {
    private static final double WIDTH = 26;

    private static World pile(World.Builder builder, int balls, double friction) {
        World world = builder.gravity(0, -10).build();
        world.fill(Fill.of(balls)
                .radius(0.4, 0.6)
                .density(1)
                .restitution(0.2)
                .friction(friction)
                .region(Region.box(0, 0, WIDTH, 200))
                .arrange(Fill.Arrangement.SQUARE)
                .columns(20)
                .jitter(0.9));
        return world;
    }

    private static World.Builder awake() {
        return World.builder().walls(0, 0, WIDTH, 2000).sleep(false).threads(1);
    }

    private static int substeps(World world) {
        return Internals.engine(world).step.thresholds.substeps;
    }

    private static double load(World world, Ball ball) {
        Engine engine = Internals.engine(world);
        return engine.contacts.cache.force(engine.balls.slotOf(ball.id()));
    }

    private static boolean isFlownWhole(World world) {
        return Internals.engine(world).tiling.region.isWhole();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 1.5})
    void pileStaysAtRestInFewerSubsteps(double friction) {
        try (World world = pile(awake(), 1000, friction)) {
            run(world, 3600, DT);
            assertEquals(3, substeps(world));
            assertFalse(isFlownWhole(world));
            assertTrue(world.kineticEnergy() < 1e-3, "it has " + world.kineticEnergy());
        }
    }

    /** Nothing rubs as it swings up and down, so only the solver can damp it. */
    @ParameterizedTest
    @ValueSource(ints = {100, 150, 225, 400})
    void tallCrystalComesToRest(int rows) {
        Bounds shaft = Bounds.of(0, 0, 6, 2000, Edge.PERIODIC)
                .with(Side.BOTTOM, Wall.plain().friction(0))
                .with(Side.TOP, Edge.OPEN);
        try (World world = awake().bounds(shaft).build()) {
            world.setGravity(0, -10);
            for (int i = 0; i < 6 * rows; i++) {
                int row = i / 6;
                world.add(Ball.at(i % 6 + 0.5 * (row % 2), 0.5 + row * Math.sqrt(0.75))
                        .restitution(0.2)
                        .friction(0.5));
            }
            run(world, 6000, DT);
            assertEquals(3, substeps(world));
            assertTrue(world.kineticEnergy() < 1e-6, "it has " + world.kineticEnergy());
        }
    }

    @Test
    void smoothPileKeepsAllItsSubsteps() {
        try (World world = pile(awake(), 300, 0)) {
            run(world, 3600, DT);
            assertTrue(Internals.engine(world).contacts.isCalm());
            assertEquals(4, substeps(world));
        }
    }

    @Test
    void pileKeepsItsHeightAndItsLoadsWhenItsSubstepsChange() {
        try (World world = pile(awake(), 1000, 0.5)) {
            run(world, 1500, DT);
            assertEquals(3, substeps(world));
            Ball low = world.ballsInBox(0, 2, WIDTH, 3).stream()
                    .max((a, b) -> Double.compare(load(world, a), load(world, b)))
                    .orElseThrow();
            double force = load(world, low);
            double height = world.centerOfMass().y();
            Ball far = world.add(Ball.at(5, 1900).velocity(5, 0));
            run(world, 300, DT);
            assertEquals(4, substeps(world));
            world.remove(far);
            // The springs of this pile give by 0.1.
            assertEquals(height, world.centerOfMass().y(), 1e-3);
            assertEquals(force, load(world, low), 0.02 * force);
        }
    }

    /** The pile is on another layer. Elastic balls bounce even at under the creep speed. */
    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1})
    void ballThatRollsIntoAnotherBesideACalmPileBounces(double restitution) {
        Bounds tray = Bounds.of(0, 0, 3 * WIDTH, 2000, Edge.PERIODIC)
                .with(Side.BOTTOM, Wall.plain().friction(0))
                .with(Side.TOP, Edge.OPEN);
        try (World world =
                World.builder().bounds(tray).gravity(0, -10).sleep(false).build()) {
            for (int i = 0; i < 3 * WIDTH; i++) {
                for (int row = 0; row < 4; row++)
                    world.add(Ball.at(i + 0.5 * row, 0.5 + row * Math.sqrt(0.75))
                            .restitution(0.2)
                            .friction(0.5)
                            .layer(1));
            }
            double speed = restitution == 1 ? 0.01 : 0.5;
            Ball first = world.add(Ball.at(10, 0.5).velocity(speed, 0).restitution(restitution));
            Ball second = world.add(Ball.at(11 + 5 * speed, 0.5).restitution(restitution));
            run(world, 290, DT);
            assertEquals(3, substeps(world));
            assertEquals(restitution == 1, isFlownWhole(world));
            run(world, 20, DT);
            assertEquals(speed * (1 - restitution) / 2, first.vx(), 1e-6 * speed);
            assertEquals(speed * (1 + restitution) / 2, second.vx(), 1e-6 * speed);
        }
    }

    @Test
    void calmPileHasTheSameBitsOnAnyThreadsAndAfterARestore() {
        try (World one = pile(awake(), 3000, 0.5);
                World three = pile(awake().threads(3).tileSize(200), 3000, 0.5)) {
            run(one, 1500, DT);
            run(three, 1400, DT);
            Snapshot saved = three.snapshot();
            assertEquals(3, substeps(three));
            run(three, 30, DT);
            three.restore(saved);
            run(three, 100, DT);
            assertEquals(one.hash(), three.hash());
        }
    }

    @Test
    void smallHeapSleepsWhileALargeCrowdMovesElsewhere() {
        Bounds belt = Bounds.of(0, 0, 260, 200, Edge.PERIODIC)
                .with(Side.BOTTOM, Wall.plain().friction(1).surfaceSpeed(1))
                .with(Side.TOP, Edge.OPEN);
        try (World world = World.builder().bounds(belt).gravity(0, -10).build()) {
            world.add(Shape.segment(10, 60, 30, 60));
            world.add(Shape.segment(10, 60, 10, 80));
            world.add(Shape.segment(30, 60, 30, 80));
            Fill grains = Fill.of(100).radius(0.4, 0.6).restitution(0.2).friction(0.5);
            world.fill(grains.region(Region.box(11, 61, 29, 79)));
            world.fill(Fill.of(1200).restitution(0.2).friction(0.5).region(Region.box(0, 0, 260, 10)));
            run(world, 1200, DT);
            assertEquals(100, world.asleep());
        }
    }

    @Test
    void largePileFallsAsleepManyAtATime() {
        try (World world = pile(awake().sleep(true), 2000, 0.5)) {
            while (world.asleep() == 0 && world.steps() < 2000) world.step(DT);
            assertTrue(world.asleep() > 400, world.asleep() + " fell asleep");
            run(world, 900, DT);
            assertEquals(2000, world.asleep());
        }
    }
}
