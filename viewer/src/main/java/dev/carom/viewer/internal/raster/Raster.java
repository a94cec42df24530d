package dev.carom.viewer.internal.raster;

import java.util.Arrays;

/**
 * Rows of opaque pixels, and the rectangle of them that may be painted. Pixel n reaches from n to n + 1. Places are
 * doubles, since a zoomed world reaches far beyond the range of an int.
 */
public final class Raster {
    public int[] pixels = {};
    public int width;
    public int height;
    /** Pixels for each point. Lines and lettering are measured in points, to look alike on any screen. */
    public int density = 1;

    /** The first column that may be painted. */
    int left;
    /** The first row that may be painted. */
    int top;
    /** The column after the last. */
    int right;
    /** The row after the last. */
    int bottom;

    /** Takes those pixels, and paints them all one colour. */
    public void begin(int[] target, int columns, int rows, int background) {
        pixels = target;
        width = columns;
        height = rows;
        unclip();
        Arrays.fill(pixels, 0, width * height, ColorMath.OPAQUE | background);
    }

    /** Pixels for each unit of lettering, which shrinks a little in a small picture. */
    public double textScale() {
        return Math.max(0.7 * density, Math.min(density, Math.min(width / 800.0, height / 450.0)));
    }

    public void unclip() {
        left = 0;
        top = 0;
        right = width;
        bottom = height;
    }

    public void clipColumns(double from, double to) {
        left = column(from);
        right = column(to);
    }

    public void clipRows(double from, double to) {
        top = row(from);
        bottom = row(to);
    }

    /** The border between columns that is nearest to x, among those that may be painted. */
    public int column(double x) {
        return Math.max(left, Math.min(right, (int) (x + 0.5)));
    }

    /** The border between rows that is nearest to y, among those that may be painted. */
    public int row(double y) {
        return Math.max(top, Math.min(bottom, (int) (y + 0.5)));
    }

    /** Whether the square that reaches so far from a point has any pixel that may be painted. */
    public boolean intersects(double x, double y, double reach) {
        return x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
    }

    public void fill(double fromX, double fromY, double toX, double toY, int color) {
        int first = column(fromX);
        int end = Math.max(first, column(toX));
        int endRow = row(toY);
        for (int row = row(fromY); row < endRow; row++) {
            Arrays.fill(pixels, row * width + first, row * width + end, ColorMath.OPAQUE | color);
        }
    }
}
