package dev.carom;

import static dev.carom.Outlines.box;
import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.internal.Internals;
import dev.carom.internal.storage.MotionState;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A calm pile solves the same pairs for some steps, with no narrow phase. */
class KeptContactsTest {
    private static final int ROW = 40;

    /** Four rows of a crystal between periodic edges, on a smooth floor. */
    private static World.Builder tray() {
        Bounds tray = Bounds.of(0, 0, ROW, 200, Edge.PERIODIC)
                .with(Side.BOTTOM, Wall.plain().friction(0))
                .with(Side.TOP, Edge.OPEN);
        return World.builder().bounds(tray).gravity(0, -10).sleep(false).threads(1);
    }

    private static World crystal() {
        World world = tray().build();
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i < ROW; i++) world.add(grain(i + 0.5 * (row % 2), 0.5 + row * Math.sqrt(0.75)));
        }
        return world;
    }

    private static BallSpec grain(double x, double y) {
        return Ball.at(x, y).restitution(0.2).friction(0.5);
    }

    private static World still() {
        World world = crystal();
        run(world, 300, DT);
        assertTrue(keeps(world));
        return world;
    }

    private static boolean keeps(World world) {
        return Internals.engine(world).contacts.kept.hasSlack();
    }

    @ParameterizedTest
    @CsvSource({"0.9, 0.15, 0.004", "0.9, 0.7, 0.001", "1, 1, 0.001", "1, 100, 1e-6"})
    void aBallThatIsSentIntoItsNeighbourHasAnExactImpact(double restitution, double speed, double dt) {
        try (World world = crystal()) {
            Ball first = world.add(Ball.at(10, 0.5).restitution(0.9).layer(1));
            Ball second = world.add(Ball.at(11, 0.5).restitution(0.9).layer(1));
            run(world, 720, DT / 4);
            assertTrue(keeps(world));
            if (restitution == 1) List.of(first, second).forEach(ball -> ball.setRestitution(1));
            first.setVelocity(speed, 0);
            run(world, 10, dt);
            assertEquals(speed * (1 - restitution) / 2, first.vx(), 1e-6 * speed);
            assertEquals(speed * (1 + restitution) / 2, second.vx(), 1e-6 * speed);
        }
    }

    @ParameterizedTest
    @CsvSource({"50, 1e-3", "50, 1e-6", "130, 1e-4", "130, 1e-6"})
    void aBallThatIsMadeLightIsNeitherCrushedNorFlung(int id, double mass) {
        try (World world = still()) {
            world.ball(id).setMass(mass);
            for (int i = 0; i < 30; i++) {
                world.step(DT);
                assertTrue(world.maxOverlap() < 0.01, "an overlap of " + world.maxOverlap());
                assertTrue(Math.hypot(world.ball(id).vx(), world.ball(id).vy()) < 2);
            }
        }
    }

    @Test
    void aPileWithATinyGrainKeepsNothing() {
        try (World world = still()) {
            world.add(grain(10, 0.01).radius(0.01).layer(1));
            run(world, 300, DT);
            assertEquals(3, Internals.engine(world).step.thresholds.substeps);
            assertFalse(keeps(world));
        }
    }

    static Stream<Named<Consumer<World>>> edits() {
        return Stream.of(
                Named.of("none", world -> {}),
                Named.of("a nudge", world -> world.ball(130).setVelocity(0.02, 0)),
                Named.of("a blow", world -> world.ball(130).setVelocity(3, 9)),
                Named.of("a mass", world -> world.ball(130).setMass(900)),
                Named.of("a material", world -> world.ball(130).setRestitution(1)),
                Named.of("a removal", world -> world.remove(world.ball(5))),
                Named.of("a ball inside others", world -> world.add(grain(3.2, 1.5))),
                Named.of("a box", world -> world.add(box(3, 3.7, 6, 5).density(9))),
                Named.of("a tilt", world -> world.setGravity(4, -10)),
                Named.of("no gravity", world -> world.setGravity(0, 0)));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void aCopyFromAnyStepGoesOnWithTheSameBits(Consumer<World> edit) {
        try (World world = still()) {
            edit.accept(world);
            for (int i = 0; i < 12; i++) {
                Snapshot saved = world.snapshot();
                try (World copy = Checkpoints.resumed(world)) {
                    run(copy, 40, DT);
                    run(world, 40, DT);
                    assertEquals(copy.hash(), world.hash());
                    world.restore(saved);
                    run(world, 40, DT);
                    assertEquals(copy.hash(), world.hash());
                }
                world.restore(saved);
                run(world, 3, DT);
            }
        }
    }

    @Test
    void aBallThatIsPutInsideOthersIsEasedOutAtOnce() {
        try (World world = still()) {
            world.add(grain(3.5, 3.5));
            double before = world.maxOverlap();
            world.step(DT);
            assertFalse(keeps(world));
            assertTrue(world.maxOverlap() < before - 0.01, world.maxOverlap() + " from " + before);
        }
    }

    /** The flight leaves so slow a meeting to the solver, so it must be found in time. */
    @Test
    void aBallThatCreepsIntoAnotherMovesIt() {
        try (World world = crystal()) {
            List<Ball> pair = List.of(
                    world.add(grain(10, 0.5).velocity(0.04, 0).layer(1)),
                    world.add(grain(11.3, 0.5).layer(1)));
            double deepest = 0;
            int kept = 0;
            for (int i = 0; i < 900; i++) {
                world.step(DT);
                deepest = Math.max(deepest, 1 - (pair.get(1).x() - pair.get(0).x()));
                if (keeps(world)) kept++;
            }
            assertTrue(kept > 400, kept + " steps kept their contacts");
            assertTrue(deepest < 0.02 * 0.5, "it sank by " + deepest);
            assertEquals(0.04, pair.get(0).vx() + pair.get(1).vx(), 1e-9);
            assertEquals(0.02, pair.get(1).vx(), 0.005);
        }
    }

    @Test
    void aCheckpointThatKeepsTheContactsOfAFlyingBallKeepsNone() {
        try (World world = still()) {
            Internals.engine(world).balls.motionState.set(7, MotionState.FLYING);
            try (World copy = Checkpoints.resumed(world)) {
                assertFalse(keeps(copy));
                run(copy, 100, DT);
                assertEquals(world.centerOfMass().y(), copy.centerOfMass().y(), 1e-4);
            }
        }
    }
}
