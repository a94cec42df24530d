package dev.carom;

import static dev.carom.Worlds.DT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * It has a JVM to itself, and the scalar twins go last. Whether the JIT keeps vectors in registers depends on what
 * else it has seen, and the other tests show it more than any program would.
 */
@Tag("own-jvm")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** More than the most that may pass between two sorts of the storage. */
    private static final int QUIET_STEPS = 500;

    /** Vectors are objects until the JIT has compiled their loops, so it may take some rounds to become steady. */
    private static final int MOST_ROUNDS = 40;

    @ParameterizedTest
    @CsvSource({
        "auto, WALL, 10000",
        "grid, PERIODIC, 4000",
        "hash-grid, WALL, 2000",
        "multi-grid, WALL, 2000",
        "sweep, WALL, 2000",
        "tree, WALL, 2000",
        "brute, WALL, 600"
    })
    void steadyStepsAllocateNothingOnAnyThread(String broadphase, Edge edge, int count) {
        World.Builder builder =
                World.builder().threads(2).broadphase(broadphase).tileSize(count / 2 + 1);
        assertBecomesFreeOfGarbage(Worlds.gas(builder, count, 0.3, edge));
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void neitherDoTheScalarTwins() {
        World.Builder builder = World.builder().threads(2).simd(false).tileSize(2001);
        assertBecomesFreeOfGarbage(Worlds.gas(builder, 4000, 0.3, Edge.PERIODIC));
    }

    @Test
    void pileWithShapesAllocatesNothingOnAnyThread() {
        World world = World.builder()
                .walls(0, 0, 60, 30)
                .gravity(0, -10)
                .threads(2)
                .tileSize(400)
                .build();
        world.add(Shape.segment(0, 5, 30, 0));
        world.add(Shape.segment(40, 25, 50, 25).spin(1));
        world.fill(Fill.of(700).radius(0.4, 0.6).restitution(0.2).friction(0.5).region(Region.box(0, 5, 60, 22)));
        assertBecomesFreeOfGarbage(world);
    }

    @Test
    void attractionAllocatesNothingOnAnyThread() {
        World world = World.builder()
                .attraction(Attraction.of(1).softening(1).method(Attraction.Method.TREE))
                .collisions(CollisionMode.NONE)
                .threads(2)
                .build();
        world.fill(Fill.of(1100)
                .radius(0.01)
                .mass(1e-3)
                .region(Region.disc(0, 0, 9))
                .orbit(Fill.Orbit.CLOCKWISE));
        assertBecomesFreeOfGarbage(world);
    }

    private static void assertBecomesFreeOfGarbage(World world) {
        Set<Thread> others = new HashSet<>(Thread.getAllStackTraces().keySet());
        others.remove(Thread.currentThread());
        try (world) {
            world.step(DT);
            long[] ours = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !others.contains(thread))
                    .mapToLong(Thread::getId)
                    .toArray();
            assertTrue(ours.length >= 2, "the caller and a worker are watched");
            long bytes = -1;
            for (int round = 0; round < MOST_ROUNDS && bytes != 0; round++) {
                long before = allocated(ours);
                long costOfAsking = allocated(ours) - before;
                Worlds.run(world, QUIET_STEPS, DT);
                bytes = allocated(ours) - before - 2 * costOfAsking;
            }
            assertEquals(0, bytes);
        }
    }

    private static long allocated(long[] threads) {
        long sum = 0;
        for (long thread : threads) sum += THREADS.getThreadAllocatedBytes(thread);
        return sum;
    }
}
