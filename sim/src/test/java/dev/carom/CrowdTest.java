package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.resultOf;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many balls that lose energy. */
class CrowdTest {
    private static World periodicGas(int count, double packing, double restitution) {
        double side = Worlds.sideFor(count, packing);
        World world = World.builder()
                .bounds(Bounds.of(0, 0, side, side, Edge.PERIODIC))
                .build();
        world.fill(Fill.of(count).temperature(9).restitution(restitution));
        return world;
    }

    @Test
    void thinInelasticGasCoolsByHaffsLaw() {
        try (World world = periodicGas(10_000, 0.1, 0.9)) {
            double rate = 4 * (1.236144 - 1) * Math.sqrt(9 / Math.PI);
            while (world.temperature() > 9.0 / 4) {
                run(world, 30, DT);
                assertClose(9 / Math.pow(1 + 0.19 * rate * world.time() / 4, 2), world.temperature(), 0.05);
            }
        }
    }

    @Test
    void denseStickyGasDoesNotCollapseAndOnlyEverCools() {
        try (World world = periodicGas(1000, 0.5, 0.1)) {
            double energy = world.kineticEnergy();
            for (int step = 0; step < 2000; step++) {
                world.step(DT);
                assertTrue(world.kineticEnergy() <= energy, "at step " + step);
                energy = world.kineticEnergy();
            }
            assertEquals(0, Math.hypot(world.momentum().x(), world.momentum().y()), 1e-8);
            assertTrue(world.maxOverlap() < 0.05);
        }
    }

    /** As tall as the built-in scene, so as deep and as hard a landing, but narrower. */
    private static World pile(World.Builder builder, int columns, int rows, double restitution, double scale) {
        double width = columns * 100 / 76.0 * scale;
        World world =
                builder.walls(0, 0, width, 500 * scale).gravity(0, -10 * scale).build();
        world.fill(Fill.of(columns * rows)
                .radius(0.4 * scale, 0.6 * scale)
                .density(1)
                .restitution(restitution)
                .friction(0.5)
                .arrange(Fill.Arrangement.SQUARE)
                .columns(columns)
                .jitter(0.9));
        return world;
    }

    @ParameterizedTest
    @CsvSource({"0.2, 1", "0.8, 1", "0.2, 1000"})
    void pileSettlesWithNoDeepOverlapOnTheWay(double restitution, double scale) {
        try (World world =
                pile(World.builder().threads(1), Integer.getInteger("columns", 12), 132, restitution, scale)) {
            for (int step = 0; step < 1800; step++) {
                world.step(DT);
                if (step < 900) assertTrue(world.maxOverlap() < 0.5, "at step " + step);
            }
            double squares = Worlds.discs(world).stream()
                    .mapToDouble(d -> d.vx() * d.vx() + d.vy() * d.vy())
                    .sum();
            assertTrue(
                    Math.sqrt(squares / world.count()) < 0.01 * 0.4 * scale,
                    squares / world.count() + " is the mean square");
            assertTrue(world.maxOverlap() < 0.2);
        }
    }

    @Test
    void ballPutInsideAPileIsEasedInAndThePileSettlesAgain() {
        World world = pile(World.builder(), 15, 20, 0.2, 1);
        run(world, 400, DT);
        world.add(Ball.at(10, 5).radius(1).restitution(0.2).friction(0.5));
        for (int step = 0; step < 900; step++) {
            world.step(DT);
            assertTrue(world.kineticEnergy() < 240 * 10 * 0.5, "no more than the pile would gain by falling a radius");
        }
        assertTrue(world.maxOverlap() < 0.05);
        assertEquals(0, world.kineticEnergy(), 1e-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1e-2, 1e-4, 1e-7})
    void shortAndUnevenStepsLeaveAPileAtRest(double shortest) {
        World world = pile(World.builder(), 10, 15, 0.2, 1);
        run(world, 900, DT);
        Random random = new Random(1);
        for (int step = 0; step < 400; step++) {
            world.step(DT * (step % 3 == 0 ? shortest : random.nextDouble(shortest, 1)));
            assertEquals(0, world.kineticEnergy(), 0.01, "at step " + step);
        }
    }

    private static World hopper(World.Builder builder) {
        World world = builder.bounds(Bounds.of(-20, 0, 20, 80, Edge.WALL).with(Side.BOTTOM, Edge.REMOVE))
                .gravity(0, -10)
                .build();
        world.add(Shape.chain(List.of(new Vec2(-20, 25), new Vec2(-10, 14), new Vec2(-4, 10)))
                .thickness(0.3));
        world.add(Shape.segment(20, 25, 4, 10).friction(0.1));
        world.add(Shape.segment(-2, 5, 2, 5).spin(3));
        world.add(Ball.at(0, 20).radius(3).fixed(true));
        world.fill(Fill.of(500)
                .radius(0.4, 0.6)
                .restitution(0.3)
                .friction(0.4)
                .rollingResistance(0.02)
                .region(Region.box(-20, 12, 20, 50)));
        return world;
    }

    @ParameterizedTest
    @ValueSource(strings = {"pile", "hopper"})
    void restingBallsAreTheSameHoweverTheyAreRun(String scene) {
        Function<World.Builder, World> make =
                scene.equals("pile") ? builder -> pile(builder, 40, 20, 0.2, 1) : CrowdTest::hopper;
        String expected = resultOf(make.apply(World.builder().threads(1).tileSize(Integer.MAX_VALUE)), 200, DT);
        for (World.Builder builder : List.of(
                World.builder().threads(2).tileSize(300),
                World.builder().threads(7).tileSize(100),
                World.builder().simd(false),
                World.builder().broadphase("hash-grid").tileSize(500),
                World.builder().broadphase("multi-grid"),
                World.builder().broadphase("sweep"),
                World.builder().broadphase("tree"),
                World.builder().broadphase("brute").tileSize(200))) {
            assertEquals(expected, resultOf(make.apply(builder), 200, DT));
        }
        World world = make.apply(World.builder());
        run(world, 120, DT);
        Snapshot snapshot = world.snapshot();
        run(world, 50, DT);
        world.restore(snapshot);
        assertEquals(expected, resultOf(world, 80, DT));
    }

    @Test
    void elasticBallBesideAPileKeepsItsEnergy() {
        try (World world = World.builder().walls(0, 0, 20, 50).gravity(0, -10).build()) {
            world.add(Shape.segment(10, 0, 10, 50));
            Ball ball = world.add(Ball.at(15, 5.5));
            world.fill(Fill.of(20).restitution(0.2).friction(0.5).region(Region.box(0, 0, 10, 15)));
            run(world, 2000 * 4, 0.25);
            assertClose(55, 0.5 * ball.vy() * ball.vy() + 10 * ball.y(), 1e-9);
        }
    }

    private static World press(double restitution, double speed) {
        World world = World.builder().walls(0, 0, 20, 10).build();
        world.add(Shape.segment(19.9, -1, 19.9, 11).velocity(-speed, 0));
        world.fill(Fill.of(100).restitution(restitution).temperature(0.1).region(Region.box(0, 0, 19, 10)));
        return world;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 10})
    void squeezedBallsStayInsideTheWallsAndGainLittleEnergy(double speed) {
        World world = press(0.5, speed);
        for (int step = 0; step < 22 * 60 / speed; step++) {
            world.step(DT);
            assertTrue(world.kineticEnergy() < 100 * 100 * speed * speed, "at step " + step);
            for (Worlds.Disc disc : Worlds.discs(world)) {
                assertTrue(Math.abs(disc.x() - 10) < 9.7501 && Math.abs(disc.y() - 5) < 4.7501, disc + " at " + step);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 2})
    void elasticGasOnlyGainsEnergyFromAPistonUntilItIsAboutToJam(double speed) {
        World world = press(1, speed);
        double last = 0;
        while (last < 100 * 500) {
            world.step(DT);
            assertTrue(world.kineticEnergy() > last * (1 - 1e-9), "at step " + world.steps());
            last = world.kineticEnergy();
        }
    }

    @Test
    void squeezedElasticBallsBecomeLastingContactsAndStayInsideTheWalls() {
        World world = press(1, 2);
        run(world, 600, DT);
        for (Worlds.Disc disc : Worlds.discs(world)) {
            assertTrue(Math.abs(disc.x() - 10) < 9.7501 && Math.abs(disc.y() - 5) < 4.7501, disc.toString());
        }
    }

    @Test
    void heatedWallsBringAGasToTheirTemperatureAndAPistonToItsBalance() {
        Wall hot = Wall.plain().temperature(5);
        Bounds bounds = Bounds.of(0, 0, 400, 60, Edge.WALL)
                .with(Side.LEFT, hot)
                .with(Side.TOP, hot)
                .with(Side.BOTTOM, hot);
        World world = World.builder().bounds(bounds).build();
        Shape piston = world.add(
                Shape.segment(120, 0, 120, 60).mass(20).slide(Shape.Slide.X).force(-20, 0));
        world.fill(Fill.of(300).temperature(1).region(Region.box(0, 0, 119, 60)));
        run(world, 5000, 0.1);
        double temperature = 0;
        double length = 0;
        for (int sample = 0; sample < 1000; sample++) {
            run(world, 20, 0.1);
            temperature += world.temperature() / 1000;
            length += piston.x() / 1000;
        }
        assertClose(5, temperature, 0.05);
        double packing = 300 * Math.PI * 0.25 / (60 * length);
        double compressibility = (1 + packing * packing / 8) / Math.pow(1 - packing, 2);
        assertClose(300 * 5 * compressibility / 20, length, 0.05);
        assertEquals(300, world.ballsInBox(0, 0, piston.x(), 60).size());
    }
}
