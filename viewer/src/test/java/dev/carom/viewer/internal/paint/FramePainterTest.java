package dev.carom.viewer.internal.paint;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.World;
import dev.carom.viewer.internal.frame.BroadphaseCells;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramePainterTest {
    private static final int BLACK = 0;
    private static final int WHITE = 0xffffff;
    private static final int RED = 0xff0000;
    private static final int BLUE = 0x0000ff;

    @Test
    void ballIsFilledAndOutlinedWithYUp() {
        Picture picture = new Picture(100, 100, WHITE).ball(30, 70, 20, RED).paint();
        assertEquals(RED, picture.at(30, 30));
        assertEquals(WHITE, picture.at(30, 70));
        assertEquals(WHITE, picture.at(46, 46), "the corner of its square");
        int outline = picture.at(48, 30);
        assertTrue(outline >> 16 < 160 && (outline & 0xffff) == 0, Integer.toHexString(outline));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 3.3, 7.7, 31})
    void smoothEdgeMakesADiscCoverItsTrueArea(double radius) {
        Picture picture =
                new Picture(80, 80, BLACK).ball(40.3, 39.6, radius, WHITE).paint();
        assertEquals(Math.PI * radius * radius, picture.blue(0, 0, 80, 80).getSum() / 255.0, 0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {BLACK, WHITE})
    void ballOfTheBackgroundsColourShowsByItsOutline(int color) {
        IntSummaryStatistics blue =
                new Picture(50, 50, color).ball(25, 25, 20, color).paint().blue(0, 0, 50, 50);
        assertTrue(blue.getMax() - blue.getMin() > 120);
    }

    @Test
    void rimOfAHugeBallIsWhereItShouldBe() {
        double radius = 1e9;
        double center = 50 - radius / Math.sqrt(2);
        Picture picture =
                new Picture(100, 100, BLACK).ball(center, center, radius, RED).paint();
        assertEquals(RED, picture.at(47, 52));
        assertEquals(BLACK, picture.at(51, 48));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 2, 20})
    void ballsOffThePictureLeaveNoMark(double radius) {
        Picture picture = new Picture(40, 40, BLACK);
        for (double away : new double[] {radius + 2, 1e5, 0x1p32, 1e300}) {
            picture.ball(-away, 20, radius, WHITE).ball(40 + away, 20, radius, WHITE);
            picture.ball(20, -away, radius, WHITE).ball(20, 40 + away, radius, WHITE);
        }
        assertEquals(0, picture.paint().blue(0, 0, 40, 40).getMax());
    }

    @ParameterizedTest
    @CsvSource({"0x1p-160, 0", "0x1p160, 0", "1, 1e9"})
    void pictureIsTheSameAtAnyScaleAndPlace(double unit, double origin) {
        assertArrayEquals(mixedBalls(1, 0), mixedBalls(unit, origin));
    }

    private static int[] mixedBalls(double unit, double origin) {
        Picture picture = new Picture(120, 120, BLACK);
        picture.frame.bounds = Bounds.of(origin, origin, origin + 64 * unit, origin + 64 * unit, Edge.WALL);
        picture.ball(origin + 20.25 * unit, origin + 40 * unit, 8 * unit, RED);
        picture.ball(origin + 50.5 * unit, origin + 10 * unit, unit, BLUE);
        picture.ball(origin + 5 * unit, origin + 5.75 * unit, unit / 8, WHITE);
        return picture.paintFitted().graphics.pixels;
    }

    @Test
    void ballOnAPeriodicCornerShowsInAllFourAndNotOutside() {
        Picture picture = new Picture(100, 100, BLACK).ball(11, 11, 12, RED);
        picture.frame.bounds = Bounds.of(10, 10, 90, 90, Edge.PERIODIC);
        picture.paint();
        for (int column : new int[] {12, 87}) {
            for (int row : new int[] {12, 87}) assertEquals(RED, picture.at(column, row));
        }
        assertEquals(BLACK, picture.at(5, 87));
    }

    @Test
    void ballOnAnOpenEdgeShowsOnceAndWhole() {
        Picture picture = new Picture(100, 100, BLACK).ball(11, 50, 12, RED);
        picture.frame.bounds = Bounds.of(10, 10, 90, 90, Edge.OPEN);
        picture.paint();
        assertEquals(RED, picture.at(5, 50));
        assertEquals(BLACK, picture.at(87, 50));
    }

    @ParameterizedTest
    @ValueSource(ints = {BLACK, WHITE})
    void onlyWallsAreSolidAndNoTwoEdgesHaveOnePattern(int background) {
        Set<List<Boolean>> patterns = new HashSet<>();
        for (Edge edge : Edge.values()) {
            Picture picture = new Picture(100, 100, background);
            picture.frame.bounds = Bounds.of(10, 10, 90, 90, edge);
            picture.paint();
            List<Boolean> pattern = IntStream.range(0, 4 * 80)
                    .mapToObj(at -> picture.at(9 - at / 80, 10 + at % 80) != background)
                    .toList();
            assertTrue(pattern.contains(true));
            assertEquals(edge == Edge.WALL, !pattern.subList(0, 80).contains(false));
            patterns.add(pattern);
        }
        assertEquals(Edge.values().length, patterns.size());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.31, 0.69, 0.83, 0.97})
    void latticeFinerThanThePixelsShowsNoMoire(double spacing) {
        Picture picture = new Picture(100, 100, BLACK);
        for (double x = 0; x < 100; x += spacing) {
            for (double y = 0; y < 100; y += spacing) picture.ball(x, y, 0.3 * spacing, BLUE);
        }
        IntSummaryStatistics blue = picture.paint().blue(5, 5, 90, 90);
        assertTrue(blue.getMin() > 128 && blue.getMax() - blue.getMin() < 16, blue.toString());
    }

    @Test
    void gasOfTwoBallsAPixelIsEvenAndDenserIsBrighter() {
        Picture picture = new Picture(200, 100, BLACK);
        Random random = new Random(1);
        for (int ball = 0; ball < 25_000; ball++) {
            picture.ball(100 * random.nextDouble() + (ball < 20_000 ? 0 : 100), 100 * random.nextDouble(), 0.22, BLUE);
        }
        picture.paint();
        IntSummaryStatistics dense = picture.blue(5, 5, 90, 90);
        // Dots would leave a share of exp(-2) of these pixels black.
        assertTrue(dense.getMin() > 0.25 * dense.getAverage(), dense.toString());
        assertTrue(dense.getAverage() > 1.5 * picture.blue(105, 5, 90, 90).getAverage());
    }

    @Test
    void gasOfBallsAboutAPixelWideIsNotSpeckled() {
        Picture picture = new Picture(200, 200, BLACK);
        Random random = new Random(1);
        for (int ball = 0; ball < 8000; ball++) {
            picture.ball(200 * random.nextDouble(), 200 * random.nextDouble(), 0.69, BLUE);
        }
        picture.paint();
        for (int at = 0; at < 180 * 180; at++) {
            int column = 10 + at % 180;
            assertEquals(picture.at(column, 10 + at / 180), picture.at(column + 1, 10 + at / 180), 12.0);
        }
        assertTrue(picture.blue(10, 10, 180, 180).getMin() > 100);
    }

    @Test
    void thinDustIsCrispSpecksWithNoBlotches() {
        Picture picture = new Picture(200, 200, BLACK);
        Random random = new Random(1);
        for (int ball = 0; ball < 700; ball++) {
            picture.ball(200 * random.nextDouble(), 200 * random.nextDouble(), 0.9, BLUE);
        }
        picture.paint();
        long lit = IntStream.range(0, 200 * 200)
                .filter(at -> picture.at(at % 200, at / 200) != BLACK)
                .count();
        assertTrue(lit > 700 * 3 && lit < 700 * Math.PI * 1.4 * 1.4, lit + " pixels");
    }

    @Test
    void coloursInOnePixelMixByArea() {
        Picture picture = new Picture(1000, 10, BLACK);
        for (int ball = 0; ball < 1000; ball++)
            picture.ball(5, 5, 0.4, RED).ball(5, 5, 0.4, RED).ball(5, 5, 0.4, BLUE);
        int color = picture.paint().at(5, 5);
        assertEquals(170, color >> 16, 3);
        assertEquals(85, color & 0xff, 3);
    }

    @Test
    void loneSpeckIsVisibleAndLeavesNoTrail() {
        Picture picture = new Picture(40, 40, BLACK).ball(10, 10, 1e-9, WHITE).paint();
        assertTrue(picture.blue(8, 28, 4, 4).getMax() > 100);
        picture.frame.x[0] = 30;
        picture.ball(1, 1, 1e-9, WHITE).paint();
        assertEquals(0, picture.blue(8, 28, 4, 4).getMax());
    }

    @Test
    void onlyCellsThatCanBeSeenAreKeptAndDrawn() {
        Picture picture = new Picture(100, 100, BLACK);
        BroadphaseCells cells = picture.frame.cells;
        try (World empty = World.builder().build()) {
            cells.collect(empty, picture.camera());
        }
        assertEquals("no cells to draw", cells.hint());
        cells.box(50, 50, 51, 51);
        assertEquals("zoom in to see cells", cells.hint());
        cells.box(200, 0, 300, 100);
        cells.box(-1e15, 20, 30, 60);
        assertEquals(1, cells.count());
        picture.paint();
        assertNotEquals(BLACK, picture.at(30, 60));
        assertNotEquals(BLACK, picture.at(0, 40));
        assertEquals(BLACK, picture.at(15, 60));
    }
}
