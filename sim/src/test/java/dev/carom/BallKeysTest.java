package dev.carom;

import static dev.carom.Outlines.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BallKeysTest {
    private final World world = World.builder().threads(1).build();

    @Test
    void everyKeyOfASpecReachesTheBall() {
        BallSpec spec = Ball.at(0, 0)
                .restitution(0.1)
                .friction(0.2)
                .rollingResistance(0.3)
                .spin(4)
                .angle(5)
                .layer(6)
                .force(7, 8)
                .name("cue")
                .sprite("cat.png");
        Ball ball = world.add(spec.at(1, 2));
        assertEquals(
                List.of(1.0, 2.0, 0.1, 0.2, 0.3, 4.0, 5.0),
                List.of(
                        ball.x(),
                        ball.y(),
                        ball.restitution(),
                        ball.friction(),
                        ball.rollingResistance(),
                        ball.spin(),
                        ball.angle()));
        assertEquals(6, ball.layer());
        assertEquals(new Vec2(7, 8), ball.force());
        assertEquals(Optional.of("cue"), ball.name());
        assertEquals(Optional.empty(), world.add(Ball.at(9, 9)).sprite());
    }

    @Test
    void materialsOutOfRangeAreRefused() {
        Ball ball = world.add(Ball.at(0, 0));
        refused("only walls and shapes", () -> ball.setRestitution(1.5));
        refused("from 0 to 1", () -> Ball.at(0, 0).restitution(-0.1));
        refused("friction must be at least 0", () -> ball.setFriction(-1));
        refused("finite", () -> ball.setForce(1, Double.NaN));
        refused("temperature", () -> Wall.plain().temperature(-1));
        refused("drag", () -> world.setDrag(-1));
        refused("rate", () -> world.emit(Ball.at(0, 0), 0, 1));
        assertEquals(new Vec2(0, 0), ball.force());
    }

    @Test
    void nothingMovesAFixedBallUntilItIsLetGo() {
        refused("fixed", () -> world.add(Ball.at(0, 0).fixed(true).velocity(1, 0)));
        world.setGravity(0, -10);
        Ball ball = world.add(Ball.at(0, 0).velocity(3, 0).spin(2).mass(2));
        ball.setFixed(true);
        refused("fixed", () -> ball.setVelocity(1, 0));
        ball.applyImpulse(5, 5);
        ball.applyForce(5, 5);
        world.step(1);
        assertEquals(List.of(0.0, 0.0, 0.0), List.of(ball.x(), ball.y(), ball.angle()));
        ball.setFixed(false);
        ball.applyImpulse(4, 0);
        world.step(1);
        assertEquals(2, ball.x(), 1e-12);
        assertEquals(-5, ball.y(), 1e-12);
    }

    @Test
    void bumperWallThrowsABallBackFaster() {
        Bounds plain = Bounds.of(0, 0, 100, 10, Edge.WALL);
        Bounds bounds = plain.with(Side.LEFT, Wall.plain().restitution(2));
        assertNotEquals(plain, bounds);
        assertEquals(plain, bounds.with(Side.LEFT, Edge.WALL));
        try (World table = World.builder().bounds(bounds).build()) {
            Ball ball = table.add(Ball.at(2, 5).velocity(-3, 0));
            table.step(1);
            assertEquals(6, ball.vx(), 1e-12);
        }
    }
}
