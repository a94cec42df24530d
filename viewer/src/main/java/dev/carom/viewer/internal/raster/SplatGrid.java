package dev.carom.viewer.internal.raster;

import java.util.Arrays;

/**
 * Sums of weight and colour on a grid of cells that lies over the picture. Whatever is added is shared among the four
 * cells around it, which keeps a lattice from beating against the grid. Only the part that was touched is worked on.
 */
public final class SplatGrid {
    /** Weight, then red, green and blue, each times the weight. */
    public static final int CHANNELS = 4;
    /** Stands for the index of a place that has no cell. */
    public static final int OUTSIDE = -1;
    /** Things up to this many cells outside the picture still count, so that its rim is no darker than the rest. */
    private static final int MARGIN = 2;
    /** Cells all round, so that sharing, two smoothings and reading between cells never test for the border. */
    private static final int PADDING = MARGIN + 5;

    /** All zero outside the touched part. */
    public float[] sums = {};

    public int columns;
    public int rows;
    public int firstColumn;
    public int lastColumn = -1;
    public int firstRow;
    public int lastRow = -1;

    private boolean simd;
    private double cell = 1;
    private double cellsPerPixel = 1;
    private float[] above = {};
    private float[] line = {};

    /** Empties it, and lays it over a picture. Lengths are in pixels. Vectors change only the speed. */
    public void begin(int width, int height, double cellSize, boolean withVectors) {
        for (int row = firstRow; row <= lastRow; row++) {
            Arrays.fill(sums, index(firstColumn, row), index(lastColumn + 1, row), 0);
        }
        simd = withVectors;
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

    /** A place in the picture, in cells: a whole number in the middle of one. */
    public double toCells(double pixels) {
        return pixels * cellsPerPixel + (PADDING - 0.5);
    }

    public double toPixels(double cells) {
        return (cells - (PADDING - 0.5)) * cell;
    }

    /**
     * The place is in pixels, and may be far outside the picture. Returns the nearest cell's {@link #index}, or {@link
     * #OUTSIDE}.
     */
    public int add(double x, double y, float weight, int color) {
        double across = toCells(x);
        double down = toCells(y);
        int column = (int) across;
        int row = (int) down;
        if (!markDirty(column, row)) return OUTSIDE;
        float right = (float) (across - column);
        float lower = (float) (down - row);
        if (simd) VectorSplat.splat(sums, index(column, row), index(column, row + 1), right, lower, weight, color);
        else splat(index(column, row), right, lower, weight, color);
        return index((int) (across + 0.5), (int) (down + 0.5));
    }

    /** Among a cell and the three after it. The two fractions are the shares of the right ones and of the lower. */
    private void splat(int at, float right, float lower, float weight, int color) {
        splatChannel(at, right, lower, weight);
        splatChannel(at + 1, right, lower, (color >> 16 & 0xff) * weight);
        splatChannel(at + 2, right, lower, (color >> 8 & 0xff) * weight);
        splatChannel(at + 3, right, lower, (color & 0xff) * weight);
    }

    private void splatChannel(int at, float right, float lower, float amount) {
        float[] target = sums;
        int below = at + columns * CHANNELS;
        float under = amount * lower;
        float over = amount - under;
        target[at] += over - over * right;
        target[at + CHANNELS] += over * right;
        target[below] += under - under * right;
        target[below + CHANNELS] += under * right;
    }

    /** Takes a cell and the three after it into the touched part, unless they are too far outside to count. */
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

    /** Adds all of a finer field, times a factor. */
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

    /** The mean weight of a cell, with each counting as much as it weighs. There must be some. */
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

    /** Spreads each cell over its neighbours, by 1, 2, 1 each way. It may be done twice. */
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

    /** Adds its values along a row of pixels, from one column to before another, to channels that start at column 0. */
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
