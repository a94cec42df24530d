package dev.carom.viewer.internal.raster;

import dev.carom.internal.util.Rgb;
import java.util.Arrays;

/**
 * Opaque pixels, with a clip rectangle. Pixel n covers n to n + 1. Coordinates are doubles, since a zoomed world
 * extends far beyond the range of an int.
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
    /** Pixels for each point. Lines and text are measured in points, to look alike on any screen. */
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

    /** Takes those pixels, and fills them with the background. */
    public void begin(int[] target, int columns, int rows) {
        pixels = target;
        width = columns;
        height = rows;
        unclip();
        Arrays.fill(pixels, 0, width * height, Rgb.opaque(background));
    }

    /** Pixels for each point of text, which shrinks a little in a small picture. */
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

    /** The column boundary nearest to x, clamped to the clip rectangle. */
    public int column(double x) {
        return Math.max(left, Math.min(right, (int) (x + 0.5)));
    }

    /** The row boundary nearest to y, clamped to the clip rectangle. */
    public int row(double y) {
        return Math.max(top, Math.min(bottom, (int) (y + 0.5)));
    }

    /** Whether the square with that centre and half-width intersects the clip rectangle. */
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
