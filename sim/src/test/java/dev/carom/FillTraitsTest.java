package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FillTraitsTest {
    private static World filled(Fill... fills) {
        World world = Filled.square(100, Edge.WALL).build();
        world.fill(fills);
        return world;
    }

    @Test
    void aFillHandsItsKeysToItsOwnBallsOnly() {
        Fill keyed = Fill.of(3)
                .restitution(0.2)
                .friction(0.5)
                .rollingResistance(0.1)
                .spin(-2)
                .angle(1);
        try (World world =
                filled(Fill.of(2), keyed.layer(4).force(1, 2).name("sand").sprite("grain.png"))) {
            Ball ball = world.ball(4);
            assertEquals(0.2, ball.restitution());
            assertEquals(0.5, ball.friction());
            assertEquals(0.1, ball.rollingResistance());
            assertEquals(-2, ball.spin());
            assertEquals(1, ball.angle());
            assertEquals(4, ball.layer());
            assertEquals(new Vec2(1, 2), ball.force());
            assertEquals(Optional.of("grain.png"), ball.sprite());
            assertEquals(3, world.balls("sand").size());
            assertEquals(1, world.ball(1).restitution());
            assertEquals(0, world.ball(1).layer());
        }
    }

    @Test
    void rangesAreDrawnUniformly() {
        try (World world =
                filled(Fill.of(2000).restitution(0.2, 0.6).friction(0, 2).spin(-3, 1))) {
            assertUniform(world.columns()::restitution, 0.2, 0.6);
            assertUniform(world.columns()::friction, 0, 2);
            assertUniform(world.columns()::spin, -3, 1);
        }
    }

    private static void assertUniform(IntToDoubleFunction column, double min, double max) {
        DoubleSummaryStatistics all =
                IntStream.range(0, 2000).mapToDouble(column).summaryStatistics();
        assertEquals(min, all.getMin(), 0.01 * (max - min));
        assertEquals(max, all.getMax(), 0.01 * (max - min));
        assertEquals((min + max) / 2, all.getAverage(), 4 * (max - min) / Math.sqrt(12 * 2000));
    }

    @Test
    void singleValuesDrawNoRandomNumbers() {
        Fill plain = Fill.of(50).temperature(1);
        assertEquals(
                twice(plain), twice(plain.restitution(0.5).friction(1).spin(2).name("a")));
    }

    private static Filled twice(Fill fill) {
        return Filled.of(Filled.square(30, Edge.WALL), world -> {
            world.fill(fill);
            world.fill(fill);
        });
    }

    @Test
    void fixedBallsGetNoVelocity() {
        try (World world = filled(
                Fill.of(20).fixed(true).temperature(4).velocity(1, 1).speed(2).expansion(1))) {
            assertTrue(world.ball(7).isFixed());
            for (int id : world.ids())
                assertEquals(0, Math.hypot(world.ball(id).vx(), world.ball(id).vy()));
        }
    }

    @Test
    void keysOutOfRangeAreRefusedAtOnce() {
        Fill fill = Fill.of(1);
        assertThrows(IllegalArgumentException.class, () -> fill.restitution(0.5, 1.5));
        assertThrows(IllegalArgumentException.class, () -> fill.friction(-1));
        assertThrows(IllegalArgumentException.class, () -> fill.rollingResistance(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> fill.spin(2, 1));
        assertThrows(IllegalArgumentException.class, () -> fill.jitter(1.1));
        assertThrows(IllegalArgumentException.class, () -> fill.columns(0));
        assertThrows(IllegalArgumentException.class, () -> fill.name(" "));
    }
}
