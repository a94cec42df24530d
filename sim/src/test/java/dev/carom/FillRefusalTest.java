package dev.carom;

import static dev.carom.Filled.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class FillRefusalTest {
    private static String message(Executable action) {
        return String.valueOf(
                assertThrows(IllegalArgumentException.class, action).getMessage());
    }

    private static String refusal(World.Builder builder, Fill... fills) {
        try (World world = builder.build()) {
            String message = message(() -> world.fill(fills));
            assertEquals(0, world.count());
            return message;
        }
    }

    private static void assertSays(String message, String start, String part) {
        assertTrue(message.startsWith(start) && message.contains(part), message);
    }

    @Test
    void badNumbersAreRefusedAtOnce() {
        Fill fill = Fill.of(1);
        assertEquals("count must be 0 or more, but is -1", message(() -> Fill.of(-1)));
        assertEquals("radius must be above 0, but is -2", message(() -> fill.radius(-2)));
        assertSays(message(() -> fill.mass(3, 2)), "a range of mass", "3 to 2");
        assertSays(message(() -> fill.density(Double.NaN)), "density", "NaN");
        assertSays(message(() -> fill.temperature(-1)), "temperature", "at least 0");
        assertSays(message(() -> fill.speed(-1, 1)), "speed", "at least 0");
        assertSays(message(() -> fill.velocity(0, Double.POSITIVE_INFINITY)), "velocity y", "finite");
        assertSays(message(() -> Region.box(0, 5, 1, 5)), "the region's max y", "above");
        assertSays(message(() -> Region.disc(0, 0, 0)), "the region's radius", "above 0");
        assertSays(message(() -> Region.ring(0, 0, 3, 2)), "the ring's outer radius", "inner");
    }

    @Test
    void tooManyBallsAreRefusedWithHowManyFit() {
        Fill fill = Fill.of(5000).radius(2).region(Region.box(0, 0, 200, 200));
        assertEquals(
                "fill 1: 5,000 balls of radius 2 cover 157% of their region; at most about 2,800 fit",
                refusal(square(300, Edge.WALL), Fill.of(1), fill));
        Fill most = Fill.of(2800).radius(2).arrange(Fill.Arrangement.HEX);
        assertTrue(Filled.of(square(200, Edge.WALL), most).narrowestGap() >= 0);
    }

    @Test
    void fillsThatShareARegionAreCountedTogether() {
        assertSays(
                refusal(square(10, Edge.WALL), Fill.of(60), Fill.of(70)),
                "fill 1: with fill 0, 130 balls",
                "cover 102%");
    }

    @Test
    void roomThatOtherBallsTakeIsNotCounted() {
        try (World world = square(20, Edge.WALL).build()) {
            world.add(Ball.at(10, 10).radius(9));
            assertSays(message(() -> world.fill(Fill.of(300))), "fill 0: 300 balls", "free part");
        }
    }

    @Test
    void ballsThatOverlapEachOtherTakeTheirRoomOnlyOnce() {
        Filled filled = Filled.of(square(20, Edge.WALL), world -> {
            for (int ball = 0; ball < 30; ball++) world.add(Ball.at(10, 10).radius(3));
            world.fill(Fill.of(250));
        });
        filled.range(29, 280).assertApart(251);
    }

    @Test
    void aFillNeedsARegionThatHoldsItsBalls() {
        Fill fill = Fill.of(1);
        assertSays(refusal(World.builder(), fill), "fill 0: ", "give the fill a region");
        assertSays(refusal(square(9, Edge.WALL), fill.region(Region.box(9, 0, 20, 9))), "fill 0: ", "outside");
        assertSays(refusal(square(9, Edge.WALL), fill.region(Region.disc(12, 12, 4))), "fill 0: ", "outside");
        assertSays(refusal(square(9, Edge.WALL), fill.region(Region.ring(4, 4, 20, 30))), "fill 0: ", "outside");
        assertSays(refusal(World.builder(), fill.region(Region.ring(0, 0, 5, 5.5))), "fill 0: ", "0.5 across");
    }

    @Test
    void coordinatesTooCoarseForTheBallsAreNamedAsTheCause() {
        Fill fill = Fill.of(1000).radius(1e-9);
        assertSays(refusal(World.builder(), fill.region(Region.disc(1e9, 1e9, 1e-8))), "fill 0: ", "nearer the origin");
        assertSays(refusal(World.builder(), fill.region(Region.disc(1e9, 1e9, 1e-6))), "fill 0: ", "nearer the origin");
    }

    @Test
    void derivedMassesAndVelocitiesAreChecked() {
        World.Builder box = square(1e30, Edge.WALL);
        assertSays(refusal(box, Fill.of(1).radius(1e20).density(1e30)), "fill 0: the mass", "1e60");
        assertSays(refusal(box, Fill.of(5), Fill.of(5).expansion(1e50)), "fill 1: the velocity", "1e60");
    }

    @Test
    void moreBallsThanAWorldHoldsAreRefusedBeforeTrying() {
        Fill most = Fill.of(Integer.MAX_VALUE);
        assertSays(refusal(square(1e9, Edge.WALL), most, most), "the fills have 4,294,967,294 balls", "fewer");
        assertSays(refusal(square(1e9, Edge.WALL), most), "fill 0: ", "balls");
    }

    @Test
    void aLatticeWithTooFewSitesIsRefused() {
        assertSays(
                refusal(square(10, Edge.WALL), Fill.of(101).arrange(Fill.Arrangement.SQUARE)),
                "fill 0: 101 balls",
                "no square lattice");
    }

    @Test
    void anImpossiblePackingGivesUpAndLeavesTheWorldAsItWas() {
        // Ten equal discs cover at most 0.69 of a square.
        World.Builder box = square(Filled.side(0.8, Fill.of(10)), Edge.WALL);
        Filled afterRefusal = Filled.of(box, world -> {
            assertSays(message(() -> world.fill(Fill.of(10))), "fill 0: 10 balls", "use fewer or smaller balls");
            world.fill(Fill.of(3));
        });
        assertEquals(Filled.of(box, Fill.of(3)), afterRefusal);
    }
}
