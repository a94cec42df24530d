package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.assertClose;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few balls that lose energy, roll and lie still. */
class RestTest {
    private final World room =
            World.builder().walls(-200, 0, 200, 100).gravity(0, -10).build();

    @Test
    void ballBouncesToAQuarterOfItsHeightAndThenLiesStill() {
        Ball ball = room.add(Ball.at(0, 5.5).restitution(0.5));
        run(room, 90, DT);
        assertClose(1.25, ball.y() - 0.5, 1e-9);
        run(room, 45, DT);
        assertClose(0.3125, ball.y() - 0.5, 1e-9);
        run(room, 57, DT);
        for (int step = 0; step < 100; step++) {
            assertEquals(0, ball.vy(), 1e-6);
            assertEquals(0.5, ball.y(), 0.005);
            room.step(DT);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "10, 1", "20, 1", "20, 0", "20, 0.5"})
    void columnSetDownOnTheFloorStandsStill(int count, double restitution) {
        for (int i = 0; i < count; i++) room.add(Ball.at(0, 0.5 + i).restitution(restitution));
        Ball top = room.ball(count - 1);
        for (int step = 0; step < 600; step++) {
            room.step(DT);
            assertClose(count - 0.5, top.y(), 0.01);
            if (step > 300) assertEquals(0, top.vy(), 1e-4);
        }
    }

    @Test
    void heavyBallRestsOnALightOne() {
        room.add(Ball.at(0, 0.5).restitution(0));
        Ball heavy = room.add(Ball.at(0, 1.5).mass(100).restitution(0));
        run(room, 600, DT);
        assertClose(1.5, heavy.y(), 0.01);
        assertEquals(0, heavy.vy(), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void slidingBallEndsUpRollingAtTwoThirdsOfItsSpeed(double restitution) {
        Ball ball = room.add(Ball.at(0, 0.5).velocity(3, 0).friction(0.5).restitution(restitution));
        Ball braked = room.add(Ball.at(-50, 0.5).velocity(3, 0).friction(0.5).rollingResistance(0.1));
        run(room, 300, DT);
        assertClose(2, ball.vx(), 0.01);
        assertClose(-4, ball.spin(), 0.01);
        assertClose(-4 * 5 + 0.4, ball.angle(), 0.01);
        assertEquals(0, braked.vx(), 1e-9);
        assertEquals(0, braked.spin(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"1, 3.333333", "0, 5"})
    void ballSpeedsUpDownASlope(double friction, double acceleration) {
        World world = World.builder().gravity(0, -10).build();
        double cos = Math.sqrt(3) / 2;
        world.add(Shape.segment(-cos, 0.5, 100 * cos, -50));
        Ball ball = world.add(Ball.at(0.25, 0.5 * cos).restitution(0).friction(friction));
        run(world, 180, DT);
        assertClose(3 * acceleration, Math.hypot(ball.vx(), ball.vy()), 0.01);
        assertClose(4.5 * acceleration, Math.hypot(ball.x() - 0.25, ball.y() - 0.5 * cos), 0.01);
    }

    @ParameterizedTest
    @CsvSource({"3, 0, 0", "3, 1, 0", "40, 0, 0", "40, 0.5, 0.3", "0.5, 0, 0.3"})
    void ballSlidesOverTheJointsOfAFloorWithNoHopAndNoLoss(double speed, double restitution, double thickness) {
        World world = World.builder().gravity(0, -10).build();
        double level = -thickness / 2;
        for (int i = 0; i < 100; i++)
            world.add(Shape.segment(0.3 * i, level, 0.3 * (i + 1), level).thickness(thickness));
        Ball ball = world.add(Ball.at(1, 0.5).velocity(speed, 0).restitution(restitution));
        while (ball.x() < 28) {
            world.step(DT);
            assertEquals(0.5, ball.y(), 2e-4);
            assertClose(speed, ball.vx(), 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void ballsMadeAtOnePointPartWithoutGainingSpeed(double restitution) {
        World world = World.builder().build();
        for (int i = 0; i < 100; i++) world.add(Ball.at(3, 4).restitution(restitution));
        assertEquals(100, world.overlappingBalls());
        for (int step = 0; step < 600; step++) {
            world.step(DT);
            assertEquals(0, world.kineticEnergy(), 1e-12);
        }
        assertEquals(0, world.overlappingBalls());
        assertEquals(100, world.ballsInCircle(3, 4, 10).size());
    }

    @Test
    void elasticBallsThatRollOnAFloorStillSwapVelocities() {
        Ball left = room.add(Ball.at(0, 0.5).velocity(0.1, 0));
        for (int i = 0; i < 4; i++) room.add(Ball.at(1.05 + i, 0.5));
        run(room, 120, DT);
        assertEquals(0, left.vx(), 1e-6);
        assertClose(0.1, room.ball(4).vx(), 1e-4);
    }

    @Test
    void inelasticImpactWithFrictionFollowsTheTextbook() {
        World world = World.builder().build();
        Ball spinning =
                world.add(Ball.at(0, 0).velocity(2, 0).spin(6).restitution(0.2).friction(0.04));
        Ball still = world.add(Ball.at(2, 0).restitution(0.8).friction(0.25));
        run(world, 60, DT);
        // Restitution 0.5 gives an impulse of 1.5, and friction 0.1 one of 0.15 across it.
        assertClose(0.5, spinning.vx(), 1e-12);
        assertClose(1.5, still.vx(), 1e-12);
        assertClose(0.15, still.vy(), 1e-12);
        assertClose(-0.6, still.spin(), 1e-12);
        assertClose(6 * 0.5 + 5.4 * 0.5, spinning.angle(), 1e-12);
    }

    @Test
    void ballBouncesExactlyOffAFixedOneUnderGravity() {
        World world = World.builder().gravity(0, -10).build();
        Ball peg = world.add(Ball.at(0, 0).fixed(true));
        Ball ball = world.add(Ball.at(0.6, 5.8));
        run(world, 90, DT);
        // It lands at t = 1 with speed 10, on a normal of (0.6, 0.8).
        assertClose(9.6, ball.vx(), 1e-9);
        assertClose(2.8 - 5, ball.vy(), 1e-9);
        assertEquals(0, Math.abs(peg.x()) + Math.abs(peg.y()));
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0.6, 0.5", "1, 0.6, 0.5", "0.0166, 0.9, 0.5", "0.0166, 0.6, 0.05", "0.0166, 0.97, 0.5"})
    void ballComesToRestInACornerUnderSlantedGravity(double dt, double restitution, double radius) {
        World world = World.builder().walls(0, 0, 10, 10).gravity(6, 8).build();
        Ball ball = world.add(Ball.at(3, 6).radius(radius).restitution(restitution));
        run(world, (int) (200 / dt), dt);
        assertEquals(0, world.kineticEnergy(), 1e-9);
        assertEquals(10 - radius, ball.x(), 0.01 * radius);
    }

    @Test
    void elasticPyramidThatJustFitsItsBoxStands() {
        World world = World.builder().walls(0, 0, 6, 20).gravity(0, -10).build();
        for (int row = 0; row < 6; row++) {
            for (int i = 0; i < 6 - row; i++) world.add(Ball.at(0.5 + 0.5 * row + i, 0.5 + row * Math.sqrt(0.75)));
        }
        double energy = world.energy();
        run(world, 30, DT);
        assertClose(energy, world.energy(), 0.01);
    }

    @Test
    void ballThatLiesOnTheFloorCanBeMovedAlongItAndCanGrow() {
        Ball ball = room.add(Ball.at(0, 0.5).restitution(0));
        run(room, 30, DT);
        ball.setPosition(5, ball.y());
        ball.setRadius(0.7);
        run(room, 120, DT);
        assertClose(0.7, ball.y(), 0.001);
    }

    @Test
    void ballsOnDifferentLayersCross() {
        Ball a = room.add(Ball.at(0, 0.5).velocity(2, 0));
        Ball b = room.add(Ball.at(3, 0.5).velocity(-2, 0).layer(1));
        run(room, 120, DT);
        assertClose(4, a.x(), 1e-9);
        assertClose(-1, b.x(), 1e-9);
    }

    @Test
    void forceAndDragBalanceAtTheTerminalSpeed() {
        World world = World.builder().build();
        Ball ball = world.add(Ball.at(0, 0).mass(2).force(6, 0));
        run(world, 60, DT);
        assertClose(1.5, ball.x(), 1e-12);
        world.setDrag(4);
        run(world, 600, DT);
        assertClose(0.75, ball.vx(), 1e-9);
    }

    @Test
    void ballThatAForcePressesOnAWallComesToRest() {
        World world = World.builder().walls(0, 0, 10, 10).build();
        Ball ball = world.add(Ball.at(5, 5).force(10, 0).restitution(0.5));
        run(world, 600, DT);
        assertEquals(9.5, ball.x(), 0.005);
        assertEquals(0, ball.vx(), 1e-6);
    }
}
