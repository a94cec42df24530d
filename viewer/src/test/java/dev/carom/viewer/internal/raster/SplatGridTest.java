package dev.carom.viewer.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplatGridTest {
    private static SplatGrid grid() {
        SplatGrid grid = new SplatGrid();
        grid.begin(40, 30, 4);
        return grid;
    }

    @Test
    void nearerCellsGetMoreOfAWeight() {
        SplatGrid grid = grid();
        // A quarter of a cell to the right of a cell's middle, and an eighth below.
        int at = grid.add(11, 10.5, 32, 0x102030);
        grid.splat();
        int below = at + SplatGrid.CHANNELS * grid.columns;
        assertArrayEquals(new float[] {21, 7, 3, 1}, new float[] {
            grid.sums[at], grid.sums[at + SplatGrid.CHANNELS], grid.sums[below], grid.sums[below + SplatGrid.CHANNELS]
        });
        assertEquals(0x102030, SplatGrid.meanColor(grid.sums, below));
        assertEquals(SplatGrid.OUTSIDE, grid.add(1e300, -1e300, 1, 0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, Math.PI / 4})
    void aLatticeGivesWhatItsPointsWouldOneByOne(double angle) {
        SplatGrid grid = grid();
        // An unfinished picture must leave nothing behind.
        grid.add(19, 15, 100, 0);
        grid.begin(40, 30, 4);
        double[] expected = new double[8];
        for (int i = 0; i < 30 * 30; i++) {
            int along = i % 30 - 15;
            int beside = i / 30 - 15;
            double x = 20.3 + 2.3 * (along * Math.cos(angle) - beside * Math.sin(angle));
            double y = 15.1 + 2.3 * (along * Math.sin(angle) + beside * Math.cos(angle));
            grid.add(x, y, 1, 0x102030);
            for (int cell = 0; cell < expected.length; cell++) expected[cell] += tent(x - 6 - 4 * cell) * tent(y - 14);
        }
        grid.splat();
        for (int cell = 0; cell < expected.length; cell++) {
            int at = grid.index((int) grid.toCells(6 + 4 * cell), (int) grid.toCells(14));
            assertEquals(expected[cell], grid.sums[at], 0.015);
            assertEquals(0x102030, SplatGrid.meanColor(grid.sums, at));
        }
    }

    private static double tent(double distance) {
        return Math.max(0, 1 - Math.abs(distance) / 4);
    }

    @Test
    void aMillionBallsInOneCellKeepTheirWeightAndColour() {
        SplatGrid grid = grid();
        int at = 0;
        for (int ball = 0; ball < 1_000_000; ball++) at = grid.add(10, 10, 1, 0xff80ff);
        grid.splat();
        assertEquals(1e6, grid.sums[at]);
        assertEquals(0xff80ff, SplatGrid.meanColor(grid.sums, at));
    }
}
