package dev.carom.viewer.internal.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.ShapeSpec;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.Wall;
import dev.carom.World;
import dev.carom.viewer.internal.frame.Camera;
import java.awt.Polygon;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapePainterTest {
    private static final int WHITE = 0xffffff;
    private static final int RED = 0xff0000;

    private final World world = World.builder().threads(1).build();

    @AfterEach
    void close() {
        world.close();
    }

    private static List<Vec2> square(double left) {
        return List.of(new Vec2(left, 40), new Vec2(left + 20, 40), new Vec2(left + 20, 60), new Vec2(left, 60));
    }

    private Picture painted(int background) {
        return new Picture(100, 100, background).of(world).paint();
    }

    @Test
    void segmentCoversThePixelsWithinHalfItsThickness() {
        Random random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            double[] ends = random.doubles(4, -20, 120).toArray();
            if (trial % 5 == 0) ends[2] = ends[0];
            if (trial % 5 == 1) ends[3] = ends[1];
            double radius = 1 + 15 * random.nextDouble();
            ShapeSpec spec = Shape.segment(ends[0], ends[1], ends[2], ends[3]);
            Shape shape = world.add(spec.thickness(2 * radius).color(WHITE));
            Picture picture = painted(0);
            for (int at = 0; at < 100 * 100; at++) {
                int row = at / 100;
                double distance = Line2D.ptSegDist(ends[0], ends[1], ends[2], ends[3], at % 100 + 0.5, 99.5 - row);
                double coverage = Math.max(0, Math.min(1, radius + 0.5 - distance));
                assertEquals(255 * coverage, picture.at(at % 100, row) & 0xff, 2);
            }
            world.remove(shape);
        }
    }

    @Test
    void concavePolygonIsFilledOnlyInside() {
        int[] x = {-30, 90, 90, 50, 10};
        int[] y = {10, 10, 130, 30, 90};
        List<Vec2> corners =
                IntStream.range(0, 5).mapToObj(i -> new Vec2(x[i], y[i])).toList();
        world.add(Shape.polygon(corners).color(RED));
        Picture picture = painted(0);
        Polygon polygon = new Polygon(x, y, 5);
        for (int column = 0; column < 100; column++) {
            for (int row = 0; row < 100; row++) {
                if (polygon.contains(column - 2, 97 - row, 5, 5)) assertEquals(RED, picture.at(column, row));
                if (!polygon.intersects(column - 2, 97 - row, 5, 5)) assertEquals(0, picture.at(column, row));
            }
        }
    }

    @Test
    void chainIsHollowAndJoinsItsEndsOnlyIfClosed() {
        world.add(Shape.chain(square(10)));
        world.add(Shape.chain(square(60)).closed(true));
        Picture picture = painted(0);
        assertEquals(0, picture.at(10, 50));
        assertNotEquals(0, picture.at(60, 50));
        assertEquals(0, picture.at(70, 50));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, WHITE, 0x0b6623})
    void fixedFreeAndSensorShapesAllLookDifferent(int background) {
        world.add(Shape.polygon(square(5)));
        world.add(Shape.polygon(square(35)).mass(1));
        world.add(Shape.polygon(square(65)).sensor(true));
        Picture picture = painted(background);
        assertEquals(
                4,
                IntStream.of(15, 45, 75, 95)
                        .map(x -> picture.at(x, 50))
                        .distinct()
                        .count());
        assertEquals(
                1, IntStream.range(7, 23).map(x -> picture.at(x, 39)).distinct().count());
        assertTrue(IntStream.range(67, 83).anyMatch(x -> picture.at(x, 39) == background), "gaps between dashes");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, WHITE, 0x808080})
    void thinShapeOfTheBackgroundsColourStillShows(int color) {
        world.add(Shape.segment(0, 50, 100, 50).color(color));
        assertTrue(Math.abs((painted(color).at(50, 50) & 0xff) - (color & 0xff)) > 50);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e2, 1e6, 1e11})
    void sideIsWhereItBelongsAtAnyZoom(double scale) {
        world.add(Shape.segment(-40, -30, 40, 30).thickness(10).color(WHITE));
        // The upper side passes through (-3, 4), at a slope of 3 in 4.
        Picture picture = new Picture(100, 100, 0).of(world).paint(new Camera(-3, 4, scale, 100, 100));
        assertEquals(0, picture.at(90, 17));
        assertEquals(WHITE, picture.at(90, 21));
        assertEquals(5000, picture.blue(0, 0, 100, 100).getSum() / 255.0, 30);
    }

    @Test
    void turnedShapeIsDrawnTurned() {
        Shape bar = world.add(Shape.segment(10, 50, 90, 50).thickness(8).color(RED));
        Picture picture = painted(0);
        bar.setAngle(Math.PI / 4);
        picture.of(world).paint();
        assertEquals(RED, picture.at(70, 30));
        assertEquals(0, picture.at(70, 50));
    }

    @Test
    void onlyAHeatedWallIsThickAndRed() {
        Bounds bounds = Bounds.of(10, 10, 90, 90, Edge.WALL)
                .with(Side.LEFT, Wall.plain().temperature(9))
                .with(Side.RIGHT, Wall.plain().friction(1));
        Picture picture = new Picture(100, 100, 0);
        picture.frame.bounds = bounds;
        picture.paint();
        assertTrue(picture.at(7, 50) >> 16 > 2 * (picture.at(7, 50) & 0xff));
        assertEquals(0, picture.at(93, 50));
        assertEquals(0, picture.at(50, 93));
    }

    @Test
    void fitHoldsShapesAndThenTheFirstBallOfAnEmitter() {
        world.add(Shape.segment(-500, 0, 500, 0));
        Picture picture = new Picture(100, 100, 0).of(world);
        CameraController cameras = new CameraController();
        cameras.update(picture.frame, 100, 100);
        assertEquals(10, cameras.camera().screenX(-500), 4);
        assertEquals(90, cameras.camera().screenX(500), 4);
        world.add(Ball.at(0, 3000));
        cameras.update(picture.of(world).frame, 100, 100);
        assertEquals(10, cameras.camera().screenY(3000), 4);
        assertEquals(90, cameras.camera().screenY(0), 4);
    }
}
