package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryTest {
    private static final double SIDE = 120;

    private static World mixed(Edge edge) {
        World.Builder builder = World.builder().bounds(Bounds.of(0, 0, SIDE, SIDE, edge));
        World world = Worlds.with(builder, Worlds.scatter(new Random(1), 1500, SIDE, SIDE, 0.2, 3));
        Worlds.run(world, 30, 0.05);
        return world;
    }

    /** The balls of which some image, given as (x, y, radius), passes a test. */
    private static List<Ball> scan(World world, Edge edge, Predicate<double[]> test) {
        int images = edge == Edge.PERIODIC ? 1 : 0;
        return Arrays.stream(world.ids())
                .mapToObj(world::ball)
                .filter(ball -> {
                    boolean passes = false;
                    for (int i = -images; i <= images; i++) {
                        for (int j = -images; j <= images; j++) {
                            passes |= test.test(new double[] {ball.x() + i * SIDE, ball.y() + j * SIDE, ball.radius()});
                        }
                    }
                    return passes;
                })
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void pointsCirclesAndBoxesFindWhatAScanFinds(Edge edge) {
        World world = mixed(edge);
        Random random = new Random(2);
        for (int i = 0; i < 200; i++) {
            double x = random.nextDouble(-10, SIDE + 10);
            double y = random.nextDouble(-10, SIDE + 10);
            double size = random.nextDouble(15);
            assertEquals(
                    scan(world, edge, b -> Math.hypot(b[0] - x, b[1] - y) <= b[2]).stream()
                            .findFirst(),
                    world.ballAt(x, y));
            assertEquals(
                    scan(world, edge, b -> Math.hypot(b[0] - x, b[1] - y) <= b[2] + size),
                    world.ballsInCircle(x, y, size));
            assertEquals(
                    scan(world, edge, b -> Math.hypot(outside(b[0], x, size), outside(b[1], y, 4)) <= b[2]),
                    world.ballsInBox(x, y, x + size, y + 4));
        }
    }

    private static double outside(double at, double low, double length) {
        return Math.max(0, Math.max(low - at, at - low - length));
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC"})
    void rayStopsOnTheFirstBallThatWalkingItWouldMeet(Edge edge) {
        World world = mixed(edge);
        Random random = new Random(3);
        int hits = 0;
        for (int i = 0; i < 100; i++) {
            double x = random.nextDouble(SIDE);
            double y = random.nextDouble(SIDE);
            double cos = i % 4 == 0 ? 0 : Math.cos(i);
            double sin = i % 4 == 0 ? -1 : Math.sin(i);
            Optional<RayHit> hit = world.firstAlongRay(x, y, 7 * cos, 7 * sin);
            double clear = hit.map(RayHit::distance).orElse(2 * SIDE);
            for (double d = 0; d < clear - 1e-9 && inside(x + d * cos) && inside(y + d * sin); d += 0.1) {
                assertEquals(Optional.empty(), world.ballAt(x + d * cos, y + d * sin));
            }
            if (hit.isEmpty()) continue;
            Vec2 point = hit.get().point();
            assertEquals(0, Math.hypot(x + clear * cos - point.x(), y + clear * sin - point.y()), 1e-9);
            assertTrue(world.ballsInCircle(point.x(), point.y(), 1e-9)
                    .contains(hit.get().ball()));
            hits++;
        }
        assertTrue(hits > 50);
    }

    private static boolean inside(double coordinate) {
        return coordinate >= 0 && coordinate <= SIDE;
    }

    @Test
    void queriesSeeBallsAtOnceAndRefuseNonsense() {
        World world = World.builder().build();
        assertEquals(Optional.empty(), world.firstAlongRay(0, 0, 1, 0));
        Ball ball = world.add(Ball.at(10, 0).radius(2));
        assertEquals(8, world.firstAlongRay(0, 0, 1, 0).orElseThrow().distance());
        assertEquals(Optional.empty(), world.firstAlongRay(0, 0, -1, 0));
        ball.setPosition(0, 1);
        assertEquals(Optional.of(ball), world.ballAt(0, 0));
        assertThrows(IllegalArgumentException.class, () -> world.firstAlongRay(0, 0, 0, 0));
        assertThrows(IllegalArgumentException.class, () -> world.ballsInCircle(0, 0, -1));
        assertThrows(IllegalArgumentException.class, () -> world.ballsInBox(1, 0, 0, 1));
        assertThrows(IllegalArgumentException.class, () -> world.ballAt(Double.NaN, 0));
    }
}
