package dev.carom.viewer;

import java.util.Arrays;

/**
 * Paints smooth discs straight into the pixels. Java2D's circles cost several times as much, make garbage, and are
 * visibly not round when zoomed far in.
 */
final class Discs {
    /** In points. In a smaller disc an outline would hide the colour. */
    private static final double SMALLEST_OUTLINED_RADIUS = 3.5;

    private static final double OUTLINE_SHARE_OF_RADIUS = 0.1;
    private static final double THINNEST_OUTLINE = 0.8;
    private static final double THICKEST_OUTLINE = 2;
    private static final int OUTLINE_STRENGTH = 140;

    private final Raster raster;
    private final int ink;

    Discs(Raster raster, int background) {
        this.raster = raster;
        this.ink = Colors.ink(background);
    }

    /** All lengths are in pixels. */
    void paint(double x, double y, double radius, int color) {
        if (!raster.touches(x, y, radius + 0.5)) return;
        if (radius < SMALLEST_OUTLINED_RADIUS * raster.density) speck(x, y, radius, color, 1);
        else outlined(x, y, radius, color);
    }

    /** A small disc with no outline, and an opacity from 0 to 1. */
    void speck(double x, double y, double radius, int color, double opacity) {
        int most = Colors.strength(opacity);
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
                int strength = Colors.strength(reach - Math.sqrt(dx * dx + dy * dy));
                pixels[at] = Colors.mix(pixels[at], color, strength * most / Colors.FULL);
            }
        }
    }

    private void outlined(double x, double y, double radius, int color) {
        double thickness = Math.max(
                THINNEST_OUTLINE * raster.density,
                Math.min(THICKEST_OUTLINE * raster.density, OUTLINE_SHARE_OF_RADIUS * radius));
        // Leaning to the ink shows a ball that has the background's own colour.
        int outline = Colors.mix(color, ink, OUTLINE_STRENGTH);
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
            Arrays.fill(pixels, start + firstInside, start + endInside, Colors.OPAQUE | color);
            int firstRim = raster.column(x - outer);
            int rimPixels = raster.column(x + outer) - firstRim - (endInside - firstInside);
            for (int rim = firstRim; rim < firstRim + rimPixels; rim++) {
                int column = rim < firstInside ? rim : rim + endInside - firstInside;
                double dx = column + 0.5 - x;
                double depth = reach - Math.sqrt(dx * dx + dy * dy);
                int shade = Colors.mix(outline, color, Colors.strength(depth - thickness));
                pixels[start + column] = Colors.mix(pixels[start + column], shade, Colors.strength(depth));
            }
        }
    }

    private static double halfChord(double radius, double offset) {
        return Math.sqrt(Math.max(0, (radius - offset) * (radius + offset)));
    }
}
