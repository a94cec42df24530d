package dev.carom;

import static dev.carom.Outlines.points;
import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.internal.Internals;
import dev.carom.measure.Forces;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Free shapes against walls, each other and the rest of a world. */
class FreeShapeTest {
    private static World.Builder room(double side, double gravity) {
        return World.builder().threads(1).walls(0, 0, side, side).gravity(0, -gravity);
    }

    private static ShapeSpec elastic(ShapeSpec shape) {
        return shape.mass(1).restitution(1).friction(0);
    }

    /** A segment or a regular polygon, within 1.2 of a point. */
    static ShapeSpec randomShape(Random random, double x, double y) {
        int corners = 2 + random.nextInt(6);
        double radius = random.nextDouble(0.4, 1);
        List<Vec2> points = IntStream.range(0, corners)
                .mapToObj(i -> Vec2.polar(radius, 2 * Math.PI * i / corners))
                .map(point -> new Vec2(x + point.x(), y + point.y()))
                .toList();
        return (corners == 2 ? Shape.segment(x - radius, y, x + radius, y) : Shape.polygon(points))
                .thickness(random.nextInt(3) == 0 ? random.nextDouble(0.4) : 0)
                .angle(random.nextDouble(7));
    }

    private static void assertKeepsEnergy(World world, int steps) {
        double energy = world.energy();
        for (int step = 0; step < steps; step++) {
            world.step(DT);
            assertClose(energy, world.energy(), 1e-9);
        }
    }

    @Test
    void elasticShapesThatMeetKeepEnergyAndBothMomenta() {
        Random random = new Random(1);
        int met = 0;
        for (int meeting = 0; meeting < 1500; meeting++) {
            World world = World.builder().threads(1).build();
            for (int side = -1; side <= 1; side += 2) {
                world.add(elastic(randomShape(random, 1.3 * side, random.nextDouble(-0.4, 0.4)))
                        .mass(Math.exp(random.nextDouble(-2, 2)))
                        .velocity(-side * random.nextDouble(2, 30), 0)
                        .spin(random.nextDouble(-20, 20)));
            }
            double momentum = world.momentum().x();
            double angular = world.angularMomentum();
            assertKeepsEnergy(world, 50);
            assertEquals(momentum, world.momentum().x(), 1e-9);
            assertEquals(angular, world.angularMomentum(), 1e-8);
            if (world.wallCollisions() > 0) met++;
        }
        assertTrue(met > 1450, met + " met");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 10})
    void elasticPlankBetweenWallsKeepsItsEnergy(double gravity) {
        World world = room(5, gravity).build();
        world.add(elastic(Shape.segment(0.5, 2, 4.5, 2.5)).velocity(3, 4).spin(5));
        assertKeepsEnergy(world, 3600);
        assertTrue(world.wallCollisions() > 100);
    }

    /** Two corners all but miss each other in about one run of four, so it takes many. */
    @ParameterizedTest
    @CsvSource({"0, false", "10, false", "0, true", "10, true"})
    void nineElasticBoxesKeepTheirEnergy(double gravity, boolean someFixed) {
        for (int seed = 0; seed < 20; seed++) {
            World world = room(6, gravity).build();
            Random random = new Random(seed);
            for (int i = 0; i < 9; i++) {
                double x = 1 + i % 3 * 2;
                double y = 1 + Math.floorDiv(i, 3) * 2;
                if (someFixed && i % 4 == 0)
                    world.add(Shape.box(x, y, 0.6, 0.6).restitution(1).friction(0));
                else
                    world.add(elastic(Shape.box(x, y, 1.2, 1))
                            .velocity(random.nextDouble(-5, 5), random.nextDouble(-5, 5)));
            }
            assertKeepsEnergy(world, 3600);
            assertTrue(world.wallCollisions() > 1000);
        }
    }

    @Test
    void elasticShapesKeepTheirEnergyAmongBallsPegsAndCurves() {
        World world = room(30, 10).build();
        Random random = new Random(3);
        world.add(Shape.circle(15, 15, 14));
        world.add(Shape.arc(15, 10, 5, 3, 6).thickness(0.2));
        world.add(Shape.circle(8, 15, 1));
        world.add(Ball.at(22, 14).radius(1).fixed(true));
        for (int i = 0; i < 6; i++)
            world.add(elastic(randomShape(random, 8 + 2.5 * i, 22)).spin(i));
        world.fill(Fill.of(30).speed(5).region(Region.disc(15, 15, 13)));
        assertKeepsEnergy(world, 1200);
        for (Shape shape : world.shapes()) assertTrue(Math.hypot(shape.x() - 15, shape.y() - 15) < 14);
    }

    @Test
    void elasticCornerThatComesRoundTheEndOfAnArcBouncesOffIt() {
        for (double shift = -0.02; shift < 0.02; shift += 0.001) {
            World world = World.builder().threads(1).build();
            world.add(Shape.arc(10 + shift, 6, 1.8, 2.583, 5.352));
            world.add(elastic(Shape.polygon(
                            points(11.1095, 4.5392, 9.9149, 3.2653, 11.0988, 1.5936, 12.0527, 1.8397, 12.6379, 3.5427)))
                    .velocity(-3.5145, 1.0947)
                    .spin(2.3036));
            assertKeepsEnergy(world, 30);
            assertTrue(world.wallCollisions() > 0);
        }
    }

    @Test
    void elasticBoxDroppedFlatBouncesFlatAndOnTime() {
        World world = room(10, 10).build();
        Shape box = world.add(elastic(Shape.box(5, 5.5, 2, 1)));
        run(world, 3600, DT);
        assertEquals(30, world.wallCollisions());
        assertEquals(5.5, box.y(), 1e-6);
        assertEquals(0, box.angle(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"1, 3, 0", "1e4, 314, 0", "1e8, 31415, 0", "1e4, 314, 10"})
    void heavyBoxDrivesLightOneIntoWallPiTimes(double mass, int impacts, double gravity) {
        World world = room(1000, gravity).build();
        world.add(elastic(Shape.box(3, 0.5, 1, 1)).slide(Shape.Slide.X));
        world.add(
                elastic(Shape.box(6, 0.5, 1, 1)).slide(Shape.Slide.X).mass(mass).velocity(-1, 0));
        assertKeepsEnergy(world, 1200);
        assertEquals(impacts, world.wallCollisions());
    }

    @Test
    void elasticBoxesThatSlideOnAFloorKeepTheirEnergy() {
        World world = room(12, 10).build();
        world.add(elastic(Shape.box(3, 0.5, 1, 1)));
        world.add(elastic(Shape.box(6, 0.5, 1, 1)).mass(100).velocity(-2, 0));
        double energy = world.kineticEnergy();
        run(world, 3600, DT);
        assertTrue(world.wallCollisions() > 100);
        assertClose(energy, world.kineticEnergy(), 0.01);
    }

    @ParameterizedTest
    @CsvSource({
        "0.3, 0, 0, 10",
        "2, 0, 0, 10",
        "8, 0, 0, 10",
        "3, 0.4, 0, 10",
        "-3, 0.4, 0, 10",
        "3, 0, 0.3, 10",
        "3, 0, 0, 0"
    })
    void boxAndBallSlideOverAFloorOfTiles(double speed, double slant, double thickness, double gravity) {
        World world = World.builder().threads(1).gravity(0, -gravity).build();
        double top = -thickness / 2;
        for (double x = -50; x < 50; x += 0.7) {
            world.add(Shape.polygon(points(x + slant, -1, x + 0.7 + slant, -1, x + 0.7, top, x, top))
                    .thickness(thickness)
                    .friction(0));
        }
        Shape box = world.add(Shape.box(0, 0.5, 1, 1).mass(1).friction(0).velocity(speed, 0));
        Ball ball = world.add(Ball.at(-3, 0.5).velocity(speed, 0).restitution(0));
        run(world, 300, DT);
        assertClose(speed, box.vx(), 1e-3);
        assertClose(speed, ball.vx(), 1e-3);
        assertEquals(0, box.angle(), 1e-3);
    }

    @Test
    void elasticBoxThatHopsOrRocksOverAFloorOfTilesKeepsItsSpeed() {
        for (int seed : IntStream.concat(IntStream.range(0, 100), IntStream.of(570, 2462))
                .toArray()) {
            Random random = new Random(seed);
            World world = World.builder().threads(1).gravity(0, -10).build();
            for (int i = -2; i < 120; i++)
                world.add(Shape.box(0.5 * i, -0.5, 0.5, 1).restitution(1).friction(0));
            double speed = random.nextDouble(0.3, 8);
            double height = Math.pow(10, random.nextDouble(-9, -1));
            Shape box = world.add(elastic(Shape.box(0, 0.5 + height, 1, 1)).velocity(speed, 0));
            run(world, 400, DT);
            assertClose(speed, box.vx(), 1e-3);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void boxThatLandsWithACornerAtASeamKeepsItsSpeed(double restitution) {
        for (double start = 0.44; start < 0.48; start += 0.0005) {
            World world = World.builder().threads(1).gravity(0, -10).build();
            for (int i = -2; i < 4; i++) world.add(Shape.box(i + 0.5, -0.5, 1, 1));
            Shape box = world.add(Shape.box(start, 0.52, 1, 1)
                    .mass(1)
                    .friction(0)
                    .restitution(restitution)
                    .velocity(0.7, 0));
            run(world, 30, DT);
            assertClose(0.7, box.vx(), 0.005);
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 0, 0.8", "3, 0.3, 0.6", "6, 0, 1", "6, 0.3, 1"})
    void drivenBoxPushesARowOfBoxesWithABallInIt(double speed, double restitution, double height) {
        World world = room(100, 10).build();
        Shape pusher = world.add(Shape.box(8, 0.6, 1, 1).velocity(speed, 0));
        List<Shape> row = new ArrayList<>();
        for (double x : new double[] {10, 11.8, 12.9, 14})
            row.add(world.add(Shape.box(x, height / 2, 1, height).density(1)));
        Ball ball = world.add(
                Ball.at(10.85, 0.3).radius(0.3).restitution(restitution).friction(0.5));
        run(world, (int) (6 / speed / DT), DT);
        assertEquals(pusher.x() + 1.8, ball.x(), 0.3);
        assertTrue(row.get(0).x() < ball.x() && ball.x() < row.get(1).x());
    }

    @Test
    void boxIsCountedLoggedAndRemoved() {
        World world = World.builder()
                .bounds(Bounds.of(0, 0, 10, 20, Edge.WALL).with(Side.BOTTOM, Edge.REMOVE))
                .gravity(0, -10)
                .recordImpacts(true)
                .build();
        Shape sensor = world.add(Shape.box(5, 15, 10, 0.01).sensor(true));
        Shape box = world.add(Shape.box(5, 18, 1, 1).mass(1).friction(0).velocity(4, 0));
        List<String> seen = new ArrayList<>();
        while (box.isAlive() && world.time() < 3) {
            world.step(DT);
            if (world.sensorEntries().count() > 0) {
                assertSame(box, world.sensorEntries().freeShape(0));
                assertEquals(Impacts.NO_BALL, world.sensorEntries().ball(0));
                seen.add("sensor");
            }
            Impacts impacts = world.impacts();
            for (int i = 0; i < impacts.count(); i++) {
                assertSame(box, impacts.freeShape(i));
                assertEquals(Impacts.NO_BALL, impacts.ball(i));
                assertNull(impacts.shape(i));
                assertEquals(4.5 / 4, impacts.time(i), 1e-9);
                assertEquals(4, impacts.impulse(i), 1e-9);
                seen.add(impacts.side(i).name());
            }
        }
        assertEquals(List.of("sensor", "RIGHT"), seen);
        assertEquals(1, sensor.entries());
        assertEquals(Math.sqrt(18.5 / 5), world.time(), DT);
        assertEquals(List.of(sensor), world.shapes());
    }

    @Test
    void removingSensorTakesABox() {
        World world = room(10, 10).build();
        world.add(Shape.circle(5, 3, 0.1).sensor(true).removing(true));
        Shape box = world.add(Shape.box(5, 8, 1, 1).mass(1).velocity(0, -100));
        world.step(0.1);
        assertFalse(box.isAlive());
        assertSame(box, world.sensorEntries().freeShape(0));
    }

    @Test
    void floorBearsGrainsAndTheLidOnThemWithPeriodicSides() {
        Bounds bounds = Bounds.of(0, 0, 10, 30, Edge.WALL)
                .with(Side.LEFT, Edge.PERIODIC)
                .with(Side.RIGHT, Edge.PERIODIC);
        World world = World.builder().threads(1).bounds(bounds).gravity(0, -10).build();
        Shape lid = world.add(Shape.segment(0, 12, 10, 12).mass(30).slide(Shape.Slide.Y));
        world.fill(Fill.of(50)
                .radius(0.4, 0.6)
                .mass(1)
                .restitution(0.2)
                .friction(0.5)
                .region(Region.box(0, 0, 10, 11)));
        run(world, 900, DT);
        Forces forces = new Forces(world);
        run(world, 120, DT);
        assertClose(800, forces.forceOn(Side.BOTTOM).value(), 0.01);
        assertEquals(50, world.ballsInBox(0, 0, 10, lid.y() - 0.3).size());
    }

    @Test
    void boxesMeetAcrossAPeriodicEdge() {
        World world =
                World.builder().bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC)).build();
        Shape left = world.add(elastic(Shape.box(0.7, 5, 1, 1)));
        Shape right = world.add(elastic(Shape.box(8, 5, 1, 1)).velocity(1, 0));
        run(world, 180, DT);
        assertEquals(9.7, right.x(), 1e-9);
        assertEquals(2, left.x(), 1e-9);
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void freeShapesFlyInTilesToTheSameBits(Edge edge) {
        List<String> results = new ArrayList<>();
        for (int tileSize : new int[] {Integer.MAX_VALUE, 400, 1500}) {
            World world = World.builder()
                    .bounds(Bounds.of(0, 0, 130, 130, edge))
                    .threads(tileSize == 400 ? 3 : 1)
                    .tileSize(tileSize)
                    .build();
            Random random = new Random(4);
            for (int i = 0; i < 400; i++) {
                world.add(randomShape(random, 3 + i % 20 * 6.5, 3 + Math.floorDiv(i, 20) * 6.5)
                        .mass(2)
                        .restitution(i % 3 * 0.5)
                        .velocity(random.nextDouble(-20, 20), 0));
            }
            world.fill(Fill.of(5000).temperature(9));
            results.add(Worlds.resultOf(world, 60, DT));
            assertEquals(tileSize <= 1500, Internals.engine(world).flight.tilesFlown > 3 * 60);
        }
        assertEquals(List.of(results.get(0), results.get(0), results.get(0)), results);
    }

    @Test
    void towerOfThirtyBoxesStands() {
        World world = room(40, 10).build();
        Random random = new Random(30);
        for (int i = 0; i < 30; i++)
            world.add(Shape.box(20 + random.nextDouble(0.02), 0.5 + i, 1, 1).mass(1));
        run(world, 1800, DT);
        assertEquals(29.5, world.shapes().get(29).y(), 0.05);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 12, 15})
    void towersStopSwaying(int height) {
        for (int seed = 0; seed < 10; seed++) {
            World world = room(20, 10).build();
            Random random = new Random(31L * seed + height);
            for (int i = 0; i < height; i++)
                world.add(Shape.box(10 + random.nextDouble(0.05), 0.5 + i, 1, 1).mass(1));
            run(world, 1200, DT);
            assertTrue(world.shapes().get(height - 1).isAsleep(), "seed " + seed);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.4})
    void heapOfShapesComesToRestAndSleeps(double restitution) {
        World world = room(30, 10).build();
        Random random = new Random(5);
        for (int i = 0; i < 100; i++) {
            world.add(Shape.box(2 + i % 10 * 2.5, 2 + Math.floorDiv(i, 10) * 2.5, 1.5, 1)
                    .angle(random.nextDouble(3))
                    .density(1)
                    .restitution(restitution));
        }
        double energy = world.energy();
        double weight = 100 * 1.5 * 10;
        for (int step = 0; step < 1200; step++) {
            world.step(DT);
            // As its contacts relax, the heap rises by up to 0.002 of a box.
            assertTrue(world.energy() < energy + 0.002 * weight, "at step " + step);
            energy = Math.min(energy, world.energy());
        }
        assertTrue(world.shapes().get(0).isAsleep());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void elasticPlankThatTopplesAndRocksOnItsCornersKeepsNearlyAllItsEnergy(boolean byTheFloor) {
        World world = room(20, 10).build();
        ShapeSpec plank =
                Shape.box(10, 2 * Math.cos(0.3) + 0.1 * Math.sin(0.3), 0.2, 4).angle(0.3);
        if (byTheFloor)
            world.setBounds(
                    world.bounds().orElseThrow().with(Side.BOTTOM, Wall.plain().restitution(1)));
        world.add(byTheFloor ? plank.mass(1).friction(0) : elastic(plank));
        double energy = world.energy();
        world.add(Link.spring(world.add(Ball.at(1, 0.5)), world.add(Ball.at(3, 0.5)), 50));
        double ofBalls = world.energy() - energy;
        for (int step = 0; step < 1200; step++) {
            world.step(DT);
            assertEquals(0.98, (world.energy() - ofBalls) / energy, 0.0201);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 60, 0.1, 0.25})
    void thinPlanksLandInTheirOrder(double dt) {
        World world = room(20, 10).build();
        for (int i = 0; i < 6; i++)
            world.add(Shape.box(10, 1 + 0.5 * i, 8, 0.02).mass(1));
        run(world, (int) (5 / dt), dt);
        for (int i = 0; i < 6; i++)
            assertEquals(0.01 + 0.02 * i, world.shapes().get(i).y(), 0.005);
    }

    @Test
    void smoothTriangleComesToRestInAVAndNotUnderIt() {
        World world = World.builder().threads(1).gravity(0, -10).build();
        world.add(Shape.chain(points(-5, 2, 0, 0, 5, 2)).friction(0));
        Shape triangle =
                world.add(Shape.polygon(points(-3, 3.5, -1, 3.5, -2, 5)).mass(1).friction(0));
        for (int step = 0; step < 3600; step++) {
            world.step(DT);
            for (int i = 0; i < 3; i++) assertTrue(triangle.pointY(i) > 0.4 * Math.abs(triangle.pointX(i)) - 0.02);
        }
        assertTrue(triangle.isAsleep());
    }

    @Test
    void whatCrossesPeriodicEdgesSeveralTimesInAStepStillMeetsShapes() {
        for (int sender = 0; sender < 3; sender++) {
            List<Vec2> ends = new ArrayList<>();
            for (int steps : new int[] {1000, 1}) {
                World world = World.builder()
                        .bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC))
                        .build();
                world.add(Shape.box(5, 6, 2, 2).restitution(1));
                Ball ball =
                        world.add(Ball.at(1, 0.2).radius(0.2).velocity(sender == 0 ? 34 : 0, sender == 0 ? 5.8 : 0));
                // A heavy ball sends it off at twice its own speed, in mid-step.
                if (sender == 1)
                    world.add(Ball.at(0.5, 0.12).radius(0.2).mass(1e3).velocity(17, 2.9));
                if (sender == 2) world.add(elastic(Shape.box(2, 1.5, 0.5, 0.5)).velocity(34, 4.8));
                run(world, steps, 1.0 / steps);
                assertTrue(world.wallCollisions() > 0);
                Shape last = world.shapes().get(world.shapes().size() - 1);
                ends.add(sender == 2 ? new Vec2(last.x(), last.y()) : ball.position());
            }
            assertEquals(0, ends.get(0).minus(ends.get(1)).length(), 1e-6);
        }
    }
}
