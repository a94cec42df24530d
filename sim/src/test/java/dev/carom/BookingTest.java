package dev.carom;

import static dev.carom.Worlds.DT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.PairBuffer;
import dev.carom.broadphase.Paths;
import dev.carom.internal.Internals;
import it.unimi.dsi.fastutil.ints.IntList;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only balls on the first layer are booked, so the same world on another shows what the queue alone finds. */
class BookingTest {
    private static final List<String> BROADPHASES = List.of("auto", "grid", "grid", "tree", "hash-grid");

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("worlds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomGasEndsAsTheQueueAloneHasIt(int seed) {
        assertEquals(history(seed, 1, DT), history(seed, 0, DT));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void soItDoesInStepsOfManyWindows(int seed) {
        assertEquals(history(~seed, 1, 16 * DT), history(~seed, 0, 16 * DT));
    }

    @ParameterizedTest
    @ValueSource(doubles = {DT, 4 * DT})
    void tilesAgreeOnWhatTheyBooked(double dt) {
        try (World world = Worlds.gas(World.builder().tileSize(300), 6000, 0.5, Edge.PERIODIC)) {
            Worlds.run(world, 40, dt);
            StepProfile profile = world.profile();
            assertTrue(profile.tilesRedone() < profile.tiles() / 50, profile.tilesRedone() + " were flown again");
        }
    }

    /** A new world's first step is one window. One that has seen how long the chains are takes several. */
    @Test
    void hotDenseGasIsTheSameInOneWindowAsInSeveral() {
        World seasoned = World.builder().threads(1).walls(0, 0, 40, 40).build();
        seasoned.fill(Fill.of(1350).temperature(40));
        seasoned.step(DT);
        for (int step = 0; step < 10; step++) {
            World fresh = Worlds.with(World.builder().threads(1).walls(0, 0, 40, 40), Worlds.discs(seasoned));
            long before = seasoned.profile().pairsTested();
            fresh.step(DT);
            seasoned.step(DT);
            assertEquals(Worlds.discs(fresh), Worlds.discs(seasoned));
            long tested = seasoned.profile().pairsTested() - before;
            assertTrue(tested > 1.5 * fresh.profile().pairsTested(), "the broadphase ran for each window");
        }
    }

    /** Beside a driven shape the budget is small. This rattle needs more of it than a flight that takes a hint gets. */
    @Test
    void busyStepAfterShortWindowsEndsAsInANewWorld() {
        World seasoned = World.builder().threads(1).walls(0, 0, 40, 40).build();
        seasoned.fill(Fill.of(1350).temperature(40));
        Worlds.run(seasoned, 3, DT);
        World fresh = Worlds.with(World.builder().threads(1).walls(0, 0, 40, 40), Worlds.discs(seasoned));
        for (World world : List.of(seasoned, fresh)) {
            world.add(Shape.segment(100, 100, 102, 100).spin(1));
            world.add(Ball.at(0.5 + 1e-6, 20).mass(1e-9).layer(1));
            world.add(Ball.at(1.5 + 2e-6, 20).mass(1).velocity(-1, 0).layer(1));
            world.step(DT);
        }
        assertTrue(fresh.wallCollisions() > 40_000, fresh.wallCollisions() + " collisions with walls");
        assertEquals(Worlds.discs(fresh), Worlds.discs(seasoned));
    }

    /** A booked impact comes late in the step, and a ball that has just been struck gets there first. */
    @Test
    void bookingGivesWayToAnEarlierImpact() {
        World world = World.builder().build();
        Ball striker = world.add(Ball.at(-1.01, 0).velocity(1, 0));
        Ball passer = world.add(Ball.at(0, 0));
        Ball target = world.add(Ball.at(1.01, 0));
        Ball late = world.add(Ball.at(1.01, 1.25).velocity(0, -1));
        for (int i = 0; i < 20; i++) world.add(Ball.at(-9 + 1.5 * i, -5));
        world.step(0.3);
        assertEquals(List.of(0.0, 0.0), List.of(striker.vx(), passer.vx()));
        assertEquals(1, target.vx() + late.vx(), 1e-12);
        assertEquals(3, world.collisions());
        // It was 0.28 along by then, so the late ball met it off centre.
        assertTrue(late.vx() < -0.1 && target.vy() < -0.1);
    }

    /** A million proposals a step would take gigabytes, if each were given its legs. */
    @Test
    void broadphaseThatProposesEverythingGivesTheSameBitsInLittleMemory() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World usual = Worlds.gas(World.builder().threads(1), 1500, 0.6, Edge.WALL);
                World generous = Worlds.gas(
                        World.builder().threads(1).simd(false).broadphase(new Everything()), 1500, 0.6, Edge.WALL)) {
            Worlds.run(usual, 3, DT);
            long before = threads.getCurrentThreadAllocatedBytes();
            Worlds.run(generous, 3, DT);
            long allocated = threads.getCurrentThreadAllocatedBytes() - before;
            assertEquals(usual.hash(), generous.hash());
            assertTrue(allocated < 400_000_000, allocated + " bytes");
        }
    }

    private static final class Everything implements Broadphase, Broadphase.Index {
        private int count;

        @Override
        public String name() {
            return "everything";
        }

        @Override
        public Index newIndex() {
            return new Everything();
        }

        @Override
        public void build(Paths paths) {
            count = paths.count();
        }

        @Override
        public void pairs(PairBuffer out) {
            for (int a = 0; a < count; a++) {
                for (int b = 0; b < a; b++) out.add(a, b);
            }
        }

        @Override
        public void near(float minX, float minY, float maxX, float maxY, IntList out) {
            for (int disc = 0; disc < count; disc++) out.add(disc);
        }
    }

    static String history(int seed, int layer, double usualDt) {
        Random random = new Random(seed);
        try (World world = randomGas(random, layer)) {
            double dt = usualDt * Math.pow(2, random.nextInt(-2, 3));
            StringBuilder history = new StringBuilder();
            for (int step = 0; step < 12; step++) {
                world.recordImpacts(step % 4 == 3);
                world.step(dt);
                history.append(world.collisions() + " " + world.wallCollisions() + " ");
                for (int i = 0; step % 4 == 3 && i < world.impacts().count(); i += 7) {
                    history.append(
                            world.impacts().ball(i) + "@" + world.impacts().time(i) + " ");
                }
            }
            return history.toString().hashCode() + " " + world.collisions() + " "
                    + Internals.engine(world).flight.virial.value() + " "
                    + Worlds.discs(world).hashCode();
        }
    }

    private static World randomGas(Random random, int layer) {
        int count = (int) Math.exp(random.nextDouble(3, 8));
        double side = Worlds.sideFor(count, random.nextDouble(0.05, 0.6)) + 4;
        Edge alongY = Edge.values()[random.nextInt(4)];
        World world = World.builder()
                .bounds(Bounds.of(0, 0, side, side, Edge.values()[random.nextInt(4)])
                        .with(Side.BOTTOM, alongY)
                        .with(Side.TOP, alongY))
                .gravity(0, -10 * random.nextInt(2))
                .broadphase(BROADPHASES.get(random.nextInt(BROADPHASES.size())))
                .tileSize(random.nextBoolean() ? count + 9 : random.nextInt(30, 600))
                .simd(random.nextBoolean())
                .threads(1)
                .seed(random.nextLong())
                .build();
        if (random.nextInt(3) == 0) addOthers(world, random, side, layer);
        Fill fill = Fill.of(count).radius(random.nextBoolean() ? 0.5 : 0.3, 0.5).layer(layer);
        fill = fill.mass(random.nextBoolean() ? 1 : 0.01, 1).temperature(random.nextDouble(0.5, 9));
        world.fill(fill.velocity(random.nextInt(4) == 0 ? 30 : 0, 0));
        if (random.nextInt(6) == 0) world.ball(world.ids()[count / 2]).setVelocity(200, 90);
        return world;
    }

    /** Things that are never booked. */
    private static void addOthers(World world, Random random, double side, int layer) {
        BallSpec ball = Ball.at(side / 2, side / 2).velocity(2, 1).layer(layer);
        switch (random.nextInt(5)) {
            case 0 -> world.add(ball.velocity(0, 0).fixed(true));
            case 1 -> world.add(ball.restitution(0.2).friction(0.5).spin(3));
            case 2 -> world.add(ball.radius(1.5).mass(40));
            case 3 -> world.add(ball.force(30, 0));
            default ->
                world.add(Shape.segment(1, 1, side / 2, side / 3).spin(0.1).layer(layer));
        }
    }
}
