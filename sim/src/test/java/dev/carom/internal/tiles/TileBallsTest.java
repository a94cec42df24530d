package dev.carom.internal.tiles;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.space.Box;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a box gathers in a periodic square, against a test of every ball. */
class TileBallsTest {
    private static final double SIDE = 100;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "inside,               20,  30,  60,  70, false, 0",
        "over the left edge,  -15,  30,  20,  70, true,  0",
        "over the top edge,    20,  80,  60, 125, true,  0",
        "over two edges,       70, -20, 130,  20, true,  1",
        "wider than a period, -30, -10, 130,  40, true,  1",
        "larger both ways,    -30, -30, 130, 130, false, 1"
    })
    void gathersEachBallWithAnImageInTheBoxOnceAndOutliersLast(
            String name, double minX, double minY, double maxX, double maxY, boolean wraps, int outliers) {
        Bounds bounds = Bounds.of(0, 0, SIDE, SIDE, Edge.PERIODIC);
        try (World world = World.builder().bounds(bounds).build()) {
            Ball large = world.add(Ball.at(10, 92).radius(6));
            world.fill(Fill.of(3000));
            Engine engine = Internals.engine(world);
            engine.order.sort();
            engine.tiling.update(0);
            TileBalls gathered = new TileBalls(engine.step, engine.tiling);
            gathered.gather(new Box().set(minX, minY, maxX, maxY));

            int[] expected = IntStream.range(0, world.count())
                    .filter(slot -> hasImageIn(engine.balls.x.values[slot], minX, maxX)
                            && hasImageIn(engine.balls.y.values[slot], minY, maxY))
                    .toArray();
            assertArrayEquals(
                    expected,
                    Arrays.stream(gathered.slots, 0, gathered.count).sorted().toArray());
            assertEquals(wraps, gathered.unwrapped < gathered.ordinary);
            assertEquals(outliers, gathered.count - gathered.ordinary);
            if (outliers > 0) assertEquals(engine.balls.slotOf(large.id()), gathered.slots[gathered.ordinary]);
        }
    }

    private static boolean hasImageIn(double position, double min, double max) {
        return position + SIDE * Math.ceil((min - position) / SIDE) <= max;
    }
}
