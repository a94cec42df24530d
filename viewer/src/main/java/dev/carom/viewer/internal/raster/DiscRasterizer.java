package dev.carom.viewer.internal.raster;

import dev.carom.internal.util.Rgb;
import java.util.Arrays;

/**
 * Paints antialiased discs. Java2D's circles cost several times as much, allocate, and are visibly not round when
 * zoomed far in.
 */
public final class DiscRasterizer {
    /** In points. In a smaller disc an outline would hide the colour. */
    private static final double MIN_OUTLINED_RADIUS = 3.5;

    private static final double RELATIVE_OUTLINE = 0.1;
    private static final double MIN_OUTLINE = 0.8;
    private static final double MAX_OUTLINE = 2;
    private static final int OUTLINE_ALPHA = 140;

    private final Raster raster;

    DiscRasterizer(Raster raster) {
        this.raster = raster;
    }

    /** All lengths are in pixels. */
    public void paint(double x, double y, double radius, int color) {
        if (!raster.intersects(x, y, radius + 0.5)) return;
        if (radius < MIN_OUTLINED_RADIUS * raster.density) dot(x, y, radius, color, 1);
        else outlined(x, y, radius, color);
    }

    /** A small disc with no outline, and an opacity from 0 to 1. */
    public void dot(double x, double y, double radius, int color, double opacity) {
        int maxAlpha = ColorMath.alpha(opacity);
        int[] pixels = raster.pixels;
        double reach = radius + 0.5;
        int first = raster.column(x - reach);
        int end = raster.column(x + reach);
        int endRow = raster.row(y + reach);
        for (int row = raster.row(y - reach); row < endRow; row++) {
            double dy = row + 0.5 - y;
            for (int column = first; column < end; column++) {
                double dx = column + 0.5 - x;
                int at = row * raster.width + column;
                int alpha = ColorMath.alpha(reach - Math.sqrt(dx * dx + dy * dy));
                pixels[at] = ColorMath.mix(pixels[at], color, alpha * maxAlpha / ColorMath.FULL);
            }
        }
    }

    private void outlined(double x, double y, double radius, int color) {
        double thickness = Math.max(
                MIN_OUTLINE * raster.density, Math.min(MAX_OUTLINE * raster.density, RELATIVE_OUTLINE * radius));
        // Mixing in the foreground keeps a ball of the background colour visible.
        int outline = ColorMath.mix(color, raster.foreground, OUTLINE_ALPHA);
        int[] pixels = raster.pixels;
        double reach = radius + 0.5;
        int endRow = raster.row(y + reach);
        for (int row = raster.row(y - reach); row < endRow; row++) {
            double dy = row + 0.5 - y;
            double outer = halfChord(reach, dy);
            double inner = halfChord(reach - thickness - 1, dy);
            int start = row * raster.width;
            int firstInside = raster.column(x - inner);
            int endInside = raster.column(x + inner);
            Arrays.fill(pixels, start + firstInside, start + endInside, Rgb.opaque(color));
            int firstRim = raster.column(x - outer);
            int rimPixels = raster.column(x + outer) - firstRim - (endInside - firstInside);
            for (int rim = firstRim; rim < firstRim + rimPixels; rim++) {
                int column = rim < firstInside ? rim : rim + endInside - firstInside;
                double dx = column + 0.5 - x;
                double depth = reach - Math.sqrt(dx * dx + dy * dy);
                int shade = ColorMath.mix(outline, color, ColorMath.alpha(depth - thickness));
                pixels[start + column] = ColorMath.mix(pixels[start + column], shade, ColorMath.alpha(depth));
            }
        }
    }

    private static double halfChord(double radius, double offset) {
        return Math.sqrt(Math.max(0, (radius - offset) * (radius + offset)));
    }
}
