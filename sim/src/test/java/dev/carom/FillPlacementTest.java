package dev.carom;

import static dev.carom.Filled.side;
import static dev.carom.Filled.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Fill.Arrangement;
import dev.carom.Filled.Disc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FillPlacementTest {
    @ParameterizedTest
    @CsvSource({
        "1, 0.5, 0.5, 0.15",
        "10, 0.5, 0.5, 0.66",
        "100, 0.5, 0.5, 0.8",
        "1000, 0.5, 0.5, 0.8",
        "10000, 0.5, 0.5, 0.8",
        "10000, 0.5, 0.5, 0.3",
        "5000, 0.5, 0.5, 0.5",
        "5000, 0.5, 0.5, 0.7",
        "20, 0.4, 0.6, 0.7",
        "5000, 0.4, 0.6, 0.7",
        "5000, 1, 100, 0.7"
    })
    void ballsFillASquareWithoutOverlap(int count, double smallest, double largest, double packing) {
        Fill fill = Fill.of(count).radius(smallest, largest);
        double side = side(packing, fill);
        Filled.of(square(side, Edge.WALL), fill).assertApart(count).assertInBox(0, 0, side, side);
        for (Disc ball :
                Filled.of(square(side, Edge.PERIODIC), fill).assertApart(count).balls()) {
            assertTrue(ball.x() >= 0 && ball.x() < side && ball.y() >= 0 && ball.y() < side);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5, 0.7", "1.5, 0.5, 0.55", "3, 0.4, 0.7", "12, 0.5, 0.8"})
    void ballsFillALongChannel(double width, double smallest, double packing) {
        Fill fill = Fill.of(2000).radius(smallest, 1 - smallest);
        double length = fill.area() / packing / width;
        Filled.of(World.builder().walls(0, 0, length, width), fill)
                .assertApart(2000)
                .assertInBox(0, 0, length, width);
        Filled.of(World.builder().walls(0, 0, width, length), fill)
                .assertApart(2000)
                .assertInBox(0, 0, width, length);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 5.6, 0.5, 0.8, RANDOM",
        "0, 30, 0.5, 0.8, RANDOM",
        "0, 30, 0.3, 0.7, RANDOM",
        "0, 30, 0.5, 0.7, SQUARE",
        "20, 35, 0.5, 0.8, HEX",
        "100, 105, 0.4, 0.7, RANDOM",
        "1000, 1001.2, 0.5, 0.4, RANDOM",
        "1e6, 1000002, 0.5, 1e-4, RANDOM"
    })
    void ballsFillDiscsAndRings(double inner, double outer, double smallest, double packing, Arrangement arrangement) {
        double each = Fill.of(1).radius(smallest, 1 - smallest).area();
        int count = (int) (packing * Math.PI * (outer * outer - inner * inner) / each);
        Fill fill = Fill.of(count).radius(smallest, 1 - smallest).arrange(arrangement);
        Filled.of(World.builder(), fill.region(Region.ring(7, -3, inner, outer)))
                .assertApart(count)
                .assertInRing(7, -3, inner, outer);
    }

    @ParameterizedTest
    @EnumSource
    void wallsClipARegion(Arrangement arrangement) {
        // A quarter of the disc is inside, and the balls cover 0.65 of that.
        Fill fill = Fill.of(585).region(Region.disc(0, 0, 30)).arrange(arrangement);
        Filled filled = Filled.of(square(100, Edge.WALL), fill).assertApart(585);
        filled.assertInBox(0, 0, 100, 100);
        filled.assertInRing(0, 0, 0, 30);
    }

    @Test
    void openEdgesClipNothing() {
        Filled.of(square(10, Edge.OPEN), Fill.of(50).region(Region.box(20, 20, 30, 30)))
                .assertApart(50)
                .assertInBox(20, 20, 30, 30);
    }

    @Test
    void ballsStraddleOnlyThePeriodicEdgeThatTheirRegionSpans() {
        Filled filled = Filled.of(square(60, Edge.PERIODIC), Fill.of(1500).region(Region.box(0, 0, 60, 30)));
        filled.assertApart(1500).assertInBox(-1, 0, 61, 30);
        assertTrue(filled.balls().stream().anyMatch(ball -> ball.x() < 0.25 || ball.x() > 59.75));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0x1p-30, 0x1p30})
    void scalingByAPowerOfTwoScalesTheResultExactly(double scale) {
        List<Disc> scaled = assortment(1).stream()
                .map(ball -> new Disc(ball.x() * scale, ball.y() * scale, 0, 0, ball.radius() * scale, 1))
                .toList();
        assertEquals(scaled, assortment(scale));
    }

    private static List<Disc> assortment(double unit) {
        Fill equal = Fill.of(300).radius(0.5 * unit);
        return Filled.of(
                        square(60 * unit, Edge.PERIODIC),
                        Fill.of(1500).radius(0.2 * unit, 0.7 * unit),
                        equal.region(Region.disc(15 * unit, 15 * unit, 9.8 * unit)),
                        equal.region(Region.ring(40 * unit, 40 * unit, 12 * unit, 17 * unit)),
                        equal.region(Region.box(35 * unit, 0, 60 * unit, 20 * unit))
                                .arrange(Arrangement.HEX))
                .assertApart(2400)
                .balls();
    }

    @ParameterizedTest
    @CsvSource({"0.4, 0.7", "0.5, 0.8"})
    void ballsFarFromTheOriginDoNotOverlap(double smallest, double packing) {
        Fill fill = Fill.of(2000).radius(smallest, 1 - smallest);
        double far = 1e9 + side(packing, fill);
        Filled.of(World.builder().walls(1e9, 1e9, far, far), fill)
                .assertApart(2000)
                .assertInBox(1e9, 1e9, far, far);
    }

    @ParameterizedTest
    @EnumSource
    void tinyBallsSpreadOverAVastRegion(Arrangement arrangement) {
        Filled filled =
                Filled.of(square(1e12, Edge.WALL), Fill.of(10_000).radius(1e-9).arrange(arrangement));
        filled.assertApart(10_000).assertInBox(0, 0, 1e12, 1e12);
        assertEquals(5e11, filled.balls().stream().mapToDouble(Disc::y).sum() / 10_000, 2e10);
    }

    @Test
    void dozensOfClumpsInAVastPlaneKeepTheOrderOfTheArguments() {
        Fill[] fills = IntStream.range(0, 50)
                .mapToObj(clump -> Fill.of(200).region(Region.disc(clump * 1e7, clump * -1e6, 60 - clump)))
                .toArray(Fill[]::new);
        Filled filled = Filled.of(World.builder(), fills).assertApart(10_000);
        for (int clump = 0; clump < 50; clump++) {
            filled.range(200 * clump, 200 * clump + 200).assertInRing(clump * 1e7, clump * -1e6, 0, 60 - clump);
        }
    }

    @Test
    void fillsOfVeryDifferentSizesShareOneRegionDensely() {
        Fill[] fills = {
            Fill.of(20_000).radius(1), Fill.of(200).radius(10), Fill.of(5).radius(100)
        };
        double side = side(0.7, fills);
        Filled filled = Filled.of(square(side, Edge.WALL), fills).assertApart(20_205);
        filled.assertInBox(0, 0, side, side);
        assertTrue(filled.range(20_000, 20_200).balls().stream().allMatch(ball -> ball.radius() == 10));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.7, 0.8})
    void fillsThatShareARegionAreMixedAndEvenlySpread(double packing) {
        Fill half = Fill.of(8000);
        double side = side(packing, half, half);
        Filled filled = Filled.of(square(side, Edge.PERIODIC), half, half).assertApart(16_000);
        int[] counts = new int[16];
        for (Disc ball : filled.range(0, 8000).balls()) {
            counts[(int) (4 * ball.x() / side) * 4 + (int) (4 * ball.y() / side)]++;
        }
        for (int count : counts) assertEquals(500, count, 4 * Math.sqrt(500));
    }

    @Test
    void aDenseClumpFitsInsideAGasThatIsListedBeforeIt() {
        Filled.of(square(60, Edge.WALL), Fill.of(1500), Fill.of(300).region(Region.disc(30, 30, 10)))
                .assertApart(1800);
    }

    @Test
    void largeBallsFitAmongSmallOnesWhoseRegionIsSmaller() {
        Filled.of(
                        square(30, Edge.WALL),
                        Fill.of(375).region(Region.box(0.5, 0.5, 29.5, 29.5)),
                        Fill.of(2).radius(5))
                .assertApart(377);
    }

    @Test
    void aRandomFillHasNoSixfoldOrderWhereAHexOneHas() {
        Fill fill = Fill.of(2000);
        World.Builder box = square(side(0.7, fill), Edge.PERIODIC);
        assertTrue(sixfoldOrder(Filled.of(box, fill)) < 0.1);
        assertTrue(sixfoldOrder(Filled.of(box, fill.arrange(Arrangement.HEX))) > 0.95);
    }

    /** The length of the mean of exp(6iθ) over the bonds between neighbours: 1 in a crystal and near 0 in a fluid. */
    private static double sixfoldOrder(Filled filled) {
        double real = 0;
        double imaginary = 0;
        int bonds = 0;
        for (Disc a : filled.balls()) {
            for (Disc b : filled.balls()) {
                double dx = filled.dx(a, b);
                double dy = filled.dy(a, b);
                if (dx * dx + dy * dy > 2 || a.equals(b)) continue;
                real += Math.cos(6 * Math.atan2(dy, dx));
                imaginary += Math.sin(6 * Math.atan2(dy, dx));
                bonds++;
            }
        }
        return Math.hypot(real, imaginary) / bonds;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3})
    void aSquareLatticeSpreadsOverItsRegionEvenIfTheBallsTouch(double pitch) {
        List<Disc> balls = Filled.of(square(10 * pitch, Edge.WALL), Fill.of(100).arrange(Arrangement.SQUARE))
                .balls();
        for (int ball = 0; ball < 100; ball++) {
            int row = ball / 10;
            assertEquals((ball % 10 + 0.5) * pitch, balls.get(ball).x(), 1e-12);
            assertEquals((row + 0.5) * pitch, balls.get(ball).y(), 1e-12);
        }
    }

    @ParameterizedTest
    @EnumSource
    void ballsKeepClearOfAHugeOneAndIgnoreADistantOne(Arrangement arrangement) {
        Filled filled = Filled.of(World.builder(), world -> {
            world.add(Ball.at(-480, 20).radius(500));
            world.add(Ball.at(1e11, 0));
            world.fill(Fill.of(650).region(Region.box(0, 0, 40, 40)).arrange(arrangement));
        });
        filled.assertApart(652).range(2, 652).assertInBox(0, 0, 40, 40);
        assertEquals(new Disc(-480, 20, 0, 0, 500, 1), filled.balls().get(0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 30})
    void ballsKeepClearOfOneThatReachesOverAPeriodicEdge(double width) {
        Filled.of(square(30, Edge.PERIODIC), world -> {
                    world.add(Ball.at(29, 29).radius(6));
                    world.fill(Fill.of((int) (20 * width)).region(Region.box(0, 0, width, 30)));
                })
                .assertApart(1 + (int) (20 * width));
    }

    @Test
    void ballsFitBetweenFixedOnesWhateverOrderThoseAreStoredIn() {
        List<Disc> fixed =
                new ArrayList<>(Filled.of(square(60, Edge.WALL), Fill.of(1000)).balls());
        Filled first = fillAround(fixed);
        Collections.shuffle(fixed, new Random(1));
        Filled second = fillAround(fixed);
        assertEquals(fixed, second.range(0, 1000).balls());
        assertEquals(first.range(1000, 2700), second.range(1000, 2700));
    }

    private static Filled fillAround(List<Disc> fixed) {
        return Filled.of(square(60, Edge.WALL), world -> {
                    for (Disc ball : fixed) world.add(Ball.at(ball.x(), ball.y()));
                    world.fill(Fill.of(1700));
                })
                .assertApart(2700);
    }

    @Test
    void theSeedDecidesThePlacesAndTheThreadsDoNot() {
        Fill fill = Fill.of(500).radius(0.4, 0.6).temperature(1);
        Filled filled = Filled.of(square(25, Edge.WALL).seed(1).threads(1), fill);
        assertEquals(filled, Filled.of(square(25, Edge.WALL).seed(1).threads(3), fill));
        assertNotEquals(filled, Filled.of(square(25, Edge.WALL).seed(2), fill));
    }
}
