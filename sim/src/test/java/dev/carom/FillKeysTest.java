package dev.carom;

import static dev.carom.Filled.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Filled.Disc;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FillKeysTest {
    private static List<Disc> balls(Fill fill) {
        return Filled.of(square(1000, Edge.WALL), fill).balls();
    }

    private static double mean(List<Disc> balls, ToDoubleFunction<Disc> value) {
        return balls.stream().mapToDouble(value).average().orElseThrow();
    }

    private static double energy(Disc ball) {
        return ball.mass() * (ball.vx() * ball.vx() + ball.vy() * ball.vy()) / 2;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 1000})
    void radiiInARangeCoverExactlyTheStatedArea(int count) {
        Fill fill = Fill.of(count).radius(1, 4);
        // The mean of r² from 1 to 4 is (64 - 1) / 9.
        assertEquals(count * Math.PI * 7, fill.area(), 1e-9);
        assertEquals(7, mean(balls(fill), ball -> ball.radius() * ball.radius()), 1e-12);
    }

    @Test
    void radiiInARangeAreUniformAndDoNotDependOnPlace() {
        List<Disc> balls = balls(Fill.of(3000).radius(1, 4));
        assertEquals(1.0 / 3, mean(balls, ball -> ball.radius() < 2 ? 1 : 0), 1e-3);
        assertEquals(2.5, mean(balls.stream().filter(ball -> ball.y() < 250).toList(), Disc::radius), 0.12);
    }

    @Test
    void theLaterOfMassAndDensityHolds() {
        for (Disc ball : balls(Fill.of(20).radius(1, 2).mass(5).density(3))) {
            assertEquals(3 * Math.PI * ball.radius() * ball.radius(), ball.mass(), 1e-12);
        }
        List<Disc> balls = balls(Fill.of(3000).density(3).mass(2, 4));
        assertTrue(balls.stream().allMatch(ball -> ball.mass() >= 2 && ball.mass() <= 4));
        assertEquals(3, mean(balls, Disc::mass), 0.05);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 5000})
    void temperatureIsExactAndLeavesNoMomentum(int count) {
        List<Disc> balls = balls(Fill.of(count).mass(1, 100).temperature(9));
        assertEquals(9, mean(balls, FillKeysTest::energy), 1e-12);
        assertEquals(0, mean(balls, ball -> ball.mass() * ball.vx()), 1e-12);
        assertEquals(0, mean(balls, ball -> ball.mass() * ball.vy()), 1e-12);
    }

    @Test
    void aLoneBallGetsItsTemperatureAsEnergy() {
        assertEquals(9, energy(balls(Fill.of(1).mass(2).temperature(9)).get(0)), 1e-12);
    }

    @Test
    void lightAndHeavyBallsBothFollowBoltzmannsLaw() {
        List<Disc> balls = balls(Fill.of(20_000).mass(1, 99).temperature(2));
        for (boolean heavy : new boolean[] {false, true}) {
            List<Disc> some =
                    balls.stream().filter(ball -> (ball.mass() > 50) == heavy).toList();
            assertEquals(Math.exp(-1), mean(some, ball -> energy(ball) > 2 ? 1 : 0), 0.02);
            assertEquals(Math.exp(-3), mean(some, ball -> energy(ball) > 6 ? 1 : 0), 0.01);
        }
    }

    @Test
    void speedsLieInTheirRangeAndPointEveryWay() {
        List<Disc> balls = balls(Fill.of(10_000).speed(1, 5));
        for (Disc ball : balls) assertEquals(3, Math.hypot(ball.vx(), ball.vy()), 2 + 1e-12);
        assertEquals(3, mean(balls, ball -> Math.hypot(ball.vx(), ball.vy())), 0.05);
        assertEquals(0, mean(balls, Disc::vx), 0.1);
        assertEquals(0, mean(balls, ball -> Math.cos(4 * Math.atan2(ball.vy(), ball.vx()))), 0.03);
    }

    @Test
    void driftAndExpansionAddToTheHeat() {
        Fill hot = Fill.of(50).region(Region.disc(300, 400, 20)).temperature(4);
        List<Disc> before = balls(hot);
        List<Disc> after = balls(hot.velocity(3, -1).expansion(0.5));
        for (int index = 0; index < 50; index++) {
            Disc ball = before.get(index);
            assertEquals(ball.vx() + 3 + (ball.x() - 300) / 2, after.get(index).vx(), 1e-12);
            assertEquals(ball.vy() - 1 + (ball.y() - 400) / 2, after.get(index).vy(), 1e-12);
        }
    }

    @Test
    void eachFillKeepsItsOwnColourAndChangingACopyLeavesItAlone() {
        Fill plain = Fill.of(1);
        try (World world = square(10, Edge.WALL).build()) {
            world.fill(plain.color(0xFF6347), Fill.of(0), plain);
            assertEquals(OptionalInt.of(0xFFFF6347), world.ball(0).color());
            assertEquals(OptionalInt.empty(), world.ball(1).color());
        }
    }

    @Test
    void aColoursAlphaIsIgnored() {
        World world = World.builder().walls(0, 0, 10, 10).build();
        world.fill(Fill.of(1).color(0xFF123456));
        assertEquals(0xFF123456, world.columns().color(0));
    }
}
