package dev.carom.viewer.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplatGridTest {
    private static SplatGrid field(boolean simd) {
        SplatGrid field = new SplatGrid();
        field.begin(40, 30, 4, simd);
        return field;
    }

    @Test
    void vectorsGiveTheSameSums() {
        SplatGrid plain = field(false);
        SplatGrid vector = field(true);
        SplittableRandom random = new SplittableRandom(1);
        for (int ball = 0; ball < 20_000; ball++) {
            double x = random.nextDouble(-30, 70);
            double y = random.nextDouble(-30, 60);
            float weight = random.nextFloat();
            int color = random.nextInt();
            assertEquals(plain.add(x, y, weight, color), vector.add(x, y, weight, color));
        }
        assertArrayEquals(plain.sums, vector.sums);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nearerCellsGetMoreOfAWeight(boolean simd) {
        SplatGrid field = field(simd);
        // A quarter of a cell to the right of a cell's middle, and an eighth below.
        int at = field.add(11, 10.5, 32, 0x102030);
        int below = at + SplatGrid.CHANNELS * field.columns;
        assertArrayEquals(new float[] {21, 7, 3, 1}, new float[] {
            field.sums[at],
            field.sums[at + SplatGrid.CHANNELS],
            field.sums[below],
            field.sums[below + SplatGrid.CHANNELS]
        });
        assertEquals(0x102030, SplatGrid.meanColor(field.sums, below));
        assertEquals(SplatGrid.OUTSIDE, field.add(1e300, -1e300, 1, 0));
    }

    @Test
    void aMillionBallsInOneCellKeepTheirWeightAndColour() {
        SplatGrid field = field(true);
        int at = 0;
        for (int ball = 0; ball < 1_000_000; ball++) at = field.add(10, 10, 1, 0xff80ff);
        assertEquals(1e6, field.sums[at]);
        assertEquals(0xff80ff, SplatGrid.meanColor(field.sums, at));
    }
}
