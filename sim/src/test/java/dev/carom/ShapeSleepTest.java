package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.measure.Forces;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Free shapes sleep island by island, while other things move. */
class ShapeSleepTest {
    private static final int HEIGHT = 4;

    /** A tower on a shelf with a ball on top, a tower on the floor, and a ball that bounces for ever. */
    private static World towers(boolean sleep) {
        World world = World.builder()
                .threads(1)
                .sleep(sleep)
                .walls(0, 0, 60, 30)
                .gravity(0, -10)
                .build();
        world.add(Shape.segment(6, 2, 14, 2).name("shelf"));
        for (int i = 0; i < HEIGHT; i++)
            world.add(Shape.box(10, 2.5 + i, 1, 1).mass(1).name("near" + i));
        for (int i = 0; i < HEIGHT; i++)
            world.add(Shape.box(45, 0.5 + i, 1, 1).mass(1).name("far" + i));
        world.add(Ball.at(10, 6.25).radius(0.25).mass(1).restitution(0).friction(0.5));
        world.add(Ball.at(58, 5));
        run(world, 240, DT);
        return world;
    }

    private static Shape shape(World world, String name) {
        return world.shape(name).orElseThrow();
    }

    private static long asleep(World world, String tower) {
        return IntStream.range(0, HEIGHT)
                .filter(i -> shape(world, tower + i).isAsleep())
                .count();
    }

    @Test
    void towersSleepWhileABallBouncesAndStillWeigh() {
        World world = towers(true);
        assertEquals(List.of(4L, 4L), List.of(asleep(world, "near"), asleep(world, "far")));
        assertTrue(world.ball(0).isAsleep());
        assertFalse(world.ball(1).isAsleep());
        Forces forces = new Forces(world, List.of(shape(world, "shelf")));
        run(world, 60, DT);
        assertClose(-50, forces.forceY(shape(world, "shelf")).value(), 0.01);
    }

    private static Named<Consumer<World>> change(String name, Consumer<World> change) {
        return Named.of(name, change);
    }

    static Stream<Named<Consumer<World>>> changes() {
        return Stream.of(
                change("the shelf is removed", world -> world.remove(shape(world, "shelf"))),
                change("the shelf is lowered", world -> shape(world, "shelf").setPosition(10, 1)),
                change("the shelf is driven", world -> shape(world, "shelf").setVelocity(0, 0.5)),
                change("the lowest box is removed", world -> world.remove(shape(world, "near0"))),
                change("it is moved away", world -> shape(world, "near0").setPosition(20, 0.5)),
                change("it is kicked out", world -> shape(world, "near0").applyImpulse(8, 0)),
                change("the ball is kicked off", world -> world.ball(0).applyImpulse(3, 0)),
                change(
                        "a box lands on top",
                        world -> world.add(Shape.box(9.35, 8, 0.5, 0.5).mass(1))),
                change(
                        "a paddle pushes it",
                        world -> world.add(Shape.segment(8, 2.2, 8, 6).velocity(1.5, 0))),
                change(
                        "a heavy ball rolls slowly into it",
                        world -> world.add(
                                Ball.at(8.95, 2.5).mass(500).restitution(0).velocity(0.2, 0))),
                change(
                        "a spring pulls the top",
                        world -> world.add(Link.spring(shape(world, "near3").at(10, 5.5), new Vec2(0, 0), 2)
                                .length(1))));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void disturbedTowerMovesAsWithNoSleepAndTheOtherSleepsOn(Consumer<World> change) {
        List<World> both = List.of(towers(true), towers(false));
        both.forEach(change);
        int steps = 45;
        run(both.get(0), 3, DT);
        assertEquals(HEIGHT, asleep(both.get(0), "far"));
        run(both.get(0), steps - 3, DT);
        run(both.get(1), steps, DT);
        for (int i = 1; i < HEIGHT; i++) {
            Shape expected = shape(both.get(1), "near" + i);
            Shape actual = shape(both.get(0), "near" + i);
            assertEquals(0, Math.hypot(actual.x() - expected.x(), actual.y() - expected.y()), 0.01, "box " + i);
        }
        assertEquals(both.get(1).ball(0).y(), both.get(0).ball(0).y(), 0.01);
    }

    /** The wreck is chaotic, so a few shots part by some 0.0005. A start that was a step late would cost 0.005. */
    @Test
    void towerStartsToFallAsSoonAsABulletHasTakenItsFootAway() {
        double[] errors = new double[21];
        for (int shot = 0; shot < errors.length; shot++) {
            List<World> both = List.of(towers(true), towers(false));
            for (World world : both) {
                world.add(Ball.at(5 - 0.01 * shot, 2.5).radius(0.25).mass(1).velocity(400, 0));
                run(world, 4, DT);
            }
            assertTrue(both.get(1).ball(0).y() < 6.24);
            errors[shot] =
                    Math.abs(both.get(1).ball(0).y() - both.get(0).ball(0).y());
        }
        Arrays.sort(errors);
        assertEquals(0, errors[errors.length / 2], 1e-4);
        assertEquals(0, errors[errors.length - 1], 1e-3);
    }

    @Test
    void floorReportsALoadThatLandsOnASleepingTower() {
        World world = towers(true);
        world.add(Shape.box(45, 5, 1, 1).mass(6));
        world.remove(world.ball(1));
        run(world, 300, DT);
        assertEquals(HEIGHT, asleep(world, "far"));
        Forces forces = new Forces(world);
        run(world, 60, DT);
        assertClose(100, forces.forceOn(Side.BOTTOM).value(), 0.01);
    }

    @Test
    void plankThatAnImpactStopsOverAnEdgeStillTips() {
        for (int height = 10; height < 70; height++) {
            World world = World.builder()
                    .threads(1)
                    .walls(0, 0, 40, 25)
                    .gravity(0, -10)
                    .build();
            world.add(Shape.box(3, 0.5, 1, 1).mass(1));
            world.add(Shape.box(20, 0.1 * height, 2, 0.2).mass(1));
            Shape top = world.add(Shape.segment(17.8, 0.1 * height + 0.5, 19.8, 0.1 * height + 0.5)
                    .thickness(0.2)
                    .mass(1));
            run(world, 240, DT);
            assertTrue(top.y() < 0.29, "from " + height);
        }
    }

    @Test
    void fixedBallsKeepTheirContactsWithWhatSleepsOnThem() {
        World world =
                World.builder().threads(1).walls(0, 0, 60, 40).gravity(0, -10).build();
        Ball peg = world.add(Ball.at(9, 3).fixed(true).restitution(0));
        world.add(Ball.at(11, 3).fixed(true).restitution(0));
        Shape plank = world.add(Shape.box(10, 3.75, 4, 0.5).mass(3));
        Ball post = world.add(Ball.at(30, 3).fixed(true));
        Ball perched = world.add(Ball.at(30, 4).mass(2).restitution(0));
        run(world, 300, DT);
        assertTrue(plank.isAsleep() && perched.isAsleep());
        assertEquals(3, Checkpoints.resumed(world).contacts().count());
        assertClose(15, world.columns().contactForce(world.columns().slotOf(peg.id())), 0.01);
        assertClose(20, world.columns().contactForce(world.columns().slotOf(post.id())), 0.01);
        world.remove(peg);
        assertEquals(Worlds.resultOf(Checkpoints.resumed(world), 60, DT), Worlds.resultOf(world, 60, DT));
    }

    /** Heaps of shapes and grains, on which a ball falls now and then. */
    static World heaps(World.Builder builder, int seed) {
        Random random = new Random(seed);
        World world = builder.seed(seed).walls(0, 0, 40, 20).gravity(0, -10).build();
        for (int i = 0; i < 12; i++) {
            world.add(FreeShapeTest.randomShape(random, 3 + i % 6 * 6.5, 1.5 + Math.floorDiv(i, 6) * 2.5)
                    .mass(1));
        }
        world.add(Link.pivot(world.add(Shape.box(38, 1, 3, 0.3).mass(1)), 39.4, 1));
        world.fill(Fill.of(30).radius(0.3).restitution(0.1).friction(0.5).rollingResistance(0.2));
        world.emit(Ball.at(5, 12).radius(0.3).restitution(0.2).friction(0.5).velocity(3, -5), 0.4, 9);
        return world;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void sleepOfShapesIgnoresTilesAndThreadsAndResumesToTheSameBits(int seed) {
        World whole = heaps(World.builder().threads(1), seed);
        World tiled = heaps(World.builder().threads(3).tileSize(8), seed);
        int wakings = 0;
        for (int step = 0; step < 900; step++) {
            long before = whole.shapes().stream().filter(Shape::isAsleep).count();
            World resumed = Checkpoints.resumed(whole);
            Snapshot snapshot = tiled.snapshot();
            if (step % 7 == 0) tiled.restore(snapshot);
            for (World each : List.of(whole, tiled, resumed)) each.step(DT);
            assertEquals(List.of(whole.hash(), whole.hash()), List.of(tiled.hash(), resumed.hash()), "step " + step);
            long after = whole.shapes().stream().filter(Shape::isAsleep).count();
            if (after > 0 && after < before) wakings++;
        }
        assertTrue(wakings > 0);
    }
}
