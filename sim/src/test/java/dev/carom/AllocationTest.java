package dev.carom;

import static dev.carom.Worlds.DT;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.pairs.NeighborList;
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

    /** The storage is sorted at least every 400 steps, so this holds three sorts. */
    private static final int STEADY_STEPS = 1500;

    /**
     * The warm-up lasts until the last allocation, and no longer than this. Its length cannot be fixed: vectors are
     * objects until the JIT has compiled their loops, and HotSpot allocates a few bytes on the stepping thread whenever
     * a class first becomes hot. Garbage that recurs within {@link #STEADY_STEPS} never lets it end.
     */
    private static final int MAX_WARM_UP_STEPS = 40_000;

    private static final int STEPS_PER_READING = 100;

    @ParameterizedTest
    @CsvSource({
        "auto, WALL, 3000, 1501",
        "grid, PERIODIC, 2000, 1001",
        "hash-grid, WALL, 800, 401",
        "multi-grid, WALL, 800, 401",
        "sweep, WALL, 800, 401",
        "tree, WALL, 800, 401",
        "brute, WALL, 520, 261"
    })
    void steadyStepsAllocateNothingOnAnyThread(String broadphase, Edge edge, int count, int tileSize) {
        World.Builder builder =
                World.builder().threads(2).broadphase(broadphase).tileSize(tileSize);
        assertBecomesFreeOfGarbage(Worlds.gas(builder, count, 0.3, edge));
    }

    @ParameterizedTest
    @CsvSource({"RESCALE, 0", "LANGEVIN, 1"})
    void growthAndThermostatsAllocateNothing(Thermostat.Type type, double rate) {
        World.Builder builder = World.builder().threads(2).tileSize(401).thermostat(new Thermostat(type, 9, rate));
        World world = Worlds.gas(builder, 800, 0.3, Edge.WALL);
        world.ball(0).setGrowth(1e-6);
        assertBecomesFreeOfGarbage(world);
    }

    @Test
    void hooksThatApplyForcesAllocateNothing() {
        World world = Worlds.gas(World.builder().threads(2).tileSize(401), 800, 0.3, Edge.WALL);
        Ball dragged = world.ball(0);
        world.onStep((running, dt) -> dragged.applyForce(-dragged.vx(), -dragged.vy()));
        world.onStep((running, dt) -> {
            Columns balls = running.columns();
            for (int slot = 0; slot < balls.count(); slot++) {
                balls.applyForce(slot, 0.1 * balls.vy(slot), -0.1 * balls.vx(slot));
            }
        });
        assertBecomesFreeOfGarbage(world);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void neitherDoTheScalarTwins() {
        World.Builder builder = World.builder().threads(2).simd(false).tileSize(601);
        assertBecomesFreeOfGarbage(Worlds.gas(builder, 1200, 0.3, Edge.PERIODIC));
    }

    @Test
    void freeShapesAndLinksAllocateNothing() {
        World world =
                World.builder().walls(0, 0, 60, 60).threads(2).tileSize(200).build();
        for (int i = 0; i < 5; i++)
            world.add(Shape.box(10 + 10 * i, 30, 2, 1).mass(3).restitution(1).friction(0));
        world.add(Link.rod(world.add(Ball.at(5, 5)), world.add(Ball.at(8, 5))));
        Link muscle = world.add(Link.spring(world.add(Ball.at(5, 9)), world.add(Ball.at(8, 9)), 50));
        world.onStep((unused, dt) -> muscle.setLength(3 + 1e-3 * (world.steps() % 2)));
        world.fill(Fill.of(600).temperature(9));
        assertBecomesFreeOfGarbage(world);
    }

    @Test
    void heapOfShapesAllocatesNothingOnAnyThread() {
        World world = World.builder()
                .walls(0, 0, 120, 9)
                .gravity(0, -10)
                .sleep(false)
                .threads(2)
                .build();
        for (int i = 0; i < 300; i++)
            world.add(Shape.box(0.6 + 1.2 * (i % 100), 0.5 + Math.floorDiv(i, 100), 1, 1)
                    .mass(1));
        assertBecomesFreeOfGarbage(world);
    }

    @Test
    void pileWithShapesAllocatesNothingOnAnyThread() {
        World world = World.builder()
                .sleep(false)
                .walls(0, 0, 60, 30)
                .gravity(0, -10)
                .threads(2)
                .tileSize(400)
                .build();
        world.add(Shape.segment(0, 5, 30, 0));
        world.add(Shape.segment(40, 25, 50, 25).spin(1));
        world.fill(Fill.of(700).radius(0.4, 0.6).restitution(0.2).friction(0.5).region(Region.box(0, 5, 60, 22)));
        assertTrue(assertBecomesFreeOfGarbage(world) > 0, "the neighbour list was rebuilt");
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

    /** Returns how often the neighbour list was rebuilt in the steady steps. */
    private static long assertBecomesFreeOfGarbage(World world) {
        Set<Thread> others = new HashSet<>(Thread.getAllStackTraces().keySet());
        others.remove(Thread.currentThread());
        try (world) {
            world.step(DT);
            long[] ours = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !others.contains(thread))
                    .mapToLong(Thread::getId)
                    .toArray();
            assertTrue(ours.length >= 2, "the caller and a worker are watched");
            Engine engine = Internals.engine(world);
            NeighborList list = engine.contacts.finder.neighborList;
            int warmUp = 0;
            long sortsBefore = engine.balls.versions.slots();
            long rebuildsBefore = list.version();
            for (int steps = STEPS_PER_READING; steps <= warmUp + STEADY_STEPS; steps += STEPS_PER_READING) {
                long bytes = allocatedInOneReading(world, ours);
                if (bytes == 0) continue;
                assertTrue(steps <= MAX_WARM_UP_STEPS, bytes + " bytes were allocated as late as step " + steps);
                warmUp = steps;
                sortsBefore = engine.balls.versions.slots();
                rebuildsBefore = list.version();
            }
            assertTrue(
                    engine.balls.count() == 0 || engine.balls.versions.slots() > sortsBefore, "the storage was sorted");
            return list.version() - rebuildsBefore;
        }
    }

    private static long allocatedInOneReading(World world, long[] threads) {
        long before = allocated(threads);
        long costOfAsking = allocated(threads) - before;
        Worlds.run(world, STEPS_PER_READING, DT);
        return allocated(threads) - before - 2 * costOfAsking;
    }

    private static long allocated(long[] threads) {
        long sum = 0;
        for (long thread : threads) sum += THREADS.getThreadAllocatedBytes(thread);
        return sum;
    }
}
