package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where flight meets rest. */
class HandOverTest {
    private static World.Builder falling() {
        return World.builder().threads(1).gravity(0, -10);
    }

    private static double topSpeed(World world) {
        return Worlds.discs(world).stream()
                .mapToDouble(disc -> Math.hypot(disc.vx(), disc.vy()))
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 200, 1000})
    void ballFollowsABowlAndEachJointKeepsTheCosineOfItsSpeed(int segments) {
        double angle = Math.PI / segments;
        World world = falling().build();
        world.add(Shape.chain(IntStream.rangeClosed(0, segments)
                .mapToObj(i -> Vec2.polar(10, Math.PI + i * angle))
                .toList()));
        double toFaces = 10 * Math.cos(angle / 2) - 0.5;
        Vec2 start = Vec2.polar(toFaces, Math.PI + angle / 2);
        Ball ball = world.add(Ball.at(start.x(), start.y()).restitution(0));
        double squaredSpeed = 0;
        double height = ball.y();
        for (int joint = 1; joint <= segments / 2; joint++) {
            double next = -toFaces / Math.cos(angle / 2) * Math.sin(joint * angle);
            squaredSpeed = (squaredSpeed + 20 * (height - next)) * Math.pow(Math.cos(angle), 2);
            height = next;
        }
        while (ball.x() < 0) {
            world.step(DT);
            assertTrue(Math.hypot(ball.x(), ball.y()) > toFaces - 0.005, ball.toString());
        }
        assertClose(Math.sqrt(squaredSpeed), Math.sqrt(2 * world.energy() - 20 * height), 0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 10})
    void elasticBallBouncesOnARestingColumn500Times(int count) {
        World world = falling().walls(-5, 0, 5, 500).build();
        for (int i = 0; i < count; i++) world.add(Ball.at(0, 0.5 + i));
        world.add(Ball.at(0, count + 5.5));
        double energy = world.energy();
        run(world, 500 * 2 * 60, DT);
        assertClose(energy, world.energy(), 0.01);
    }

    @ParameterizedTest
    @CsvSource({"1000, 0", "1000, 1", "1000, 4", "10000, 0", "10000, 1", "10000, 4"})
    void heavyBallComesToRestOnALightOneAndOnABed(double mass, int rows) {
        World world = falling().walls(0, 0, 10, 40).build();
        BallSpec light = Ball.at(5, 0.5).restitution(0);
        if (rows == 0) world.add(light);
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < 10 - row % 2; i++)
                world.add(light.at(0.5 + row % 2 * 0.5 + i, 0.5 + row * Math.sqrt(0.75)));
        }
        double top = 1 + Math.max(0, rows - 1) * Math.sqrt(0.75);
        Ball heavy = world.add(light.at(5, top + 2).radius(2).mass(mass));
        run(world, 2400, DT);
        // With no friction a bed gives way, and its balls may slide on slowly.
        if (rows == 0) assertEquals(top + 2, heavy.y(), 0.1);
        assertEquals(0, topSpeed(world), rows == 0 ? 1e-6 : 0.05);
        assertEquals(0, world.maxOverlap(), 0.1);
    }

    @Test
    void slightOverlapsDoNotDrainAnElasticGas() {
        double side = Worlds.sideFor(256, 0.8);
        World world = World.builder()
                .threads(1)
                .bounds(Bounds.of(0, 0, side, side, Edge.PERIODIC))
                .build();
        world.fill(Fill.of(256).temperature(1));
        double energy = world.energy();
        Columns balls = world.columns();
        for (int step = 0; step < 1000; step++) {
            for (int slot = 0; slot < balls.count(); slot++) balls.setRadius(slot, balls.radius(slot) + 1e-5);
            world.step(DT);
        }
        assertClose(energy, world.energy(), 0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void elasticBallsThatAPaddlePinchesAreCrushedAndTheRunGoesOn(int count) {
        World world = World.builder().threads(1).walls(0, 0, 800, 600).build();
        for (int i = 0; i < count; i++) world.add(Ball.at(780 - 20 * i, 30).radius(7));
        world.add(Shape.segment(600, 30, 700, 30).thickness(14).velocity(600, 0));
        run(world, 60, DT);
        assertTrue(world.collisions() + world.wallCollisions() < 100_000);
        for (int id : world.ids()) assertTrue(world.ball(id).x() < 800);
    }

    @Test
    void ballsThatGrowIntoEachOtherThroughASegmentDoNotMerge() {
        World world = World.builder().threads(1).collisions(CollisionMode.MERGE).build();
        world.add(Shape.segment(-10, 0, 10, 0));
        Ball above = world.add(Ball.at(0, 0.6));
        world.add(Ball.at(0, -0.6));
        above.setRadius(0.9);
        run(world, 60, DT);
        assertEquals(2, world.count());
    }

    @ParameterizedTest
    @CsvSource({"1, 0.2", "0.8, 0.1", "0.8, 0.2", "0.8, 1.5"})
    void slowBatStrikesARestingBallWithItsRestitutionAtAnyStep(double restitution, double speed) {
        for (int rate : new int[] {60, 240, 1800}) {
            World world = falling().walls(0, 0, 60, 10).build();
            Ball ball = world.add(Ball.at(5.5, 0.5).restitution(restitution));
            world.add(Shape.segment(5 - 0.2071 * speed, 0.1, 5 - 0.2071 * speed, 3)
                    .velocity(speed, 0));
            run(world, rate / 2, 1.0 / rate);
            assertClose((1 + restitution) * speed, ball.vx(), 1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {240, 600, 1800})
    void struckColumnThrowsTheBallBackAsHighAtAShorterStep(int rate) {
        assertClose(reboundFromColumn(60), reboundFromColumn(rate), 0.01);
    }

    private static double reboundFromColumn(int rate) {
        World world = falling().walls(0, 0, 10, 50).build();
        for (int i = 0; i < 5; i++) world.add(Ball.at(5, 0.5 + i).restitution(0.9));
        Ball ball = world.add(Ball.at(5, 25.5).restitution(0.9));
        run(world, 21 * rate / 10, 1.0 / rate);
        return ball.y() - 5.5 + ball.vy() * ball.vy() / 20;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e4, 1e6, 1e8})
    void heavyFreePistonIsTurnedBackByOneElasticBall(double mass) {
        World world = World.builder().threads(1).walls(0, 0, 40, 5).build();
        Shape piston = world.add(
                Shape.segment(4, 0.1, 4, 4.9).mass(mass).slide(Shape.Slide.X).velocity(-1, 0));
        world.add(Ball.at(2, 2.5));
        run(world, 360, DT);
        assertClose(1, piston.vx(), 1e-3);
    }

    @ParameterizedTest
    @CsvSource({"3, 5.5", "5, 6", "10, 6.7", "30, 4.5", "30, 7.3"})
    void ballDoesNotDriveAFreeSlabIntoTheFloor(double mass, double x) {
        for (boolean onSegment : new boolean[] {false, true}) {
            World world = falling().walls(-200, onSegment ? -50 : 0, 200, 50).build();
            if (onSegment) world.add(Shape.segment(-200, 0, 200, 0));
            Shape slab = world.add(Outlines.box(3, 0, 8, 1).mass(1));
            world.add(Ball.at(x, 8).mass(mass).restitution(0.3).friction(0.5));
            double start = world.energy();
            double least = start;
            for (int step = 0; step < 300; step++) {
                world.step(DT);
                assertTrue(slab.y() > 0.45 && world.energy() < least + 0.01 * start, "at step " + step);
                least = Math.min(least, world.energy());
            }
        }
    }
}
