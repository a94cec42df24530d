package dev.carom.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpatialOrderTest {
    @ParameterizedTest
    @CsvSource({"100, -10, 0.2, true", "300, -10, 0.2, false", "100, 0, 0.2, false", "100, -10, 1, false"})
    void firstHalfOfTheSlotsIsTheLeftOfASquatPileAndElseTheBottom(
            double height, double gravity, double restitution, boolean left) {
        try (World world =
                World.builder().walls(0, 0, 100, height).gravity(0, gravity).build()) {
            world.fill(Fill.of(4000).restitution(restitution));
            Engine engine = Internals.engine(world);
            engine.order.sort();
            double x = Arrays.stream(engine.balls.x.values, 0, 2000).sum() / 2000;
            double y = Arrays.stream(engine.balls.y.values, 0, 2000).sum() / 2000;
            assertEquals(left ? 0.25 : 0.5, x / 100, 0.05);
            assertEquals(left ? 0.5 : 0.25, y / height, 0.05);
        }
    }
}
