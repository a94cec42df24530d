package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapePhysicsTest {
    private final World open = World.builder().build();
    private final World room =
            World.builder().walls(-20, 0, 20, 50).gravity(0, -10).build();

    private static ShapeSpec box(double x, double y, double width, double height) {
        double left = x - width / 2;
        return Shape.polygon(List.of(
                new Vec2(left, y),
                new Vec2(left + width, y),
                new Vec2(left + width, y + height),
                new Vec2(left, y + height)));
    }

    private static ShapeSpec ring(int sides, double radius) {
        return Shape.chain(IntStream.range(0, sides)
                        .mapToObj(i -> Vec2.polar(radius, 2 * Math.PI * i / sides))
                        .toList())
                .closed(true);
    }

    @Test
    void drivenSegmentSendsABallOffAtTwiceItsSpeed() {
        open.add(Shape.segment(0, -1, 0, 1).velocity(2, 0));
        Ball ball = open.add(Ball.at(2.5, 0));
        run(open, 120, DT);
        assertClose(4, ball.vx(), 1e-12);
        assertClose(6.5, ball.x(), 1e-12);
    }

    @Test
    void turningPaddleSendsABallOffAtTwiceTheSpeedOfThePointThatHitsIt() {
        open.add(Shape.segment(-5, 0, 5, 0).spin(2));
        Ball ball = open.add(Ball.at(0, 3));
        run(open, 45, DT);
        assertClose(2 * 2 * Math.sqrt(9 - 0.25), Math.hypot(ball.vx(), ball.vy()), 1e-9);
    }

    @Test
    void swingingFloorThrowsABallWithItsSpeedAtTheMomentOfImpact() {
        open.add(Shape.segment(-5, 0, 5, 0).oscillate(0, 1, 2 * Math.PI));
        Ball ball = open.add(Ball.at(0, 1.1));
        run(open, 60, DT);
        assertClose(2 * 0.8, ball.vy(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"7, 1e5, 1, 0", "3000, 100, 1, -10", "5, 1e4, 0.5, -10", "40, 3, 1, -10"})
    void nothingTunnelsOutOfAFixedRing(int sides, double speed, double restitution, double gravity) {
        open.setGravity(0, gravity);
        open.add(ring(sides, 10));
        open.fill(Fill.of(20)
                .radius(0.05, 0.5)
                .speed(speed)
                .restitution(restitution)
                .region(Region.disc(0, 0, 7)));
        double energy = open.energy();
        run(open, speed > 1e3 ? 10 : 300, DT);
        assertEquals(20, open.ballsInCircle(0, 0, 9.95).size());
        if (restitution == 1) assertClose(energy, open.energy(), 1e-9);
    }

    @Test
    void gasKeepsItsEnergyAmongCornersUnderGravity() {
        for (int i = 0; i < 6; i++)
            room.add(box(-15 + 6 * i, 5 + i % 2 * 4, 2, 1).thickness(0.2 * i));
        room.fill(Fill.of(200).temperature(60));
        double energy = room.energy();
        run(room, 1000, DT);
        assertClose(energy, room.energy(), 1e-10);
        assertTrue(room.maxOverlap() < 1e-9);
    }

    @Test
    void ballHitsAFreeSegmentOffCentreAndBothMomentaAreKept() {
        Shape rod = open.add(Shape.segment(0, -2, 0, 2).mass(3));
        Ball ball = open.add(Ball.at(-3, 1.5).velocity(4, 0));
        run(open, 180, DT);
        assertTrue(rod.spin() < -0.5);
        assertClose(4, ball.vx() + 3 * rod.vx(), 1e-12);
        double turning = ball.x() * ball.vy()
                - ball.y() * ball.vx()
                + 3 * (rod.x() * rod.vy() - rod.y() * rod.vx())
                + 3 * 16 / 12.0 * rod.spin();
        assertClose(-6, turning, 1e-12);
        assertClose(8, open.energy(), 1e-12);
    }

    private void assertAtRest(Shape shape, double height, double tolerance) {
        assertEquals(height, shape.y(), tolerance);
        assertEquals(0, Math.abs(shape.vx()) + Math.abs(shape.vy()) + Math.abs(shape.spin()), 1e-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void boxesComeToRestOnTheFloorAndOnEachOther(double restitution) {
        Shape lower = room.add(box(0, 3, 4, 2).density(1).restitution(restitution));
        Shape upper = room.add(box(0.5, 9, 2, 2).density(1).restitution(restitution));
        Shape tumbling =
                room.add(box(10, 8, 2, 2).density(1).restitution(restitution).spin(2));
        run(room, 900, DT);
        assertAtRest(lower, 1, 0.01);
        assertAtRest(upper, 3, 0.03);
        assertAtRest(tumbling, 1, 0.01);
    }

    @Test
    void boxThatLandsFlatStopsDead() {
        open.add(Shape.segment(-5, 0, 5, 0));
        Shape square = open.add(box(0, 3, 2, 2).density(1).velocity(0, -20));
        run(open, 60, DT);
        assertAtRest(square, 1, 0.01);
    }

    @Test
    void freeShapeFallsOnAParabola() {
        Shape square = room.add(box(0, 40, 2, 2).density(1).spin(1));
        run(room, 120, DT);
        assertClose(21, square.y(), 1e-12);
    }

    @Test
    void drivenShapeWrapsAtAPeriodicEdge() {
        World world =
                World.builder().bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC)).build();
        Shape bar = world.add(Shape.segment(5, 2, 5, 4).velocity(7, 0));
        run(world, 240, DT);
        assertClose(3, bar.x(), 1e-9);
    }

    @Test
    void boxComesToRestOnBalls() {
        World world = World.builder().walls(0, 0, 10, 50).gravity(0, -10).build();
        Shape lid = world.add(box(5, 12, 8, 1).density(2));
        world.fill(Fill.of(50)
                .radius(0.4, 0.6)
                .density(1)
                .restitution(0.2)
                .friction(0.5)
                .rollingResistance(0.02)
                .region(Region.box(0, 0, 10, 10)));
        run(world, 1200, DT);
        assertAtRest(lid, 5.7, 1);
        assertTrue(world.maxOverlap() < 0.05);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1000})
    void freeSegmentLandsOnAFixedOneAtAnySpeed(double speed) {
        room.add(Shape.segment(-10, 5, 10, 5));
        Shape rod = room.add(
                Shape.segment(-2, 10, 2, 11).mass(1).velocity(0, -speed).friction(1));
        run(room, 900, DT);
        assertAtRest(rod, 5, 0.02);
    }

    @Test
    void boxSlidesOverTheJointsOfAFloor() {
        for (int i = -19; i < 19; i++) room.add(Shape.segment(i, 5, i + 1, 5));
        Shape sledge = room.add(box(-15, 5, 2.5, 1).density(1).friction(0).velocity(5, 0));
        run(room, 300, DT);
        assertClose(5, sledge.vx(), 1e-3);
        assertEquals(5.5, sledge.y(), 0.005);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void ballsStayInATurningDrum(long seed) {
        World world = World.builder().gravity(0, -10).seed(seed).build();
        world.add(ring(12, 10).spin(1).friction(0.8));
        world.fill(Fill.of(150).restitution(0.3).friction(0.5).region(Region.disc(0, 0, 9.5)));
        double meanX = 0;
        double meanDeepest = 0;
        for (int look = 0; look < 90; look++) {
            run(world, 10, DT);
            meanX += world.centerOfMass().x() / 90;
            meanDeepest += world.maxOverlap() / 90;
        }
        assertEquals(150, world.ballsInCircle(0, 0, 9.2).size());
        assertTrue(meanDeepest < 0.2, "the deepest overlap is usually " + meanDeepest);
        assertTrue(meanX > 0.5, "it lifts them");
    }

    @Test
    void floorHoldsABallAcrossAPeriodicEdge() {
        World world = World.builder()
                .bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC))
                .gravity(0, -10)
                .build();
        world.add(Shape.segment(0, 2, 10, 2));
        Ball ball = world.add(Ball.at(5, 2.5).velocity(7, 0).restitution(0));
        run(world, 600, DT);
        assertEquals(2.5, ball.y(), 2e-4);
        assertClose(7, ball.vx(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"7, 5", "17, 5", "27, 5", "-993, 5", "7, 45", "37, -25"})
    void aShapeIsHitHoweverManyPeriodsAwayItWasPut(double x, double y) {
        for (double creep : new double[] {0, 1e-9}) {
            World world = World.builder()
                    .bounds(Bounds.of(0, 0, 10, 10, Edge.PERIODIC))
                    .build();
            Ball ball = world.add(Ball.at(6.45, 5).velocity(1, 0));
            world.add(Shape.segment(7, 2, 7, 8).velocity(0, creep)).setPosition(x, y);
            world.step(0.1);
            assertClose(-1, ball.vx(), 1e-9);
        }
    }

    @Test
    void aFixedBallInAWallIsNoOverlap() {
        room.add(Ball.at(5, 0).fixed(true).mayStartOutside(true));
        run(room, 10, DT);
        assertEquals(0, room.maxOverlap());
    }
}
