package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.resultOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Worlds.Disc;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every strategy gives the bits of {@code brute}, on seeded worlds that are hard for one or another. */
class EveryBroadphaseTest {
    private static final int SEEDS = 3;

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.7})
    void gasInSmallTiles(double packing) {
        List<Disc> discs = Worlds.discs(Worlds.gas(World.builder(), 2000, packing, Edge.WALL));
        double side = Worlds.sideFor(2000, packing);
        assertAllAgree(() -> World.builder().walls(0, 0, side, side).tileSize(250), discs, 20, DT);
    }

    @ParameterizedTest
    @EnumSource
    void mixedSizesWithEveryKindOfEdge(Edge edge) {
        forSeeds(box(120, 90, edge), random -> Worlds.scatter(random, 500, 120, 90, 0.2, 20), 0.05);
    }

    /** A dead bounce can leave a pair closing by rounding, and each strategy ends its windows at other times. */
    @Test
    void deadBounces() {
        for (int seed = 0; seed < 60; seed++) {
            assertEquals(afterDeadBounces(seed, "sweep"), afterDeadBounces(seed, "grid"), "seed " + seed);
        }
    }

    private static String afterDeadBounces(long seed, String broadphase) {
        Random random = new Random(seed);
        World world = World.builder().broadphase(broadphase).threads(1).build();
        for (int i = 0; i < 900; i++) {
            world.add(Ball.at(1.02 * (i % 30), 1.02 * Math.floorDiv(i, 30))
                    .restitution(0)
                    .velocity(6 * random.nextGaussian(), 6 * random.nextGaussian()));
        }
        return resultOf(world, 1, DT);
    }

    @Test
    void ballsOnCellBordersAndAcrossPeriodicEdges() {
        forSeeds(box(32, 32, Edge.PERIODIC), random -> moving(random, 256, i -> at(i % 16 * 2, i / 16 * 2)), 1.0 / 8);
    }

    @Test
    void smallBallsAllInOneCellOfALargeOne() {
        forSeeds(
                World::builder,
                random -> {
                    List<Disc> discs = Worlds.scatter(random, 300, 20, 20, 0.3, 0.5);
                    for (int i = 0; i < 20; i++) discs.add(new Disc(-60 - 101 * i, 0, 0, 0, 50, 1));
                    return discs;
                },
                DT);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25, 0.5})
    void allOnOneLine(double halfTurns) {
        double cos = halfTurns == 0.5 ? 0 : Math.cos(Math.PI * halfTurns);
        double sin = Math.sin(Math.PI * halfTurns);
        forSeeds(
                World::builder,
                random -> IntStream.range(0, 300)
                        .mapToObj(i -> {
                            double speed = 3 * random.nextGaussian();
                            return new Disc(1.2 * i * cos, 1.2 * i * sin, speed * cos, speed * sin, 0.5, 1 + i % 2);
                        })
                        .toList(),
                DT);
    }

    @Test
    void worldFarFromTheOrigin() {
        double far = 1e9;
        forSeeds(
                () -> World.builder().walls(far, -far, far + 30, 30 - far),
                random -> moving(random, 400, i -> at(far + 1 + i % 20 * 1.4, 1 + i / 20 * 1.4 - far)),
                DT);
    }

    @ParameterizedTest
    @ValueSource(doubles = {300, 1e5, 1e11})
    void clumpsInAVastPlane(double apart) {
        forSeeds(
                World::builder,
                random -> moving(
                        random, 500, i -> at(i / 100 * apart + i % 10 * 1.3, i / 100 % 2 * apart + i / 10 % 10 * 1.3)),
                DT);
    }

    @Test
    void longSteps() {
        forSeeds(box(20, 20, Edge.PERIODIC), random -> Worlds.scatter(random, 110, 20, 20, 0.3, 0.8), 1.5);
    }

    /** The crowd's searches end a window just after a ball is knocked into a wall that it only touches. */
    @Test
    void crowdKnockedIntoAWallAsAWindowEnds() {
        for (int seed = 0; seed < 30; seed++) assertEquals(knock("tree", seed), knock("grid", seed), "seed " + seed);
    }

    private static String knock(String broadphase, int seed) {
        Random random = new Random(seed);
        try (World world = World.builder()
                .walls(0, 0, 400, 400)
                .threads(1)
                .broadphase(broadphase)
                .build()) {
            for (int up = -1; up <= 1; up += 2) {
                double left = 190 - 180 * up;
                double wall = 200 - 200 * up;
                for (int i = 0; i < 12; i++)
                    world.add(Ball.at(left + 0.99 * i, wall + 0.505 * up).restitution(0.5));
                for (int i = 0; i < 80; i++) {
                    world.add(Ball.at(left + 0.5 + 1.03 * (i % 10), wall + (1.7 + 1.03 * Math.floorDiv(i, 10)) * up)
                            .velocity(random.nextGaussian(), -up * (8 + random.nextGaussian())));
                }
            }
            Worlds.run(world, 2, 0.5);
            return world.hash();
        }
    }

    @Test
    void switchingStrategyWhileRunningChangesNothing() {
        World switching = Worlds.gas(World.builder(), 1000, 0.4, Edge.WALL);
        for (String name : World.broadphases()) {
            switching.setBroadphase(name);
            Worlds.run(switching, 3, DT);
            assertEquals(name, switching.broadphase());
        }
        World steady = Worlds.gas(World.builder(), 1000, 0.4, Edge.WALL);
        assertEquals(resultOf(steady, 3 * World.broadphases().size() + 1, DT), resultOf(switching, 1, DT));
    }

    @Test
    void autoChangesItsMindWhenTheWorldDoes() {
        World world = World.builder().threads(1).build();
        world.fill(Fill.of(5).region(Region.disc(0, 0, 10)));
        assertEquals("brute", choiceAfterAStep(world));
        world.fill(Fill.of(1000).region(Region.disc(0, 0, 30)));
        assertEquals("grid", choiceAfterAStep(world));
        for (int i = 1; i < 6; i++) world.fill(Fill.of(1000).region(Region.disc(1000 * i, 3000 * (i % 3), 30)));
        assertEquals("hash-grid", choiceAfterAStep(world));
        for (int i = 0; i < 40; i++) world.add(Ball.at(100 * i, 1000).radius(30));
        assertEquals("multi-grid", choiceAfterAStep(world));
    }

    private static String choiceAfterAStep(World world) {
        world.step(DT);
        return world.broadphaseInUse();
    }

    @Test
    void hugeBallWithATileToItself() {
        forSeeds(
                World::builder,
                random -> {
                    List<Disc> discs = Worlds.scatter(random, 200, 20, 20, 0.4, 0.5);
                    discs.add(new Disc(-1000, 0, 1, 0, 5, 1));
                    return discs;
                },
                DT);
        for (String name : World.broadphases()) {
            World world = Worlds.gas(World.builder().broadphase(name), 100, 0.2, Edge.OPEN);
            Ball alone = world.add(Ball.at(-1000, 0).radius(5).velocity(60, 0));
            world.step(DT);
            assertEquals(-999, alone.x(), name);
        }
    }

    @Test
    void volleyOfBulletsAddsLittleWork() {
        long[] tested = new long[2];
        for (int volleys = 0; volleys < 2; volleys++) {
            World world = Worlds.gas(World.builder(), 20_000, 0.3, Edge.OPEN);
            for (int i = 0; i < 100 * volleys; i++)
                world.add(Ball.at(-100 - 3 * i, 0).velocity(0, 1e5));
            resultOf(world, 2, DT);
            tested[volleys] = world.profile().pairsTested();
        }
        assertTrue(tested[1] < 1.5 * tested[0], tested[1] + " pairs against " + tested[0]);
    }

    /** Work is counted and not timed. */
    @ParameterizedTest
    @CsvSource({"1e11, 0.5", "-500.5, 500"})
    void oneStrayAddsLittleWork(double x, double radius) {
        long[] tested = new long[2];
        for (int strays = 0; strays < 2; strays++) {
            try (World world = Worlds.gas(World.builder().threads(2), 30_000, 0.3, Edge.OPEN)) {
                if (strays == 1) world.add(Ball.at(x, 100).radius(radius));
                Worlds.run(world, 10, DT);
                tested[strays] = world.profile().pairsTested();
                assertTrue(world.profile().tiles() >= 20, "it still ran in parallel");
            }
        }
        assertTrue(tested[1] < 1.5 * tested[0], tested[1] + " pairs against " + tested[0]);
    }

    private static Supplier<World.Builder> box(double width, double height, Edge edge) {
        return () -> World.builder().bounds(Bounds.of(0, 0, width, height, edge));
    }

    private static Vec2 at(double x, double y) {
        return new Vec2(x, y);
    }

    private static List<Disc> moving(Random random, int count, IntFunction<Vec2> place) {
        List<Disc> discs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vec2 at = place.apply(i);
            discs.add(new Disc(at.x(), at.y(), random.nextInt(-4, 5), random.nextInt(-4, 5), 0.5, 1));
        }
        return discs;
    }

    private static void forSeeds(Supplier<World.Builder> builder, Function<Random, List<Disc>> layout, double dt) {
        for (int seed = 0; seed < SEEDS; seed++) {
            int tileSize = seed == 0 ? 100 : Integer.MAX_VALUE;
            assertAllAgree(() -> builder.get().tileSize(tileSize), layout.apply(new Random(seed)), 10, dt);
        }
    }

    private static void assertAllAgree(Supplier<World.Builder> builder, List<Disc> discs, int steps, double dt) {
        World brute = Worlds.with(builder.get().broadphase("brute"), discs);
        String expected = resultOf(brute, steps, dt);
        assertTrue(brute.collisions() > 10, "there were impacts to miss");
        for (String name : World.broadphases()) {
            if (name.equals("brute")) continue;
            assertEquals(expected, resultOf(Worlds.with(builder.get().broadphase(name), discs), steps, dt), name);
        }
        World scalar = Worlds.with(builder.get().broadphase("grid").simd(false), discs);
        assertEquals(expected, resultOf(scalar, steps, dt), "grid without vectors");
    }
}
