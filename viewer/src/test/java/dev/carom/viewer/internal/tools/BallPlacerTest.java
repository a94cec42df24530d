package dev.carom.viewer.internal.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BallPlacerTest {
    private final World world = World.builder().walls(0, 0, 100, 50).threads(1).build();

    @AfterEach
    void close() {
        world.close();
    }

    private static Pointer at(double x, double y) {
        return new Pointer(x, y, 1000);
    }

    @Test
    void scenesBallIsMovedClearOfTheWalls() {
        Ball ball = new BallPlacer(Ball.at(0, 0).radius(4).velocity(1, 2)).add(world, at(99, 1));
        assertEquals(96, ball.x());
        assertEquals(4, ball.y());
        assertEquals(2, ball.vy());
    }

    @Test
    void unnamedBallIsLikeTheLooseBallOfMiddlingSize() {
        world.add(Ball.at(10, 10).radius(9));
        world.add(Ball.at(30, 10).radius(2).mass(7).friction(0.3).restitution(0.4));
        world.add(Ball.at(40, 10).radius(1));
        for (int peg = 0; peg < 5; peg++) world.add(Ball.at(50 + 2 * peg, 10).fixed(true));
        Ball ball = new BallPlacer(null).add(world, at(20, 40));
        assertEquals(2, ball.radius());
        assertEquals(7, ball.mass());
        assertEquals(0.3, ball.friction());
        assertEquals(0.4, ball.restitution());
        assertFalse(ball.isFixed());
    }

    @Test
    void firstBallOfAnEmptyWorldSuitsItsSize() {
        assertEquals(1, new BallPlacer(null).add(world, at(20, 40)).radius());
    }

    @Test
    void ballThatCannotGoThereLeavesTheWorldAlone() {
        assertThrows(IllegalArgumentException.class, () -> new BallPlacer(null).add(world, at(101, 20)));
        BallPlacer giant = new BallPlacer(Ball.at(0, 0).radius(30));
        assertThrows(IllegalArgumentException.class, () -> giant.add(world, at(50, 25)));
        assertEquals(0, world.count());
    }

    @ParameterizedTest
    @ValueSource(ints = {0x0000ff, 0xffffff, 0x000000})
    void copyHasItsModelsColourOrNone(int rgb) {
        Ball model = world.add(Ball.at(10, 10));
        Ball plain = new BallPlacer(null).add(world, at(20, 40));
        assertTrue(plain.color().isEmpty());
        world.remove(plain);
        model.setColor(rgb);
        assertEquals(
                0xff000000 | rgb,
                new BallPlacer(null).add(world, at(20, 40)).color().orElseThrow());
    }
}
