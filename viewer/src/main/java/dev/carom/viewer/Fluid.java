package dev.carom.viewer;

import java.util.Arrays;

/**
 * Paints balls that are smaller than a pixel. Each shares its area and colour among the four pixels around it, which
 * keeps a lattice from beating against the pixels; then the sums are smoothed, which takes the grain out of a gas.
 */
final class Fluid {
    /** Area, then red, green and blue, each weighted by area. */
    private static final int CHANNELS = 4;
    /** Empty pixels all round, so that neither sharing nor smoothing has to test for the border. */
    private static final int PADDING = 3;
    /** The coverage that is painted at half strength. It is low, or a gas would be too dim to show its colours. */
    private static final float HALF_STRENGTH_COVERAGE = 0.1f;

    private final Raster raster;
    /** All zero between frames. */
    private float[] sums = {};

    private float[] line = {};
    private int stride;
    private int firstColumn;
    private int lastColumn;
    private int firstRow;
    private int lastRow;

    Fluid(Raster raster) {
        this.raster = raster;
    }

    void begin() {
        stride = (raster.width + 2 * PADDING) * CHANNELS;
        int length = Math.multiplyExact(stride, raster.height + 2 * PADDING);
        if (sums.length < length) sums = new float[length];
        if (line.length < stride) line = new float[stride];
        firstColumn = raster.width + 2 * PADDING;
        firstRow = raster.height + 2 * PADDING;
        lastColumn = 0;
        lastRow = 0;
    }

    /** Place and area are in pixels. */
    void add(double x, double y, float area, int color) {
        if (!raster.touches(x, y, 1)) return;
        double across = x + (PADDING - 0.5);
        double down = y + (PADDING - 0.5);
        int column = (int) across;
        int row = (int) down;
        firstColumn = Math.min(firstColumn, column);
        lastColumn = Math.max(lastColumn, column + 1);
        firstRow = Math.min(firstRow, row);
        lastRow = Math.max(lastRow, row + 1);
        float rightShare = (float) (across - column);
        float lower = area * (float) (down - row);
        float upper = area - lower;
        float red = color >> 16 & 0xff;
        float green = color >> 8 & 0xff;
        float blue = color & 0xff;
        int at = row * stride + column * CHANNELS;
        deposit(at, upper * (1 - rightShare), red, green, blue);
        deposit(at + CHANNELS, upper * rightShare, red, green, blue);
        deposit(at + stride, lower * (1 - rightShare), red, green, blue);
        deposit(at + stride + CHANNELS, lower * rightShare, red, green, blue);
    }

    private void deposit(int at, float area, float red, float green, float blue) {
        float[] target = sums;
        target[at] += area;
        target[at + 1] += area * red;
        target[at + 2] += area * green;
        target[at + 3] += area * blue;
    }

    /** Paints what was added since {@link #begin}. */
    void finish() {
        if (firstRow > lastRow) return;
        int first = Math.max(firstColumn - 1, raster.left + PADDING);
        int last = Math.min(lastColumn + 1, raster.right + PADDING - 1);
        int endRow = Math.min(lastRow + 2, raster.bottom + PADDING);
        for (int row = Math.max(firstRow - 1, raster.top + PADDING); row < endRow; row++) {
            smoothDown(row, first - 1, last + 1);
            paintRow(row, first, last);
        }
        for (int row = firstRow; row <= lastRow; row++) {
            Arrays.fill(sums, row * stride + firstColumn * CHANNELS, row * stride + (lastColumn + 1) * CHANNELS, 0);
        }
    }

    private void smoothDown(int row, int first, int last) {
        int start = row * stride;
        for (int at = first * CHANNELS; at < (last + 1) * CHANNELS; at++) {
            line[at] = 0.25f * (sums[start + at - stride] + sums[start + at + stride]) + 0.5f * sums[start + at];
        }
    }

    private float smoothAcross(int at) {
        return 0.25f * (line[at - CHANNELS] + line[at + CHANNELS]) + 0.5f * line[at];
    }

    private void paintRow(int row, int first, int last) {
        int[] pixels = raster.pixels;
        int start = (row - PADDING) * raster.width - PADDING;
        for (int column = first; column <= last; column++) {
            int at = column * CHANNELS;
            float coverage = smoothAcross(at);
            if (coverage < Float.MIN_NORMAL) continue;
            float perArea = 1 / coverage;
            int color = (int) (smoothAcross(at + 1) * perArea) << 16
                    | (int) (smoothAcross(at + 2) * perArea) << 8
                    | (int) (smoothAcross(at + 3) * perArea);
            int strength = (int) (Colors.FULL * coverage / (coverage + HALF_STRENGTH_COVERAGE));
            pixels[start + column] = Colors.mix(pixels[start + column], color, strength);
        }
    }
}
