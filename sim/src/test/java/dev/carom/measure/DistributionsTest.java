package dev.carom.measure;

import static dev.carom.measure.Gases.TEMPERATURE;
import static dev.carom.measure.Gases.assertClose;
import static dev.carom.measure.Gases.gas;
import static dev.carom.measure.Gases.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.Region;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Speeds, pair distances and displacements, against kinetic theory. */
class DistributionsTest {
    @Test
    void aMixtureThatStartsAtOneSpeedComesToMaxwellsDistribution() {
        Bounds bounds = Bounds.of(0, 0, 50, 50, Edge.PERIODIC);
        try (World world = World.builder().threads(1).simd(false).bounds(bounds).build()) {
            world.fill(
                    Fill.of(500).speed(3).velocity(7, 0),
                    Fill.of(500).mass(4).speed(3).velocity(7, 0));
            run(world, 50, 0.1);
            SpeedHistogram speeds = new SpeedHistogram(world, 24, 12);
            run(world, 250, 0.1, speeds::sample);
            double temperature = world.temperature();
            for (int bin = 0; bin < speeds.bins(); bin++) {
                double expected = 0;
                for (double mass : new double[] {1, 4}) {
                    expected += Math.exp(-mass * Math.pow(0.5 * bin, 2) / (2 * temperature))
                            - Math.exp(-mass * Math.pow(0.5 * (bin + 1), 2) / (2 * temperature));
                }
                assertClose(expected, speeds.maxwell(bin), 1e-9);
                assertEquals(expected, speeds.density(bin).value(), 0.005);
            }
        }
    }

    @Test
    void theRangeGrowsWithTheSpeedsAndKeepsEarlierSamples() {
        try (World world = World.builder().build()) {
            Ball left = world.add(Ball.at(0, 0));
            Ball right = world.add(Ball.at(5, 0));
            SpeedHistogram speeds = new SpeedHistogram(world, 7);
            speeds.sample();
            assertFalse(speeds.density(0).isDefined());
            for (double speed : new double[] {1, 12.5}) {
                left.setVelocity(-speed, 0);
                right.setVelocity(speed, 0);
                speeds.sample();
            }
            assertEquals(2, speeds.binWidth());
            assertClose(2.0 / 3, speeds.density(0).value() * 2, 1e-12);
            assertClose(1.0 / 3, speeds.density(6).value() * 2, 1e-12);
            assertThrows(IllegalArgumentException.class, () -> new SpeedHistogram(world, 0));
            assertThrows(IllegalArgumentException.class, () -> new SpeedHistogram(world, 9, Double.NaN));
        }
    }

    @Test
    void ballsThatMoveAsOneHaveNoSpeedsToCount() {
        try (World world = World.builder().build()) {
            world.add(Ball.at(0, 0).mass(3).velocity(0.1, 0.7).name("all"));
            world.add(Ball.at(5, 0).mass(0.7).velocity(0.1, 0.7).name("all"));
            SpeedHistogram speeds = new SpeedHistogram(world, 7);
            speeds.sample();
            assertEquals(0, speeds.binWidth());
            assertEquals(0, Group.named(world, "all").temperature());
        }
    }

    @Test
    void aGasBehindAPartitionIsComparedWithItsOwnHalf() {
        try (World world = World.builder().walls(0, 0, 200, 100).build()) {
            world.add(Shape.segment(100, 0, 100, 100));
            world.fill(Fill.of(2000).radius(0.01).region(Region.box(0, 0, 100, 100)));
            RadialDistribution pairs = new RadialDistribution(world, 10, 20);
            pairs.sample();
            assertEquals(1, pairs.value(9).value(), 0.03);
        }
    }

    private static RadialDistribution sampleOnce(World world, Fill... fills) {
        world.fill(fills);
        RadialDistribution pairs = new RadialDistribution(world, 4, 20);
        pairs.sample();
        return pairs;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRoundGasHasAGOfOneWithOrWithoutItsDish(boolean dish) {
        try (World world = World.builder().build()) {
            List<Vec2> rim = IntStream.range(0, 48)
                    .mapToObj(i -> new Vec2(50.2 * Math.cos(i * Math.PI / 24), 50.2 * Math.sin(i * Math.PI / 24)))
                    .toList();
            if (dish) world.add(Shape.chain(rim).closed(true));
            RadialDistribution pairs =
                    sampleOnce(world, Fill.of(3000).radius(0.01).region(Region.disc(0, 0, 50)));
            for (int bin = 0; bin < 4; bin++) assertEquals(1, pairs.value(bin).value(), 0.025, "bin " + bin);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC", "OPEN"})
    void gIsUndefinedWhereAnObstacleLiesAmongTheBalls(Edge edge) {
        for (boolean shape : new boolean[] {true, false}) {
            try (World world =
                    World.builder().bounds(Bounds.of(0, 0, 100, 100, edge)).build()) {
                if (shape) world.add(Shape.segment(30, 50, 70, 50).thickness(30));
                else world.add(Ball.at(50, 50).radius(25).fixed(true));
                RadialDistribution pairs = sampleOnce(world, Fill.of(200));
                assertEquals(Optional.of("shapes or fixed balls lie among the balls"), pairs.whyUndefined());
                assertFalse(pairs.value(2).isDefined());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void gIsUndefinedWhereGravityThinsTheGasOut(Edge sides) {
        Bounds bounds =
                Bounds.of(0, 0, 100, 100, Edge.WALL).with(Side.LEFT, sides).with(Side.RIGHT, sides);
        try (World world = World.builder().bounds(bounds).gravity(0, -1).build()) {
            RadialDistribution pairs =
                    sampleOnce(world, Fill.of(500), Fill.of(300).region(Region.box(0, 0, 100, 30)));
            assertEquals(
                    Optional.of("the balls are not spread evenly over the area that they take up"),
                    pairs.whyUndefined());
        }
    }

    /** In boxes of one, two and many cells across. */
    @ParameterizedTest
    @CsvSource({
        "WALL, WALL, 4",
        "PERIODIC, PERIODIC, 2",
        "PERIODIC, PERIODIC, 4",
        "PERIODIC, PERIODIC, 7",
        "PERIODIC, WALL, 3",
        "OPEN, OPEN, 4"
    })
    void evenlySpreadPointsHaveAGOfOneWhateverTheEdges(Edge sides, Edge ends, double range) {
        Bounds bounds = Bounds.of(-3, 5, 7, 20, ends).with(Side.LEFT, sides).with(Side.RIGHT, sides);
        try (World world = World.builder().bounds(bounds).build()) {
            for (int i = 0; i < 200; i++) world.add(Ball.at(0, 10).radius(1e-6));
            RadialDistribution pairs = new RadialDistribution(world, 20, range);
            Random random = new Random(1);
            for (int sample = 0; sample < 200; sample++) {
                for (int slot = 0; slot < 200; slot++) {
                    world.columns()
                            .setPosition(slot, random.nextDouble(-2.9999, 6.9999), random.nextDouble(5.0001, 19.9999));
                }
                pairs.sample();
            }
            for (int bin = 4; bin < 20; bin++) assertEquals(1, pairs.value(bin).value(), 0.025, "bin " + bin);
        }
    }

    /** Z = 1 + 2·packing·g(contact), with Z from Kolafa and Rottner (2006). */
    @Test
    void gAtContactGivesTheKnownPressure() {
        try (World world = gas(1000, 0.3, Edge.PERIODIC)) {
            run(world, 100, 0.05);
            RadialDistribution pairs = new RadialDistribution(world, 30, 1.5);
            run(world, 500, 0.05, pairs::sample);
            for (int bin = 0; bin < 20; bin++) assertEquals(0, pairs.value(bin).value());
            double contact =
                    1.5 * pairs.value(20).value() - 0.5 * pairs.value(21).value();
            assertClose((2.063261 - 1) / 0.6, contact, 0.02);
        }
    }

    @Test
    void aBallIsFollowedRoundThePeriodHoweverFast() {
        Bounds bounds = Bounds.of(0, 0, 10, 10, Edge.PERIODIC);
        try (World world = World.builder().bounds(bounds).gravity(0, -2).build()) {
            Ball gone = world.add(Ball.at(5, 5).velocity(1, 0).layer(1));
            world.remove(world.add(Ball.at(8, 8)));
            world.add(Ball.at(2, 2).velocity(-37, 0));
            Displacements moves = new Displacements(world);
            world.remove(gone);
            world.add(Ball.at(5, 5).layer(2));
            run(world, 10, 1, moves::sample);
            assertClose(370 * 370 + 100 * 100, moves.meanSquare().value(), 1e-12);
        }
    }

    /** Enskog's coefficient is 1.027·√(T/πm) / (2·n·diameter·g(contact)), with Henderson's g. */
    @Test
    void aGasFliesAtFirstAndThenDiffuses() {
        try (World world = gas(3000, 0.02, Edge.PERIODIC)) {
            Displacements moves = new Displacements(world);
            run(world, 1, 0.001, moves::sample);
            assertClose(2 * TEMPERATURE * 1e-6, moves.meanSquare().value(), 0.002);
            run(world, 15, 1, moves::sample);
            double early = moves.meanSquare().value();
            run(world, 100, 1, moves::sample);
            double contact = (1 - 7 * 0.02 / 16) / (0.98 * 0.98);
            double density = 0.02 / (Math.PI * 0.25);
            double enskog = 1.027 * Math.sqrt(TEMPERATURE / Math.PI) / (2 * density * contact);
            Estimate late = moves.meanSquare();
            assertClose(enskog, (late.value() - early) / (4 * 100), 0.07);
            // In the plane, squared Gaussian displacements scatter by as much as their mean.
            assertClose(late.value() / Math.sqrt(3000), late.error(), 0.1);
        }
    }

    @Test
    void gIsUndefinedWhereTooFewBallsShowTheArea() {
        try (World world = World.builder().walls(0, 0, 60, 60).gravity(0, -10).build()) {
            RadialDistribution pairs = sampleOnce(world, Fill.of(10).region(Region.box(28, 40, 32, 60)));
            assertEquals(Optional.of("no sample had enough balls that were spread over an area"), pairs.whyUndefined());
            assertFalse(pairs.value(2).isDefined());
        }
    }
}
