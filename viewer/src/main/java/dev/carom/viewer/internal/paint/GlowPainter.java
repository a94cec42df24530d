package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.Raster;
import dev.carom.viewer.internal.raster.SplatGrid;

/**
 * Paints balls as stars, by additive blending. Each gives the same light, as a point with a narrow and a wide halo. The
 * sum is tone-mapped by asinh, as in astronomy: linear for faint tails and logarithmic for cores. The unit is the light
 * of all stars spread evenly over the picture, so a galaxy looks alike with any number of them, at any size.
 */
final class GlowPainter {
    /** The light at which the curve turns from proportional to logarithmic. */
    private static final double KNEE = 1.5;
    /** The light that is painted fully opaque. */
    private static final double FULL_LIGHT = 60;
    /** The light that is painted white, whatever its colour. */
    private static final double WHITE_LIGHT = 220;
    /** Fewer stars are each as bright as if there were this many. */
    private static final int MIN_STARS = 4000;

    private static final float POINT_SHARE = 0.2f;
    private static final float NEAR_SHARE = 0.35f;
    private static final float FAR_SHARE = 0.45f;
    /** The cell sizes of the two halos, as fractions of the square root of the picture's area. */
    private static final double NEAR_CELL = 1 / 400.0;

    private static final double FAR_CELL = 1 / 80.0;
    /** The lookup table is indexed by the square root of the light, which resolves the steep start of the curve. */
    private static final int TONES = 4096;

    private static final float TONES_PER_ROOT = (float) (TONES / Math.sqrt(WHITE_LIGHT));

    private final SplatGrid points = new SplatGrid();
    private final SplatGrid near = new SplatGrid();
    private final SplatGrid far = new SplatGrid();
    private final int[] alpha = new int[TONES + 1];
    private final int[] whiteness = new int[TONES + 1];
    private float[] light = {};

    GlowPainter() {
        for (int tone = 0; tone <= TONES; tone++) {
            double level = level(Math.pow(tone / TONES_PER_ROOT, 2));
            alpha[tone] = ColorMath.alpha(level / level(FULL_LIGHT));
            whiteness[tone] = ColorMath.alpha(Math.pow(level / level(WHITE_LIGHT), 4));
        }
    }

    private static double level(double light) {
        return Math.log(light / KNEE + Math.hypot(light / KNEE, 1));
    }

    void paint(Raster raster, Frame stars, Camera camera) {
        double area = (double) raster.width * raster.height;
        double nearCell = Math.max(1.5, NEAR_CELL * Math.sqrt(area));
        double farCell = nearCell * (FAR_CELL / NEAR_CELL);
        points.begin(raster.width, raster.height, 1);
        near.begin(raster.width, raster.height, nearCell);
        far.begin(raster.width, raster.height, farCell);
        double each = area / Math.max(MIN_STARS, stars.count);
        float inPoint = (float) (POINT_SHARE * each);
        float inNear = (float) (NEAR_SHARE * each / (nearCell * nearCell));
        for (int star = 0; star < stars.count; star++) {
            double x = camera.screenX(stars.x[star]);
            double y = camera.screenY(stars.y[star]);
            points.add(x, y, inPoint, stars.color[star]);
            near.add(x, y, inNear, stars.color[star]);
        }
        points.splat();
        near.splat();
        far.addAll(near, (float) (FAR_SHARE / NEAR_SHARE * Math.pow(nearCell / farCell, 2)));
        if (far.isEmpty()) return;
        near.smooth();
        far.smooth();
        far.smooth();
        int first = raster.column(far.toPixels(far.firstColumn - 1));
        int end = raster.column(far.toPixels(far.lastColumn + 1));
        int endRow = raster.row(far.toPixels(far.lastRow + 1));
        if (light.length < raster.width * SplatGrid.CHANNELS) light = new float[raster.width * SplatGrid.CHANNELS];
        for (int row = raster.row(far.toPixels(far.firstRow - 1)); row < endRow; row++)
            paintRow(raster, row, first, end);
    }

    private void paintRow(Raster raster, int row, int first, int end) {
        int own = (int) points.toCells(0.5);
        System.arraycopy(points.sums, points.index(own, own + row), light, 0, end * SplatGrid.CHANNELS);
        near.addRowTo(light, row, first, end);
        far.addRowTo(light, row, first, end);
        int[] pixels = raster.pixels;
        int start = row * raster.width;
        for (int column = first; column < end; column++) {
            int at = column * SplatGrid.CHANNELS;
            int tone = Math.min(TONES, (int) ((float) Math.sqrt(light[at]) * TONES_PER_ROOT));
            if (alpha[tone] == 0) continue;
            int color = ColorMath.mix(SplatGrid.meanColor(light, at), raster.foreground, whiteness[tone]);
            pixels[start + column] = ColorMath.mix(pixels[start + column], color, alpha[tone]);
        }
    }
}
