package dev.carom.viewer;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Paints balls that are too small to have a shape. Where they crowd, their area and colour are averaged over a few
 * dozen of them, which takes the grain out of a gas. Where they are too few for that, each is a speck.
 */
final class Fluid {
    /** A gas then has about three balls in a cell, and smoothing averages ten cells. */
    private static final double CELL_IN_RADII = 6;
    /** In pixels. */
    private static final double SMALLEST_CELL = 1.5;

    private static final double LARGEST_CELL = 4.5;
    /** Up to this many balls in a cell, after smoothing, they are specks. A lone ball comes to a quarter at most. */
    private static final float SPARSE = 0.3f;
    /** From this many they are wholly a fluid. */
    private static final float CROWDED = 0.6f;
    /**
     * If a typical ball shares its cell with fewer than this, all are specks, since chance would make blotches of a
     * fluid. From half as many again, crowding alone decides.
     */
    private static final float THIN = 0.65f;
    /** The coverage that is painted at half strength. It is low, or a gas would be too dim to show its colours. */
    private static final float HALF_STRENGTH_COVERAGE = 0.1f;
    /** Balls too small to see are given more area, until together they would cover this share of the picture. */
    private static final double LEAST_INK = 0.05;
    /** In points. */
    private static final double SMALLEST_SPECK_RADIUS = 0.75;

    private final Raster raster;
    private final Discs discs;
    private final Stretcher stretcher;
    private final Field field = new Field();
    /** Each cell's colour times its opacity, as 0xAARRGGBB. */
    private int[] shades = {};

    /** Where each ball's nearest cell begins in the field's sums, or {@link Field#OUTSIDE}. */
    private int[] cells = {};

    /** The mean area of a ball, in cells. */
    private float ballArea;
    /** From 0 if all balls are specks to 1 if any may be a fluid. */
    private float thickness;

    Fluid(Raster raster, Discs discs) {
        this.raster = raster;
        this.discs = discs;
        stretcher = new Stretcher(raster);
    }

    /** Paints the balls whose radius in pixels, once raised to the least, is under the limit. */
    void paint(Snapshot balls, Camera camera, double leastRadius, double limit) {
        double typical = Math.min(limit, Math.max(leastRadius, balls.meanRadius * camera.scale()));
        double cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, CELL_IN_RADII * typical));
        double leastArea = Math.max(
                Math.PI * leastRadius * leastRadius,
                Math.min(raster.density, LEAST_INK * raster.width * raster.height / balls.count));
        field.begin(raster.width, raster.height, cell, balls.simd);
        gather(balls, camera, leastArea, limit, 1 / (cell * cell));
        if (field.isEmpty()) return;
        field.smooth();
        thickness = Math.max(0, Math.min(1, 2 * (field.typicalWeight() / ballArea / THIN - 1)));
        if (thickness > 0) {
            shadeCells();
            stretcher.paint(field, shades);
        }
        paintSpecks(balls, camera, leastRadius, leastArea);
    }

    private void gather(Snapshot balls, Camera camera, double leastArea, double limit, double perCell) {
        double areas = 0;
        int count = 0;
        cells = IntArrays.grow(cells, balls.count, 0);
        for (int ball = 0; ball < balls.count; ball++) {
            double radius = balls.radius[ball] * camera.scale();
            cells[ball] = Field.OUTSIDE;
            if (radius >= limit) continue;
            double own = Math.PI * radius * radius;
            double area = (own > leastArea ? own : leastArea) * perCell;
            areas += area;
            count++;
            cells[ball] = field.add(
                    camera.screenX(balls.x[ball]), camera.screenY(balls.y[ball]), (float) area, balls.color[ball]);
        }
        ballArea = (float) (areas / count);
    }

    /** From 0 where balls are specks to 1 where they are a fluid. */
    private float crowding(float coverage) {
        if (coverage >= CROWDED * ballArea) return thickness;
        return coverage <= SPARSE * ballArea ? 0 : thickness * (coverage / ballArea - SPARSE) / (CROWDED - SPARSE);
    }

    /** It takes in two empty cells all round, which are read between. */
    private void shadeCells() {
        shades = IntArrays.grow(shades, field.columns * field.rows, 0);
        for (int row = field.firstRow - 2; row <= field.lastRow + 2; row++) {
            for (int column = field.firstColumn - 2; column <= field.lastColumn + 2; column++) {
                int at = field.index(column, row);
                float coverage = field.sums[at];
                int opacity = (int) (255 * crowding(coverage) * coverage / (coverage + HALF_STRENGTH_COVERAGE));
                shades[at / Field.CHANNELS] =
                        opacity == 0 ? 0 : Colors.premultiplied(Field.meanColor(field.sums, at), opacity);
            }
        }
    }

    private void paintSpecks(Snapshot balls, Camera camera, double leastRadius, double leastArea) {
        double smallest = Math.max(leastRadius, SMALLEST_SPECK_RADIUS * raster.density);
        // The dust of a vast crowd is fainter than a lone ball, or it would outshine the fluid beside it.
        double strongest = Math.min(1, Math.sqrt(leastArea / raster.density) + 0.25);
        float whollyFluid = thickness == 1 ? CROWDED * ballArea : Float.POSITIVE_INFINITY;
        for (int ball = 0; ball < balls.count; ball++) {
            if (cells[ball] == Field.OUTSIDE || field.sums[cells[ball]] >= whollyFluid) continue;
            double x = camera.screenX(balls.x[ball]);
            double y = camera.screenY(balls.y[ball]);
            if (!raster.touches(x, y, 2)) continue;
            double radius = Math.max(balls.radius[ball] * camera.scale(), smallest);
            discs.speck(x, y, radius, balls.color[ball], strongest * (1 - crowding(field.sums[cells[ball]])));
        }
    }
}
