package dev.carom.viewer.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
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
        grid.splat();
        int below = at + SplatGrid.CHANNELS * grid.columns;
        assertArrayEquals(new float[] {21, 7, 3, 1}, new float[] {
            grid.sums[at], grid.sums[at + SplatGrid.CHANNELS], grid.sums[below], grid.sums[below + SplatGrid.CHANNELS]
        });
        assertEquals(0x102030, SplatGrid.meanColor(grid.sums, below));
        assertEquals(SplatGrid.OUTSIDE, grid.add(1e300, -1e300, 1, 0));
    }

    @Test
    void aLatticeGivesWhatItsPointsWouldOneByOne() {
        SplatGrid grid = grid();
        for (int frame = 0; frame < 2; frame++) {
            grid.begin(40, 30, 4);
            for (int i = 0; i < 50 * 50; i++) grid.add(0.9 * (i % 50), 0.9 * (i / 50), 1, 0x102030);
            grid.splat();
            for (int column = (int) grid.toCells(10); column <= grid.toCells(30); column++) {
                int at = grid.index(column, (int) grid.toCells(14));
                assertEquals(shareOfRow(grid.toPixels(column)) * shareOfRow(14), grid.sums[at], 0.05);
                assertEquals(0x102030, SplatGrid.meanColor(grid.sums, at));
            }
        }
    }

    /** What a cell with this middle gets along one axis, from points 0.9 apart. */
    private static double shareOfRow(double middle) {
        return IntStream.range(0, 50)
                .mapToDouble(i -> Math.max(0, 1 - Math.abs(0.9 * i - middle) / 4))
                .sum();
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
