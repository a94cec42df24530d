package dev.carom.internal.pairs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Blocks;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The list against a test of all pairs. */
class NeighborListTest {
    private static final double SIDE = 40;

    private static World world(Edge edge) {
        World world = World.builder()
                .bounds(Bounds.of(0, 0, SIDE, SIDE, edge))
                .threads(2)
                .tileSize(100)
                .build();
        world.add(Ball.at(20, 20).radius(5));
        world.fill(Fill.of(800).radius(0.4, 0.6));
        return world;
    }

    private static NeighborList rebuilt(World world) {
        Engine engine = Internals.engine(world);
        engine.step.begin(1.0 / 60);
        engine.contacts.finder.neighborList.rebuild(() -> 1);
        return engine.contacts.finder.neighborList;
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void listsEachPairWithinTheSkinOnceWithTheLowerIdFirst(Edge edge) {
        try (World world = world(edge)) {
            NeighborList list = rebuilt(world);
            Balls balls = Internals.engine(world).balls;
            Set<List<Integer>> expected = pairsWithin(ContactThresholds.WIDEST_GAP, balls, edge);
            assertTrue(expected.size() > 300);
            assertEquals(expected, listed(list));
            assertEquals(expected.size(), list.count);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void coveredGapNeverPromisesAMissingPair(Edge edge) {
        try (World world = world(edge)) {
            NeighborList list = rebuilt(world);
            Set<List<Integer>> listed = listed(list);
            Balls balls = Internals.engine(world).balls;
            Random random = new Random(1);
            double[] headings = random.doubles(balls.count(), 0, 2 * Math.PI).toArray();
            int rounds = 0;
            for (double gap = list.coveredGap(0); gap > 0 && rounds < 100; gap = list.coveredGap(0), rounds++) {
                assertTrue(listed.containsAll(pairsWithin(gap, balls, edge)), "round " + rounds);
                for (int slot = 0; slot < balls.count(); slot++) {
                    balls.x.values[slot] = (balls.x.values[slot] + 0.01 * Math.cos(headings[slot]) + SIDE) % SIDE;
                    balls.y.values[slot] = (balls.y.values[slot] + 0.01 * Math.sin(headings[slot]) + SIDE) % SIDE;
                }
                // Unlike an edit, this leaves the list in use, as a step does.
                balls.versions.velocitiesChanged();
                Internals.engine(world).blocks();
            }
            assertTrue(rounds >= 5 && rounds < 100, "it served for " + rounds + " rounds");
        }
    }

    @Test
    void oneSearchServesWhileBallsFallAsleepAndWake() {
        try (World world = world(Edge.WALL)) {
            Engine engine = Internals.engine(world);
            NeighborList list = rebuilt(world);
            Set<List<Integer>> all = listed(list);
            for (int slot = 0; slot < Blocks.SIZE; slot++) engine.balls.x.values[slot] += 0.1;
            engine.balls.versions.velocitiesChanged();
            engine.blocks();
            setFirstBlockAsleep(engine, true);
            // That move, of a quarter of the smallest radius, still counts.
            assertEquals(ContactThresholds.WIDEST_GAP - 0.25, list.coveredGap(0), 0.01);
            assertTrue(all.removeIf(pair -> pair.get(0) < Blocks.SIZE && pair.get(1) < Blocks.SIZE));
            assertEquals(all, listed(list));

            rebuilt(world);
            setFirstBlockAsleep(engine, false);
            assertEquals(ContactThresholds.WIDEST_GAP, list.coveredGap(0), 1e-9);
            assertEquals(pairsWithin(ContactThresholds.WIDEST_GAP, engine.balls, Edge.WALL), listed(list));
        }
    }

    /** The move is in the smallest radii, within one step. */
    @ParameterizedTest
    @CsvSource({"0.5, 0.6", "0.58, 0.1"})
    void nextListIsThinIfAWholeSkinWouldServeOneStepToo(double move, double skin) {
        try (World world = world(Edge.WALL)) {
            Engine engine = Internals.engine(world);
            NeighborList list = rebuilt(world);
            engine.balls.x.values[0] += move * list.smallestRadius;
            engine.balls.versions.velocitiesChanged();
            engine.blocks();
            list.coveredGap(0.05);
            assertEquals(skin, list.rebuild(() -> 0.1));
            assertEquals(pairsWithin(skin, engine.balls, Edge.WALL), listed(list));
        }
    }

    private static void setFirstBlockAsleep(Engine engine, boolean asleep) {
        for (int slot = 0; slot < Blocks.SIZE; slot++) engine.balls.sleepers.set(slot, asleep);
    }

    @Test
    void anEditOrASortEndsItsUse() {
        try (World world = world(Edge.WALL)) {
            NeighborList list = rebuilt(world);
            world.ball(0).setRadius(6);
            assertTrue(list.coveredGap(0) < 0);
            assertTrue(rebuilt(world).coveredGap(0) > 0);
            Internals.engine(world).order.sort();
            assertTrue(list.coveredGap(0) < 0);
        }
    }

    private static Set<List<Integer>> listed(NeighborList list) {
        Set<List<Integer>> pairs = new HashSet<>();
        for (int pair = 0; pair < list.count; pair++) pairs.add(List.of(list.ends[2 * pair], list.ends[2 * pair + 1]));
        return pairs;
    }

    /** The slots of the pairs whose gap is at most so many of the smaller radius. */
    private static Set<List<Integer>> pairsWithin(double gap, Balls balls, Edge edge) {
        Set<List<Integer>> pairs = new HashSet<>();
        double[] radius = balls.radius.values;
        for (int a = 0; a < balls.count(); a++) {
            for (int b = 0; b < balls.count(); b++) {
                if (balls.id.values[a] >= balls.id.values[b]) continue;
                double dx = separation(balls.x.values[a], balls.x.values[b], edge);
                double dy = separation(balls.y.values[a], balls.y.values[b], edge);
                double reach = radius[a] + radius[b] + gap * Math.min(radius[a], radius[b]);
                if (dx * dx + dy * dy <= reach * reach) pairs.add(List.of(a, b));
            }
        }
        return pairs;
    }

    private static double separation(double a, double b, Edge edge) {
        double direct = Math.abs(a - b);
        return edge == Edge.PERIODIC ? Math.min(direct, SIDE - direct) : direct;
    }
}
