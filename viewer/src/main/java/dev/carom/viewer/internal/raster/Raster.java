package dev.carom.viewer.internal.raster;

import dev.carom.internal.util.Rgb;
import java.util.Arrays;

/**
 * Rows of opaque pixels, and the rectangle of them that may be painted. Pixel n reaches from n to n + 1. Places are
 * doubles, since a zoomed world reaches far beyond the range of an int.
 */
public final class Raster {
    public final int background;
    /** White or black, whichever contrasts with the background. */
    public final int foreground;

    public final DiscRasterizer discs = new DiscRasterizer(this);
    public final LineRasterizer lines = new LineRasterizer(this);
    public final PathRasterizer path = new PathRasterizer(this);

    public int[] pixels = {};
    public int width;
    public int height;
    /** Pixels for each point. Lines and lettering are measured in points, to look alike on any screen. */
    public int density = 1;

    // The clip rectangle; right and bottom are exclusive.
    int left;
    int top;
    int right;
    int bottom;

    public Raster(int background) {
        this.background = background;
        foreground = ColorMath.foreground(background);
    }

    /** Takes those pixels, and paints them all one colour. */
    public void begin(int[] target, int columns, int rows) {
        pixels = target;
        width = columns;
        height = rows;
        unclip();
        Arrays.fill(pixels, 0, width * height, Rgb.opaque(background));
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

    /** Narrows the clip rectangle. */
    public void clip(double fromX, double fromY, double toX, double toY) {
        left = column(fromX);
        right = column(toX);
        top = row(fromY);
        bottom = row(toY);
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
            Arrays.fill(pixels, row * width + first, row * width + end, Rgb.opaque(color));
        }
    }
}
