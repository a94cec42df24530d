package dev.carom.viewer.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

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
        int below = at + SplatGrid.CHANNELS * grid.columns;
        assertArrayEquals(new float[] {21, 7, 3, 1}, new float[] {
            grid.sums[at], grid.sums[at + SplatGrid.CHANNELS], grid.sums[below], grid.sums[below + SplatGrid.CHANNELS]
        });
        assertEquals(0x102030, SplatGrid.meanColor(grid.sums, below));
        assertEquals(SplatGrid.OUTSIDE, grid.add(1e300, -1e300, 1, 0));
    }

    @Test
    void aMillionBallsInOneCellKeepTheirWeightAndColour() {
        SplatGrid grid = grid();
        int at = 0;
        for (int ball = 0; ball < 1_000_000; ball++) at = grid.add(10, 10, 1, 0xff80ff);
        assertEquals(1e6, grid.sums[at]);
        assertEquals(0xff80ff, SplatGrid.meanColor(grid.sums, at));
    }
}
