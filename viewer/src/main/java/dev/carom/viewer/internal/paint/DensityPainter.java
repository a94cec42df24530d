package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.GridUpscaler;
import dev.carom.viewer.internal.raster.Raster;
import dev.carom.viewer.internal.raster.SplatGrid;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Paints balls that are too small to be discs. Where they are dense, their area and colour are averaged over a few
 * dozen of them into a density field, which takes the noise out of a gas. Elsewhere each is a dot.
 */
final class DensityPainter {
    /** A gas then has about three balls in a cell, and smoothing averages ten cells. */
    private static final double CELL_IN_RADII = 6;
    /** In pixels. */
    private static final double MIN_CELL = 1.8;

    private static final double MAX_CELL = 4.5;
    /** Up to this many balls in a cell, after smoothing, they are dots. A lone ball comes to a quarter at most. */
    private static final float SPARSE = 0.3f;
    /** From this many only the field is painted. */
    private static final float DENSE = 0.6f;
    /**
     * If a typical ball shares its cell with fewer than this, all are dots, since the field would be blotchy. From 1.5
     * times as many, the local density alone decides.
     */
    private static final float MIN_OCCUPANCY = 0.65f;
    /** It is low, or a gas would be too dim to show its colours. */
    private static final float HALF_OPACITY_COVERAGE = 0.1f;
    /** Balls too small to see are given more area, until together they would cover this fraction of the picture. */
    private static final double MIN_TOTAL_COVERAGE = 0.05;
    /** In points. */
    private static final double MIN_DOT_RADIUS = 0.75;

    private final GridUpscaler upscaler = new GridUpscaler();
    private final SplatGrid grid = new SplatGrid();
    /** Each cell's colour times its opacity, as 0xAARRGGBB. */
    private int[] shades = {};

    /** Where each ball's nearest cell begins in the grid's sums, or {@link SplatGrid#OUTSIDE}. */
    private int[] cells = {};

    /** The mean area of a ball, in cells. */
    private float ballArea;
    /** From 0 if all balls are dots to 1 if the local density alone decides. */
    private float maxFieldWeight;

    /** Paints the balls whose radius in pixels, once raised to the minimum, is under the limit. */
    void paint(Raster raster, Frame balls, Camera camera, double minRadius, double limit) {
        double typical = Math.min(limit, Math.max(minRadius, balls.meanRadius * camera.scale()));
        double cell = Math.max(MIN_CELL, Math.min(MAX_CELL, CELL_IN_RADII * typical));
        double minArea = Math.max(
                Math.PI * minRadius * minRadius,
                Math.min(raster.density, MIN_TOTAL_COVERAGE * raster.width * raster.height / balls.count));
        grid.begin(raster.width, raster.height, cell);
        splat(balls, camera, minArea, limit, 1 / (cell * cell));
        if (grid.isEmpty()) return;
        grid.smooth();
        maxFieldWeight = Math.max(0, Math.min(1, 2 * (grid.typicalWeight() / ballArea / MIN_OCCUPANCY - 1)));
        if (maxFieldWeight > 0) {
            shadeCells();
            upscaler.paint(raster, grid, shades);
        }
        paintDots(raster, balls, camera, minRadius, minArea);
    }

    private void splat(Frame balls, Camera camera, double minArea, double limit, double perCell) {
        double areas = 0;
        int count = 0;
        cells = IntArrays.grow(cells, balls.count, 0);
        for (int ball = 0; ball < balls.count; ball++) {
            double radius = balls.radius[ball] * camera.scale();
            cells[ball] = SplatGrid.OUTSIDE;
            if (radius >= limit) continue;
            double own = Math.PI * radius * radius;
            double area = (own > minArea ? own : minArea) * perCell;
            areas += area;
            count++;
            cells[ball] = grid.add(
                    camera.screenX(balls.x[ball]), camera.screenY(balls.y[ball]), (float) area, balls.color[ball]);
        }
        grid.splat();
        ballArea = (float) (areas / count);
    }

    /** From 0 where balls are dots to 1 where only the field is painted. */
    private float fieldWeight(float coverage) {
        if (coverage >= DENSE * ballArea) return maxFieldWeight;
        return coverage <= SPARSE * ballArea ? 0 : maxFieldWeight * (coverage / ballArea - SPARSE) / (DENSE - SPARSE);
    }

    /** Includes two empty cells on each side, for the interpolation. */
    private void shadeCells() {
        shades = IntArrays.grow(shades, grid.columns * grid.rows, 0);
        for (int row = grid.firstRow - 2; row <= grid.lastRow + 2; row++) {
            for (int column = grid.firstColumn - 2; column <= grid.lastColumn + 2; column++) {
                int at = grid.index(column, row);
                float coverage = grid.sums[at];
                int opacity = (int) (255 * fieldWeight(coverage) * coverage / (coverage + HALF_OPACITY_COVERAGE));
                shades[at / SplatGrid.CHANNELS] =
                        opacity == 0 ? 0 : ColorMath.premultiplied(SplatGrid.meanColor(grid.sums, at), opacity);
            }
        }
    }

    private void paintDots(Raster raster, Frame balls, Camera camera, double minRadius, double minArea) {
        double smallest = Math.max(minRadius, MIN_DOT_RADIUS * raster.density);
        // With very many balls the dots are fainter, or they would be brighter than the field beside them.
        double maxOpacity = Math.min(1, Math.sqrt(minArea / raster.density) + 0.25);
        float fieldOnly = maxFieldWeight == 1 ? DENSE * ballArea : Float.POSITIVE_INFINITY;
        for (int ball = 0; ball < balls.count; ball++) {
            if (cells[ball] == SplatGrid.OUTSIDE || grid.sums[cells[ball]] >= fieldOnly) continue;
            double x = camera.screenX(balls.x[ball]);
            double y = camera.screenY(balls.y[ball]);
            if (!raster.intersects(x, y, 2)) continue;
            double radius = Math.max(balls.radius[ball] * camera.scale(), smallest);
            double opacity = maxOpacity * (1 - fieldWeight(grid.sums[cells[ball]]));
            raster.discs.dot(x, y, radius, balls.color[ball], opacity);
        }
    }
}
