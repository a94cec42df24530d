package dev.carom.viewer.internal.raster;

/**
 * Scales a grid's colours up bilinearly and composites them on the pixels. Each row of cells is upscaled once, and each
 * row of pixels blends two of those, in loops that the JIT vectorizes.
 */
public final class GridUpscaler {
    private int[] upper = {};
    private int[] lower = {};
    private int[] blend = {};
    private int[] under = {};

    /** For each column of pixels, its position in cells, times {@link ColorMath#FULL}. */
    private int[] cellX = {};

    /** The shades are premultiplied, one for each cell of the grid's dirty rectangle and two more on each side. */
    public void paint(Raster raster, SplatGrid grid, int[] shades) {
        int left = raster.column(grid.toPixels(grid.firstColumn - 1));
        int width = raster.column(grid.toPixels(grid.lastColumn + 1)) - left;
        if (width > upper.length) allocate(raster.width);
        for (int i = 0; i < width; i++) cellX[i] = (int) (grid.toCells(left + i + 0.5) * ColorMath.FULL);
        int upscaled = -2;
        int endRow = raster.row(grid.toPixels(grid.lastRow + 1));
        for (int row = raster.row(grid.toPixels(grid.firstRow - 1)); row < endRow; row++) {
            double down = grid.toCells(row + 0.5);
            int above = (int) down;
            for (int next = Math.max(upscaled + 1, above); next <= above + 1; next++)
                upscaleRow(shades, next * grid.columns, width);
            upscaled = above + 1;
            blend(upper, lower, ColorMath.alpha(down - above), blend, width);
            System.arraycopy(raster.pixels, row * raster.width + left, under, 0, width);
            composite(blend, under, width);
            System.arraycopy(under, 0, raster.pixels, row * raster.width + left, width);
        }
    }

    private void allocate(int width) {
        upper = new int[width];
        lower = new int[width];
        blend = new int[width];
        under = new int[width];
        cellX = new int[width];
    }

    /** Moves down to the row of cells that starts there. */
    private void upscaleRow(int[] shades, int start, int width) {
        int[] next = upper;
        upper = lower;
        lower = next;
        for (int i = 0; i < width; i++) {
            int cell = start + (cellX[i] >> 8);
            next[i] = ColorMath.mixPremultiplied(shades[cell], shades[cell + 1], cellX[i] & 0xff);
        }
    }

    private static void blend(int[] from, int[] to, int alpha, int[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = ColorMath.mixPremultiplied(from[i], to[i], alpha);
    }

    private static void composite(int[] shades, int[] pixels, int count) {
        for (int i = 0; i < count; i++) pixels[i] = ColorMath.over(pixels[i], shades[i]);
    }
}
