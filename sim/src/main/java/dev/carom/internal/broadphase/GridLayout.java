package dev.carom.internal.broadphase;

import dev.carom.broadphase.Paths;

/** The size and the number of the grid's cells. */
final class GridLayout {
    static final int MAX_CELLS_PER_DISC = 2;

    /** Adding this to a float that is not negative rounds it, and leaves the whole number in its low bits. */
    static final float ROUNDING_BIAS = 0x1p23f;

    static final int ROUNDING_BIAS_BITS = Float.floatToRawIntBits(ROUNDING_BIAS);

    /** In diameters. Taller strips enter fewer discs twice, but put more between a disc and its last neighbour. */
    private static final float STRIP_HEIGHT = 6.5f;

    /** Among discs that are dense or of mixed sizes, the limit is this many discs in a diameter's length of a strip. */
    private static final float STRIP_DENSITY = 2.5f;

    /** But that limit is no less than this many times the distance between them. */
    private static final float STRIP_SPACINGS = 2.8f;

    /** In diameters. Narrower cells sort a strip better, but there are more of them to count. */
    private static final float CELL_WIDTH = 0.45f;

    /** The middle of the first cell. */
    float left;

    float bottom;
    float columnsPerUnit;
    float rowsPerUnit;
    int columns;
    int rows;

    /** How far a disc gets from the middle of its path, along either axis. */
    float maxReach;

    /** The search distance along a strip. */
    float window;

    void fit(Paths paths) {
        float travel = paths.maxTravel();
        maxReach = paths.maxRadius() + 0.5f * travel;
        float cellWidth = Math.max(CELL_WIDTH * 2 * paths.maxRadius(), travel);
        float margin = 2 * maxReach + travel;
        float width = paths.maxX() - paths.minX() + 2 * travel;
        float height = paths.maxY() - paths.minY() + 2 * margin;
        float spacing = (float) Math.sqrt(width * height / paths.count());
        float diameter = 2 * paths.maxRadius();
        float limit = Math.max(STRIP_DENSITY * spacing / diameter, STRIP_SPACINGS) * spacing;
        float stripHeight = Math.max(Math.min(STRIP_HEIGHT * diameter, limit), 4 * maxReach);
        while ((width / cellWidth + 2) * (height / stripHeight + 1.1f) > MAX_CELLS_PER_DISC * (paths.count() + 1f)) {
            cellWidth *= 1.25f;
            stripHeight *= 1.25f;
        }
        columnsPerUnit = 1 / cellWidth;
        rowsPerUnit = 1 / stripHeight;
        left = paths.minX() - travel;
        bottom = paths.minY() - margin;
        columns = column(paths.maxX() + travel) + 1;
        rows = row(paths.maxY() + margin) + 1;
        // Discs within a cell are in no order, so the search runs a cell further than a disc can reach.
        window = 2 * maxReach + cellWidth;
    }

    int cells() {
        return rows * columns;
    }

    /** For a coordinate within the paths' box. Casting to int is slower, and on Java 17 has no vector form. */
    int column(float x) {
        return Float.floatToRawIntBits((x - left) * columnsPerUnit + ROUNDING_BIAS) - ROUNDING_BIAS_BITS;
    }

    int row(float y) {
        return Float.floatToRawIntBits((y - bottom) * rowsPerUnit + ROUNDING_BIAS) - ROUNDING_BIAS_BITS;
    }

    /** For any coordinate. */
    int nearestColumn(float x) {
        return x < left ? 0 : Math.min(columns - 1, column(x));
    }

    int nearestRow(float y) {
        return y < bottom ? 0 : Math.min(rows - 1, row(y));
    }
}
