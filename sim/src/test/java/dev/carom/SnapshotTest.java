package dev.carom;

import static dev.carom.Outlines.box;
import static dev.carom.Outlines.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.carom.internal.Internals;
import dev.carom.internal.step.ImpulseLog;
import dev.carom.measure.Forces;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    private final World world = World.builder()
            .threads(1)
            .bounds(Bounds.of(0, 0, 30, 30, Edge.WALL)
                    .with(Side.LEFT, Wall.plain().temperature(5)))
            .gravity(0, -10)
            .build();

    private String run(int steps) {
        for (int i = 0; i < steps; i++) world.step(1.0 / 60);
        return world.hash() + " " + world.time() + " " + world.steps() + " " + world.collisions();
    }

    @Test
    void busyWorldRunsToTheSameBitsEachTimeItIsRestored() {
        BallSpec grain = Ball.at(15, 28).restitution(0.3).friction(0.5);
        for (int i = 0; i < 100; i++) world.add(grain.at(1 + i % 20 * 1.2, 0.6 + Math.floorDiv(i, 20) * 1.1));
        world.add(box(10, 8, 13, 10).density(1).friction(0.5));
        world.add(Shape.segment(20, 10, 26, 10).spin(1).oscillate(1, 0, 2).name("paddle"));
        Shape counter = world.add(box(0, 15, 30, 20).sensor(true));
        world.emit(grain.velocity(1, -8), 5, 12);
        world.schedule(1.71, w -> w.removeNamed("paddle"));
        world.schedule(2, w -> {
            w.setGravity(1, -9);
            w.setDrag(0.1);
            w.fill(Fill.of(5).temperature(1).region(Region.box(0, 22, 10, 30)));
        });
        run(80);
        Snapshot snapshot = world.snapshot();
        String end = run(100) + " " + counter.entries();
        for (int again = 0; again < 2; again++) {
            world.restore(snapshot);
            assertEquals(end, run(100) + " " + counter.entries());
        }
    }

    @Test
    void materialsThatCameAfterTheSnapshotLeaveNoTrace() {
        world.fill(Fill.of(200).temperature(20));
        Snapshot snapshot = world.snapshot();
        String end = run(60);
        for (int id : world.ids()) world.ball(id).setRestitution(0);
        world.ball(0).setSpin(3);
        run(120);
        world.restore(snapshot);
        assertEquals(end, run(60));
    }

    @Test
    void handlesAndColumnsFollowTheSnapshotBackAndForth() {
        Ball ball = world.add(Ball.at(5, 5).name("cue").sprite("cat.png").color(7));
        Shape floor = world.add(Shape.segment(0, 1, 9, 1).name("floor"));
        Columns.Custom tag = world.columns().column("tag");
        tag.set(0, 42);
        Snapshot before = world.snapshot();
        world.remove(ball);
        world.remove(floor);
        Shape later = world.add(Shape.segment(0, 2, 9, 2));
        for (int i = 0; i < 20; i++) world.add(Ball.at(1 + i, 20));
        Snapshot after = world.snapshot();
        assertThrows(IllegalStateException.class, () -> floor.setSpin(1));

        world.restore(before);
        assertEquals(List.of(ball), world.balls("cue"));
        assertEquals(Optional.of("cat.png"), ball.sprite());
        assertEquals(42, tag.get(0));
        assertEquals(Optional.of(floor), world.shape("floor"));
        assertFalse(later.isAlive());
        assertEquals(1, world.add(Ball.at(9, 9)).id());

        world.restore(after);
        assertEquals(20, world.count());
        assertEquals(List.of(later), world.shapes());
        assertFalse(ball.isAlive());
    }

    @Test
    void snapshotOfAnotherWorldIsRefused() {
        try (World other = World.builder().build()) {
            refused("another world", () -> world.restore(other.snapshot()));
        }
    }

    @Test
    void hashCoversShapes() {
        Shape rod = world.add(Shape.segment(1, 1, 2, 2));
        String before = world.hash();
        rod.setAngle(1e-9);
        assertNotEquals(before, world.hash());
    }

    /** Restoring makes the engine search for its near pairs anew, where it would have kept them. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPileRunsAlikeWhetherOrNotItsNearPairsAreKept(boolean onRamp) {
        try (World kept = fallingPile(onRamp, 3);
                World searched = fallingPile(onRamp, 1)) {
            for (int step = 0; step < 300; step++) {
                kept.step(1.0 / 60);
                searched.step(1.0 / 60);
                searched.restore(searched.snapshot());
            }
            assertEquals(searched.hash(), kept.hash());
            assertEquals(searched.collisions(), kept.collisions());
        }
    }

    private static World fallingPile(boolean onRamp, int threads) {
        World world = World.builder()
                .walls(0, 0, 24, 70)
                .gravity(0, -10)
                .threads(threads)
                .build();
        if (onRamp) world.add(Shape.segment(0, 6, 24, 0));
        world.fill(Fill.of(1100).radius(0.4, 0.6).restitution(0.2).friction(0.5).region(Region.box(0, 6, 24, 70)));
        return world;
    }

    @Test
    void aFailedStepBringsNothingBackFromBeforeARestore() {
        world.setDrag(0.01);
        Ball ball = world.add(Ball.at(5, 5));
        Snapshot snapshot = world.snapshot();
        ball.setSpin(7);
        run(1);
        world.restore(snapshot);
        ball.setVelocity(0, 1e12);
        String before = world.hash();
        assertThrows(StepException.class, () -> world.step(1));
        assertEquals(0, ball.spin());
        assertEquals(before, world.hash());
    }

    @Test
    void aNewShapeTakesNoImpulseFromOneThatARestoreDiscarded() {
        world.add(Ball.at(5, 5));
        Snapshot snapshot = world.snapshot();
        Shape floor = world.add(Shape.segment(0, 4, 10, 4));
        Forces forces = new Forces(world, List.of(floor));
        run(60);
        assertNotEquals(0, forces.forceY(floor).value());
        world.restore(snapshot);
        int surface = ImpulseLog.FIRST_SHAPE
                + world.add(Shape.segment(20, 20, 21, 21)).id();
        assertEquals(0, Internals.engine(world).step.impulses.on(surface).y());
    }
}
