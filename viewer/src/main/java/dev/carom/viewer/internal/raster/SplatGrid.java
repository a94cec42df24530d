package dev.carom.viewer.internal.raster;

import java.util.Arrays;

/**
 * Sums of weight and colour on a grid over the picture. Each point's weight is splatted bilinearly onto four cells
 * (cloud in cell), which lessens moire with a lattice. The points that share four cells are summed first, and splatted
 * together in their mean colour. Only the dirty rectangle is processed.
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

    /** The moments of a cell. */
    private static final int ACROSS = 0;

    private static final int DOWN = 1;
    private static final int PRODUCT = 2;
    private static final int MOMENTS = 3;

    /** A place is in fixed point: its low byte is one of so many parts of a cell's side. */
    private static final int PARTS = 1 << Byte.SIZE;
    /** Each byte as a float. Reading is quicker than converting. */
    private static final float[] BYTES = new float[PARTS];

    static {
        for (int value = 0; value < PARTS; value++) BYTES[value] = value;
    }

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
    /** For each cell, the weighted sums of its points' places within it. */
    private float[] moments = {};

    private float[] above = {};
    private float[] line = {};

    /** Clears it, and sizes it for a picture. Lengths are in pixels. */
    public void begin(int width, int height, double cellSize) {
        for (int row = firstRow; row <= lastRow; row++) {
            Arrays.fill(sums, index(firstColumn, row), index(lastColumn + 1, row), 0);
            Arrays.fill(moments, momentsOf(index(firstColumn, row)), momentsOf(index(lastColumn, row)), 0);
        }
        cell = cellSize;
        cellsPerPixel = 1 / cellSize;
        columns = (int) Math.ceil(width * cellsPerPixel) + 2 * PADDING;
        rows = (int) Math.ceil(height * cellsPerPixel) + 2 * PADDING;
        int length = Math.multiplyExact(columns * CHANNELS, rows);
        if (sums.length < length) {
            sums = new float[length];
            moments = new float[momentsOf(length)];
        }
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
     * The last point must be followed by {@link #splat}.
     */
    public int add(double x, double y, float weight, int color) {
        int across = (int) (x * (PARTS * cellsPerPixel) + (PARTS * (PADDING - 0.5) + 0.5));
        int down = (int) (y * (PARTS * cellsPerPixel) + (PARTS * (PADDING - 0.5) + 0.5));
        if (!markDirty(across >> 8, down >> 8)) return OUTSIDE;
        int at = index(across >> 8, down >> 8);
        // The last first, which spares most checks of the bounds.
        sums[at + 3] += weight * BYTES[color & 0xff];
        sums[at] += weight;
        sums[at + 1] += weight * BYTES[color >> 16 & 0xff];
        sums[at + 2] += weight * BYTES[color >> 8 & 0xff];
        float right = weight * BYTES[across & 0xff];
        moments[momentsOf(at) + PRODUCT] += right * BYTES[down & 0xff];
        moments[momentsOf(at) + ACROSS] += right;
        moments[momentsOf(at) + DOWN] += weight * BYTES[down & 0xff];
        return index((across + PARTS / 2) >> 8, (down + PARTS / 2) >> 8);
    }

    /** Shares out each cell's points. It goes backwards, so that a cell gets its shares after it has given its own. */
    public void splat() {
        for (int row = lastRow - 1; row >= firstRow; row--) {
            for (int at = index(lastColumn - 1, row), first = index(firstColumn, row); at >= first; at -= CHANNELS) {
                if (sums[at] > 0) splat(at);
            }
        }
    }

    private void splat(int at) {
        float perWeight = 1 / (PARTS * sums[at]);
        float right = moments[momentsOf(at) + ACROSS] * perWeight;
        float lower = moments[momentsOf(at) + DOWN] * perWeight;
        float both = moments[momentsOf(at) + PRODUCT] * (perWeight / PARTS);
        // The sums of very many points round enough to make a share negative.
        float neither = Math.abs(1 - right - lower + both);
        right = Math.abs(right - both);
        lower = Math.abs(lower - both);
        for (int channel = at; channel < at + CHANNELS; channel++) {
            float sum = sums[channel];
            sums[channel] = sum * neither;
            sums[channel + CHANNELS] += sum * right;
            sums[channel + columns * CHANNELS] += sum * lower;
            sums[channel + columns * CHANNELS + CHANNELS] += sum * both;
        }
    }

    private static int momentsOf(int at) {
        return (at >> 2) * MOMENTS;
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

    /** Adds all of a finer grid, times a factor, and splats it. */
    public void addAll(SplatGrid finer, float factor) {
        float[] source = finer.sums;
        for (int row = finer.firstRow; row <= finer.lastRow; row++) {
            for (int column = finer.firstColumn; column <= finer.lastColumn; column++) {
                int at = finer.index(column, row);
                if (source[at] == 0) continue;
                add(finer.toPixels(column), finer.toPixels(row), factor * source[at], meanColor(source, at));
            }
        }
        splat();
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
