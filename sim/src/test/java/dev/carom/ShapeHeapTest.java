package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Heaps of free shapes that are large enough for the threads to share their contacts and their flight. */
class ShapeHeapTest {
    private static final int COLUMNS = 90;
    private static final int ROWS = 6;
    private static final double SPACING = 1.7;
    private static final double WIDTH = COLUMNS * SPACING;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 4));
    }

    /** Odd seeds have periodic sides. Half of them have balls too, fewer than shapes or more. */
    private static World heap(int seed, World.Builder builder) {
        Random random = new Random(seed);
        Bounds bounds = Bounds.of(0, 0, WIDTH, 40, seed % 2 == 0 ? Edge.WALL : Edge.PERIODIC)
                .with(Side.BOTTOM, Edge.WALL)
                .with(Side.TOP, Edge.WALL);
        World world = builder.bounds(bounds).gravity(0, -10).build();
        for (int i = 0; i < 20; i++) world.add(Shape.box(10 + i, 0.25, 1, 0.5));
        world.add(Shape.circle(0.5 * WIDTH, 0, 0.9));
        world.add(Shape.segment(100, 0.6, 101, 0.6).spin(2));
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            double x = (i % COLUMNS + 0.5) * SPACING;
            double y = 2 + Math.floorDiv(i, COLUMNS) * SPACING;
            Shape shape = world.add(polygon(x, y, 3 + random.nextInt(3), random)
                    .mass(0.7 + random.nextDouble())
                    .restitution(random.nextInt(4) == 0 ? 0.4 : 0));
            shape.setVelocity(random.nextGaussian(), -3);
        }
        int balls = seed % 4 < 2 ? 0 : 180 * (1 + seed % 2 * 4);
        for (int i = 0; i < balls; i++) {
            world.add(Ball.at((i % 180 + 0.5) * WIDTH / 180, 12 + 0.8 * Math.floorDiv(i, 180))
                    .radius(0.35)
                    .restitution(0)
                    .friction(0.4)
                    .velocity(0, -5));
        }
        return world;
    }

    private static ShapeSpec polygon(double x, double y, int corners, Random random) {
        double turn = random.nextDouble();
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < corners; i++) {
            double angle = 2 * Math.PI * (turn + i) / corners;
            points.add(new Vec2(x + 0.75 * Math.cos(angle), y + 0.75 * Math.sin(angle)));
        }
        return Shape.polygon(points);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void heapIsTheSameOnAnyThreadsInAnyTilesAndAfterASnapshot(int seed) {
        int steps = 100;
        try (World whole = heap(seed, World.builder().threads(1).tileSize(Integer.MAX_VALUE));
                World shared = heap(seed, World.builder().threads(3));
                World tiled = heap(seed, World.builder().threads(2).tileSize(100))) {
            run(whole, steps, DT);
            run(tiled, steps, DT);
            run(shared, steps / 2, DT);
            Snapshot halfway = shared.snapshot();
            run(shared, steps / 5, DT);
            shared.restore(halfway);
            run(shared, steps / 2, DT);
            assertEquals(List.of(whole.hash(), whole.hash()), List.of(shared.hash(), tiled.hash()));
            assertEquals(whole.wallCollisions(), tiled.wallCollisions());
            assertTrue(shared.profile().tiles() > steps, "it must have been flown in tiles");
            DoubleSummaryStatistics heights =
                    whole.shapes().stream().mapToDouble(Shape::y).summaryStatistics();
            assertTrue(heights.getMin() >= 0 && heights.getAverage() < 4, "it has landed: " + heights);
        }
    }
}
