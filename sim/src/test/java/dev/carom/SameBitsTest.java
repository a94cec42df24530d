package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.gas;
import static dev.carom.Worlds.resultOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Worlds.Disc;
import dev.carom.internal.util.VectorSupport;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Threads, tiles and vectors change the speed and nothing else. */
class SameBitsTest {
    private static final int ONE_TILE = Integer.MAX_VALUE;

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.7})
    void largeGasIsTheSameHoweverItIsRun(double packing) {
        List<Disc> start = Worlds.discs(gas(World.builder(), 25_000, packing, Edge.WALL));
        double side = Worlds.sideFor(25_000, packing);
        Supplier<World.Builder> box =
                () -> World.builder().walls(0, 0, side, side).threads(2);
        String expected = resultOf(Worlds.with(box.get().tileSize(ONE_TILE), start), 20, DT);
        for (World.Builder builder : List.of(
                box.get(),
                box.get().threads(1),
                box.get().threads(7),
                box.get().tileSize(1500),
                box.get().simd(false))) {
            assertEquals(expected, resultOf(Worlds.with(builder, start), 20, DT));
        }
    }

    /** These tiles are many, and large enough to have blocks of their own, which they move ahead of the others. */
    @ParameterizedTest
    @EnumSource(Edge.class)
    void everyBlockMovesOnceWhicheverTileHasIt(Edge edge) {
        double side = Worlds.sideFor(30_000, 0.3);
        List<String> results = new ArrayList<>();
        for (int tileSize : new int[] {ONE_TILE, 5500}) {
            World.Builder builder =
                    World.builder().threads(2).tileSize(tileSize).gravity(0, -10);
            World world = builder.bounds(Bounds.of(0, 0, side, side, edge)).build();
            world.fill(Fill.of(30_000).temperature(9).restitution(0.2, 1).friction(0.3));
            world.step(DT);
            assertTrue(tileSize == ONE_TILE || world.profile().tiles() > 4);
            results.add(resultOf(world, 30, DT));
        }
        assertEquals(results.get(0), results.get(1));
    }

    @Test
    void testsRunOnTheVectorPath() {
        assertTrue(World.builder().build().simd() && VectorSupport.isWarm());
        assertFalse(World.builder().simd(false).build().simd());
    }

    /** The one expected value that is our own output. It holds the result still across JDKs, machines and changes. */
    @Test
    void goldenHashHolds() {
        List<Disc> start = new ArrayList<>();
        Random random = new Random(1);
        for (int i = 0; i < 2500; i++) {
            double radius = 0.3 + 0.3 * random.nextDouble();
            double vx = 10 * random.nextDouble() - 5;
            start.add(new Disc(i % 50 * 1.3 + 1, i / 50 * 1.3 + 1, vx, 10 * random.nextDouble() - 5, radius, radius));
        }
        Bounds bounds = Bounds.of(0, 0, 66, 66, Edge.PERIODIC)
                .with(Side.BOTTOM, Edge.WALL)
                .with(Side.TOP, Edge.OPEN);
        try (World world = Worlds.with(World.builder().bounds(bounds).gravity(0, -2), start)) {
            Worlds.run(world, 100, DT);
            assertEquals("083e96d759f1b769", world.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 1000, -1e6})
    void sharedDriftShowsNeitherInTheBitsNorInTheWork(double drift) {
        double side = Worlds.sideFor(1500, 0.3);
        Supplier<World.Builder> box = () -> World.builder()
                .bounds(Bounds.of(0, 0, side, side, Edge.PERIODIC))
                .gravity(0, -10);
        List<Disc> still = Worlds.discs(gas(World.builder(), 1500, 0.3, Edge.PERIODIC));
        List<Disc> drifting = still.stream()
                .map(disc -> new Disc(disc.x(), disc.y(), disc.vx() + drift, disc.vy() - 0.3 * drift, 0.5, 1))
                .toList();
        assertSameInTinyTiles(box, drifting, 8, DT);
        assertTrue(pairsTested(box.get(), drifting, 8) < 1.3 * pairsTested(box.get(), still, 8));
    }

    @Test
    void bulletScattersAnOpenGasTheSameWayInAnyBroadphase() {
        List<Disc> discs = new ArrayList<>(Worlds.discs(gas(World.builder(), 2000, 0.3, Edge.WALL)));
        discs.add(new Disc(-5, 30, 1e9, 0, 0.5, 1));
        World world = Worlds.with(World.builder().threads(1), discs);
        World tree = Worlds.with(World.builder().threads(1).broadphase("tree"), discs);
        world.step(DT);
        tree.step(DT);
        assertEquals(tree.hash(), world.hash());
        assertEquals(5e17, world.kineticEnergy(), 1e6);
    }

    private static long pairsTested(World.Builder builder, List<Disc> discs, int steps) {
        World world = Worlds.with(builder.threads(1).tileSize(400), discs);
        Worlds.run(world, steps, DT);
        return world.profile().pairsTested();
    }

    @Test
    void hashSeesOneBitOfOneBall() {
        World world = gas(World.builder(), 1000, 0.3, Edge.WALL);
        String before = world.hash();
        Ball ball = world.ball(500);
        ball.setVelocity(ball.vx(), Math.nextUp(ball.vy()));
        assertNotEquals(before, world.hash());
    }

    @Test
    void cascadeThatShootsABallFarCrossesSeams() {
        List<Disc> discs = restingField(60, 20);
        discs.removeIf(disc -> disc.y() == 21);
        for (int i = 0; i < 12; i++) discs.add(new Disc(3 + 1.001 * i, 21, i == 0 ? 3 : 0, 0, 0.5, Math.pow(30, -i)));
        discs.add(new Disc(60, 21.3, 0, 0, 0.5, Math.pow(30, -11)));
        assertTrue(assertSameInTinyTiles(World::builder, discs, 3, DT) > 0, "seams were put to the test");
    }

    @Test
    void touchingRowStruckAtBothEndsCrossesSeams() {
        List<Disc> discs = new ArrayList<>();
        for (int i = 0; i < 300; i++) discs.add(new Disc(i, 0, 0, 0, 0.5, 1 + i % 3));
        discs.add(new Disc(-1.01, 0, 2, 0, 0.5, 1));
        discs.add(new Disc(300.01, 0, -2, 0, 0.5, 1));
        assertTrue(assertSameInTinyTiles(World::builder, discs, 5, DT) > 0, "seams were put to the test");
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void latticeWhoseImpactsTieCrossesSeams(Edge edge) {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            List<Disc> discs = new ArrayList<>();
            for (int i = 0; i < 900; i++) {
                double x = 0.625 + 1.25 * (i % 30);
                double y = 0.625 + 1.25 * (i / 30);
                discs.add(new Disc(x, y, random.nextInt(-1, 2) * 2, random.nextInt(-1, 2) * 2, 0.5, 1));
            }
            assertSameInTinyTiles(() -> World.builder().bounds(Bounds.of(0, 0, 37.5, 37.5, edge)), discs, 20, 1.0 / 16);
        }
    }

    @Test
    void touchingCrystalStruckInManyPlacesAtOnceCrossesSeams() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            List<Disc> discs = new ArrayList<>();
            for (int i = 0; i < 400; i++) {
                // Neighbours are (3, 4) and (3, -4) apart, so they touch exactly.
                double x = 3 * (i % 20 + i / 20);
                double y = 4 * (i % 20 - i / 20);
                discs.add(new Disc(x, y, random.nextInt(40) == 0 ? 1 : 0, 0, 2.5, 1));
            }
            Collections.shuffle(discs, random);
            assertSameInTinyTiles(World::builder, discs, 2, DT);
        }
    }

    @Test
    void randomWorldsAreTheSameInTinyTiles() {
        for (int seed = 0; seed < Integer.getInteger("worlds", 36); seed++) {
            Random random = new Random(seed);
            double width = random.nextDouble(15, 90);
            double height = random.nextDouble(15, 60);
            List<Disc> discs = Worlds.scatter(random, 500, width, height, 0.3, seed % 3 == 0 ? 3.5 : 0.6);
            if (seed % 4 == 0) {
                Disc d = discs.get(0);
                discs.set(0, new Disc(d.x(), d.y(), 50 * d.vx(), 50 * d.vy(), d.radius(), d.mass()));
            }
            Edge alongY = Edge.values()[random.nextInt(4)];
            Bounds bounds = Bounds.of(0, 0, width, height, Edge.values()[random.nextInt(4)])
                    .with(Side.BOTTOM, alongY)
                    .with(Side.TOP, alongY);
            double gravity = random.nextInt(2) * -10;
            double dt = DT * Math.pow(4, random.nextInt(-1, 3));
            assertSameInTinyTiles(() -> World.builder().bounds(bounds).gravity(0, gravity), discs, 12, dt);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void denseWorldsInWhichNewsTravelsFastAreTheSameInTinyTiles(Edge edge) {
        long redone = 0;
        for (int seed = 0; seed < Integer.getInteger("worlds", 3); seed++) {
            Bounds bounds = Bounds.of(0, 0, 60, 25, edge);
            World source = World.builder().bounds(bounds).seed(seed).build();
            source.fill(Fill.of(1490).mass(0.2, 5).temperature(9));
            redone += assertSameInTinyTiles(() -> World.builder().bounds(bounds), Worlds.discs(source), 3, 2 * DT);
        }
        assertTrue(redone > 0, "seams were put to the test");
    }

    private static List<Disc> restingField(int columns, int rows) {
        List<Disc> discs = new ArrayList<>();
        for (int i = 0; i < columns * rows; i++)
            discs.add(new Disc(2 * (i % columns), 1 + 2 * (i / columns), 0, 0, 0.5, 1));
        return discs;
    }

    /** Returns how many tiles had to be flown again. */
    private static long assertSameInTinyTiles(Supplier<World.Builder> builder, List<Disc> discs, int steps, double dt) {
        World whole = Worlds.with(builder.get().tileSize(ONE_TILE).broadphase("brute"), discs);
        String expected = resultOf(whole, steps, dt);
        assertTrue(whole.collisions() > 0 && whole.maxOverlap() < 1e-9);
        long redone = 0;
        for (int tileSize : new int[] {12, 90}) {
            World tiled = Worlds.with(builder.get().tileSize(tileSize).threads(3), discs);
            assertEquals(expected, resultOf(tiled, steps, dt));
            redone += tiled.profile().tilesRedone();
        }
        return redone;
    }
}
