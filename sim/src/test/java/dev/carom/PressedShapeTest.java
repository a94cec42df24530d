package dev.carom;

import static dev.carom.Worlds.DT;
import static dev.carom.Worlds.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Free shapes that are loaded, swept or tumbled stay on their side of what presses them. */
class PressedShapeTest {
    private final World world = World.builder().threads(1).gravity(0, -10).build();

    private Shape box(double x, double y, double width, double height) {
        return world.add(Shape.box(x, y, width, height).density(1));
    }

    @ParameterizedTest
    @CsvSource({"2, 12", "10, 5", "30, 1", "30, 12"})
    void ploughLeavesNoBoxBehind(double speed, int boxes) {
        world.add(Shape.segment(-5, 0, 500, 0));
        Shape plough = world.add(Shape.segment(0, -1, 0, 40).velocity(speed, 0));
        List<Shape> row = new ArrayList<>();
        for (int i = 0; i < boxes; i++) row.add(box(2 + 0.6 * i, 0.25, 0.5, 0.5));
        run(world, (int) (60 + 480 / speed), DT);
        for (Shape box : row) assertTrue(box.x() > plough.x(), box.toString());
    }

    /** A chain of rigid boxes that buckles does outrun the plough. Springs that were wound up gave a median of 160. */
    @Test
    void boxesThatAPloughCrushesAgainstAWallAreNotFlungAbout() {
        double[] fastest = IntStream.range(0, 11)
                .mapToDouble(PressedShapeTest::fastestInACrush)
                .sorted()
                .toArray();
        assertTrue(fastest[5] < 40, Arrays.toString(fastest));
    }

    private static double fastestInACrush(int seed) {
        World room =
                World.builder().threads(1).walls(0, 0, 12, 6).gravity(0, -10).build();
        Random random = new Random(seed);
        for (int i = 0; i < 21; i++) {
            double x = 2 + 1.4 * (i % 7);
            double y = 0.8 + 1.4 * Math.floorDiv(i, 7);
            room.add(Shape.box(x, y, random.nextDouble(0.6, 1), random.nextDouble(0.6, 1))
                    .angle(random.nextDouble())
                    .density(1));
        }
        room.add(Shape.segment(0.5, -1, 0.5, 7).velocity(2, 0));
        double fastest = 0;
        for (int step = 0; step < 300; step++) {
            room.step(DT);
            for (Shape box : room.shapes()) fastest = Math.max(fastest, Math.hypot(box.vx(), box.vy()));
        }
        return fastest;
    }

    @ParameterizedTest
    @CsvSource({"2, 1e-5", "3, 1e-4", "10, 1e-4"})
    void elasticRowWithLittleRoomKeepsItsEnergy(int boxes, double room) {
        World row = World.builder().threads(1).walls(0, 0, boxes + room, 10).build();
        for (int i = 0; i < boxes; i++)
            row.add(Shape.box(i + 0.5, 5, 1, 1).mass(1).restitution(1).friction(0));
        row.shapes().get(1).setVelocity(10, 0);
        run(row, 3, DT);
        assertEquals(50, row.energy(), 1e-9);
    }

    @Test
    void absurdlyFastBoxIsBlamedAndNotAnIdleBall() {
        World halves = World.builder().threads(1).walls(0, 0, 100, 40).build();
        halves.add(Shape.segment(10, 0, 10, 40));
        halves.add(Shape.box(3, 10, 1, 1).mass(1).restitution(1).friction(0).velocity(1e11, 0));
        halves.fill(Fill.of(30).region(Region.box(20, 0, 100, 40)));
        String message =
                assertThrows(StepException.class, () -> halves.step(DT)).getMessage();
        assertTrue(message.contains("(shape 1 had"), message);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.15, 0.5})
    void fastSquareTumblerKeepsItsBoxes(double thinnest) {
        List<Vec2> corners = List.of(new Vec2(-5, -5), new Vec2(5, -5), new Vec2(5, 5), new Vec2(-5, 5));
        world.add(Shape.chain(corners).closed(true).spin(3));
        for (int i = 0; i < 49; i++) box(i % 7 - 3, Math.floorDiv(i, 7) - 3, 0.5, i % 3 == 0 ? thinnest : 0.5);
        run(world, 600, DT);
        for (Shape box : world.shapes()) assertTrue(Math.hypot(box.x(), box.y()) < 7.1, box.toString());
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 1000})
    void crateDoesNotCrushAPlankThroughAThinFloor(double mass) {
        world.add(Shape.segment(-20, 0, 20, 0));
        Shape plank = world.add(Shape.box(0, 0.05, 3, 0.1).mass(1));
        Shape crate = world.add(Shape.box(0, 5, 2, 2).mass(mass));
        run(world, 180, DT);
        assertEquals(0.05, plank.y(), 0.035);
        assertEquals(1.1, crate.y(), 0.1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1000})
    void loadedBoxKeepsItsSpeedOnTiles(double load) {
        for (int tile = -5; tile < 20; tile++)
            world.add(Shape.box(tile, -0.5, 1, 1).friction(0));
        Shape box = world.add(
                Shape.box(0, 0.5, 1, 1).mass(1).velocity(2, 0).friction(0).force(0, -load));
        run(world, 180, DT);
        assertEquals(2, box.vx(), 1e-4);
    }

    @Test
    void thinPlankBouncesOffABlockAndDoesNotSlipUnder() {
        world.add(Shape.segment(-50, 0, 50, 0).friction(0));
        world.add(Shape.box(15, 1, 2, 2));
        Shape plank = world.add(
                Shape.box(6, 0.01, 10, 0.02).mass(1).restitution(1).friction(0).velocity(2, 0));
        run(world, 180, DT);
        assertEquals(-2, plank.vx(), 0.02);
    }
}
