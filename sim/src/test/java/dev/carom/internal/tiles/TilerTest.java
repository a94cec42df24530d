package dev.carom.internal.tiles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.space.Box;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TilerTest {
    private static World.Builder square(Edge edge) {
        return World.builder().bounds(Bounds.of(0, 0, 100, 100, edge)).tileSize(100);
    }

    private static List<Box> ownedBoxes(World world) {
        Tiling tiling = Internals.engine(world).tiling;
        tiling.update(0.1);
        assertTrue(tiling.count() > 4, tiling.count() + " tiles");
        return IntStream.range(0, tiling.count())
                .mapToObj(tile -> tiling.get(tile).owned)
                .toList();
    }

    /** Owners change only at the tiles' sides, so points on and just below each side stand for the whole plane. */
    @ParameterizedTest
    @EnumSource(names = {"WALL", "PERIODIC", "OPEN"})
    void everyPointHasExactlyOneOwner(Edge edge) {
        try (World world = square(edge).build()) {
            world.fill(Fill.of(2000));
            if (edge == Edge.OPEN) world.add(Ball.at(-1e6, 1e4));
            List<Box> boxes = ownedBoxes(world);
            double[] probes = boxes.stream()
                    .flatMapToDouble(box -> DoubleStream.of(box.minX, box.maxX, box.minY, box.maxY))
                    .map(side -> Math.max(-1e70, Math.min(1e70, side)))
                    .distinct()
                    .flatMap(side -> DoubleStream.of(Math.nextDown(side), side))
                    .toArray();
            for (double x : probes) {
                for (double y : probes) {
                    assertEquals(1, boxes.stream().filter(box -> box.owns(x, y)).count(), x + ", " + y);
                }
            }
        }
    }

    /** The outlier is in the middle, where the first cuts would otherwise go. */
    @ParameterizedTest
    @CsvSource({"WALL, 10, 0", "PERIODIC, 10, 0", "WALL, 0.5, 100"})
    void noSeamCrossesWhatAnOutlierCanReach(Edge edge, double radius, double speed) {
        try (World world = square(edge).build()) {
            world.add(Ball.at(50, 50).radius(radius).velocity(speed, 0));
            world.fill(Fill.of(2000));
            List<Box> boxes = ownedBoxes(world);
            assertEquals(1, Internals.engine(world).tiling.outliers.count());
            Box reach = new Box().setAround(50, 50, radius + 0.1 * speed + 0.5);
            assertEquals(1, boxes.stream().filter(reach::meets).count());
        }
    }
}
