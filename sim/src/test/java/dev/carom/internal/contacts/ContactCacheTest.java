package dev.carom.internal.contacts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.pairs.NeighborList;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ContactCacheTest {
    @Test
    void impulsesFollowTheirPairsThroughSortsRemovalsAndRebuilds() {
        try (World world = World.builder().walls(0, 0, 40, 40).build()) {
            world.fill(Fill.of(900));
            Engine engine = Internals.engine(world);
            NeighborList list = engine.contacts.finder.neighborList;
            ContactCache cache = engine.contacts.cache;
            rebuild(engine);
            Map<Long, Double> written = new HashMap<>();
            for (int pair = 0; pair < list.count; pair++) {
                cache.pairs.write(pair, pair + 1, -pair - 1, 0, 0);
                written.put(key(engine, pair), pair + 1.0);
            }

            int idInSlot = engine.balls.id.values[100];
            engine.order.sort();
            assertNotEquals(idInSlot, engine.balls.id.values[100], "the slots were reordered");
            for (int id = 0; id < 900; id += 10) world.remove(world.ball(id));
            for (int i = 1; i < 20; i++) world.add(Ball.at(2 * i, 20));
            rebuild(engine);

            int kept = 0;
            for (int pair = 0; pair < list.count; pair++) {
                double normal = written.getOrDefault(key(engine, pair), 0.0);
                assertEquals(normal, cache.pairs.read(pair, ImpulseTable.NORMAL));
                assertEquals(0 - normal, cache.pairs.read(pair, ImpulseTable.TANGENT));
                if (normal > 0) kept++;
            }
            assertTrue(kept > 300 && kept < written.size() && kept < list.count, kept + " pairs were kept");
        }
    }

    @Test
    void eachBallOfAStackBearsTheWeightOnItAndThatUnderIt() {
        try (World world = World.builder().walls(0, 0, 10, 10).gravity(0, -10).build()) {
            for (int i = 0; i < 3; i++) world.add(Ball.at(5, 0.5 + i).restitution(0));
            for (int step = 0; step < 120; step++) world.step(1.0 / 60);
            ContactCache cache = Internals.engine(world).contacts.cache;
            assertEquals(30 + 20, cache.force(0), 1e-3);
            assertEquals(20 + 10, cache.force(1), 1e-3);
            assertEquals(10, cache.force(2), 1e-3);
            assertEquals(20 + 10, cache.virial(), 1e-3);
        }
    }

    private static void rebuild(Engine engine) {
        engine.step.begin(1.0 / 60);
        engine.contacts.finder.neighborList.rebuild(() -> 1);
        engine.contacts.cache.alignWithList();
    }

    private static long key(Engine engine, int pair) {
        int[] ends = engine.contacts.finder.neighborList.ends;
        return engine.balls.pairKey(ends[2 * pair], ends[2 * pair + 1]);
    }
}
