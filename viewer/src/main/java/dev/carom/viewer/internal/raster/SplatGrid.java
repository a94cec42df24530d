package dev.carom.viewer.internal.raster;

import java.util.Arrays;

/**
 * Sums of weight and colour on a grid over the picture. Each point is splatted bilinearly onto four cells (cloud in
 * cell), which avoids moire with a lattice. Only the dirty rectangle is processed.
 */
public final class SplatGrid {
    /** Weight, then red, green and blue, each times the weight. */
    public static final int CHANNELS = 4;
    /** The index of a point that has no cell. */
    public static final int OUTSIDE = -1;
    /** Points up to this many cells outside the picture still count, so that its border is no darker than the rest. */
    private static final int MARGIN = 2;
    /** Cells on each side, so that splatting, two smoothings and interpolation need no bounds test. */
    private static final int PADDING = MARGIN + 5;

    /** All zero outside the dirty rectangle. */
    public float[] sums = {};

    public int columns;
    public int rows;
    public int firstColumn;
    public int lastColumn = -1;
    public int firstRow;
    public int lastRow = -1;

    private double cell = 1;
    private double cellsPerPixel = 1;
    private float[] above = {};
    private float[] line = {};

    /** Clears it, and sizes it for a picture. Lengths are in pixels. */
    public void begin(int width, int height, double cellSize) {
        for (int row = firstRow; row <= lastRow; row++) {
            Arrays.fill(sums, index(firstColumn, row), index(lastColumn + 1, row), 0);
        }
        cell = cellSize;
        cellsPerPixel = 1 / cellSize;
        columns = (int) Math.ceil(width * cellsPerPixel) + 2 * PADDING;
        rows = (int) Math.ceil(height * cellsPerPixel) + 2 * PADDING;
        int length = Math.multiplyExact(columns * CHANNELS, rows);
        if (sums.length < length) sums = new float[length];
        if (line.length < columns * CHANNELS) {
            above = new float[columns * CHANNELS];
            line = new float[columns * CHANNELS];
        }
        firstColumn = columns;
        firstRow = rows;
        lastColumn = -1;
        lastRow = -1;
    }

    public boolean isEmpty() {
        return firstRow > lastRow;
    }

    public int index(int column, int row) {
        return (row * columns + column) * CHANNELS;
    }

    /** Converts pixels to cells. The centre of a cell is a whole number. */
    public double toCells(double pixels) {
        return pixels * cellsPerPixel + (PADDING - 0.5);
    }

    public double toPixels(double cells) {
        return (cells - (PADDING - 0.5)) * cell;
    }

    /**
     * The point is in pixels, and may be far outside. Returns the nearest cell's {@link #index}, or {@link #OUTSIDE}.
     */
    public int add(double x, double y, float weight, int color) {
        double across = toCells(x);
        double down = toCells(y);
        int column = (int) across;
        int row = (int) down;
        if (!markDirty(column, row)) return OUTSIDE;
        float right = (float) (across - column);
        float lower = (float) (down - row);
        splat(index(column, row), right, lower, weight, color);
        return index((int) (across + 0.5), (int) (down + 0.5));
    }

    /** Onto a 2 by 2 block of cells. The two fractions go to its right column and to its lower row. */
    private void splat(int at, float right, float lower, float weight, int color) {
        float red = color >> 16 & 0xff;
        float green = color >> 8 & 0xff;
        float blue = color & 0xff;
        float inRight = weight * right;
        float inLeft = weight - inRight;
        splatRow(at, inLeft - inLeft * lower, inRight - inRight * lower, red, green, blue);
        splatRow(at + columns * CHANNELS, inLeft * lower, inRight * lower, red, green, blue);
    }

    private void splatRow(int at, float left, float right, float red, float green, float blue) {
        // The last first, which spares most checks of the bounds.
        sums[at + CHANNELS + 3] += right * blue;
        sums[at] += left;
        sums[at + 1] += left * red;
        sums[at + 2] += left * green;
        sums[at + 3] += left * blue;
        sums[at + CHANNELS] += right;
        sums[at + CHANNELS + 1] += right * red;
        sums[at + CHANNELS + 2] += right * green;
    }

    /** Adds a 2 by 2 block to the dirty rectangle, or returns false if it is too far outside. */
    private boolean markDirty(int column, int row) {
        if (column >= firstColumn && column < lastColumn && row >= firstRow && row < lastRow) return true;
        int rim = PADDING - MARGIN - 1;
        if (column < rim || column >= columns - 1 - rim || row < rim || row >= rows - 1 - rim) return false;
        firstColumn = Math.min(firstColumn, column);
        lastColumn = Math.max(lastColumn, column + 1);
        firstRow = Math.min(firstRow, row);
        lastRow = Math.max(lastRow, row + 1);
        return true;
    }

    /** Adds all of a finer grid, times a factor. */
    public void addAll(SplatGrid finer, float factor) {
        float[] source = finer.sums;
        for (int row = finer.firstRow; row <= finer.lastRow; row++) {
            for (int column = finer.firstColumn; column <= finer.lastColumn; column++) {
                int at = finer.index(column, row);
                if (source[at] == 0) continue;
                add(finer.toPixels(column), finer.toPixels(row), factor * source[at], meanColor(source, at));
            }
        }
    }

    /** The weighted mean of the cells' weights. The grid must not be empty. */
    public float typicalWeight() {
        double weights = 0;
        double squares = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int at = index(firstColumn, row); at <= index(lastColumn, row); at += CHANNELS) {
                weights += sums[at];
                squares += (double) sums[at] * sums[at];
            }
        }
        return (float) (squares / weights);
    }

    /** A separable 1-2-1 binomial blur. It may be applied twice. */
    public void smooth() {
        if (isEmpty()) return;
        firstColumn--;
        lastColumn++;
        firstRow--;
        lastRow++;
        int stride = columns * CHANNELS;
        int first = (firstColumn - 1) * CHANNELS;
        int end = (lastColumn + 2) * CHANNELS;
        Arrays.fill(above, first, end, 0);
        for (int start = firstRow * stride; start <= lastRow * stride; start += stride) {
            for (int at = first; at < end; at++) {
                float here = sums[start + at];
                line[at] = 0.25f * (above[at] + sums[start + stride + at]) + 0.5f * here;
                above[at] = here;
            }
            for (int at = first + CHANNELS; at < end - CHANNELS; at++) {
                sums[start + at] = 0.25f * (line[at - CHANNELS] + line[at + CHANNELS]) + 0.5f * line[at];
            }
        }
    }

    /** Interpolates along a row of pixels, from one column to before another, and adds the result to the channels. */
    public void addRowTo(float[] channels, int pixelRow, int from, int to) {
        double down = toCells(pixelRow + 0.5);
        int row = (int) down;
        if (row + 1 < firstRow || row > lastRow) return;
        float lower = (float) (down - row);
        int stride = columns * CHANNELS;
        int start = row * stride;
        int end = ((int) toCells(to + 0.5) + 2) * CHANNELS;
        for (int at = ((int) toCells(from)) * CHANNELS; at < end; at++) {
            line[at] = sums[start + at] + lower * (sums[start + stride + at] - sums[start + at]);
        }
        for (int column = from; column < to; column++) {
            double across = toCells(column + 0.5);
            int at = ((int) across) * CHANNELS;
            if (line[at] + line[at + CHANNELS] == 0) continue;
            float right = (float) (across - (int) across);
            for (int channel = 0; channel < CHANNELS; channel++) {
                float left = line[at + channel];
                channels[column * CHANNELS + channel] += left + right * (line[at + CHANNELS + channel] - left);
            }
        }
    }

    /** The mean colour of the channels that start there, whose weight must be above 0. */
    public static int meanColor(float[] channels, int at) {
        float perWeight = 1 / channels[at];
        return level(channels[at + 1] * perWeight) << 16
                | level(channels[at + 2] * perWeight) << 8
                | level(channels[at + 3] * perWeight);
    }

    private static int level(float value) {
        return Math.min(255, (int) (value + 0.5f));
    }
}
