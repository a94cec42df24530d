package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Fill.Arrangement;
import dev.carom.Filled.Disc;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;

class FillLatticeTest {
    private static final Fill SQUARE = Fill.of(1000).radius(0.4, 0.6).arrange(Arrangement.SQUARE);

    private static World.Builder tall() {
        return World.builder().walls(0, 0, 100, 400);
    }

    @Test
    void columnsFixThePitchAndRowsStartAtTheBottom() {
        Filled filled = Filled.of(tall(), SQUARE.columns(76));
        for (int ball = 0; ball < 1000; ball++) {
            int row = ball / 76;
            assertEquals((ball % 76 + 0.5) * 100 / 76, filled.balls().get(ball).x(), 1e-12);
            assertEquals((row + 0.5) * 100 / 76, filled.balls().get(ball).y(), 1e-12);
        }
    }

    @Test
    void staggeredColumnsMakeEquilateralTriangles() {
        Filled filled = Filled.of(tall(), SQUARE.arrange(Arrangement.HEX).columns(62));
        double pitch = 100 / 62.5;
        Disc first = filled.balls().get(0);
        Disc above = filled.balls().get(62);
        assertEquals(pitch / 2, first.x(), 1e-12);
        assertEquals(pitch / 2, first.y(), 1e-12);
        assertEquals(pitch, above.x(), 1e-12);
        assertEquals(pitch, Math.hypot(above.x() - first.x(), above.y() - first.y()), 1e-6);
    }

    @Test
    void jitterSpansItsShareOfTheRoomAtASite() {
        Filled filled = Filled.of(tall(), SQUARE.columns(76).jitter(0.9));
        double pitch = 100.0 / 76;
        double largest = filled.balls().stream().mapToDouble(Disc::radius).max().orElseThrow();
        double most = 0.9 * (pitch / 2 - largest);
        DoubleSummaryStatistics offsets = filled.balls().stream()
                .mapToDouble(ball -> ball.y() % pitch - pitch / 2)
                .summaryStatistics();
        assertTrue(offsets.getMax() <= most && offsets.getMax() > 0.98 * most, offsets::toString);
        assertTrue(offsets.getMin() >= -most && offsets.getMin() < -0.98 * most, offsets::toString);
    }

    @Test
    void theFullestJitterMakesNoOverlap() {
        for (Arrangement lattice : new Arrangement[] {Arrangement.SQUARE, Arrangement.HEX}) {
            for (Edge edge : new Edge[] {Edge.WALL, Edge.PERIODIC}) {
                for (int columns : new int[] {0, 33}) {
                    Fill fill = Fill.of(1000).arrange(lattice).jitter(1);
                    Filled filled = Filled.of(Filled.square(40, edge), columns == 0 ? fill : fill.columns(columns));
                    assertTrue(filled.narrowestGap() >= 0);
                    if (edge == Edge.WALL) filled.assertInBox(0, 0, 40, 40);
                }
            }
        }
    }

    @Test
    void tooManyOrTooFewColumnsAreRefusedWithTheCure() {
        assertRefused(SQUARE.columns(84), "at most 83 fit across");
        assertRefused(SQUARE.columns(10), "use more columns");
    }

    private static void assertRefused(Fill fill, String phrase) {
        Exception refusal = assertThrows(IllegalArgumentException.class, () -> Filled.of(tall(), fill));
        assertTrue(String.valueOf(refusal.getMessage()).contains(phrase), refusal::toString);
    }
}
