package dev.carom.internal.broadphase;

import static dev.carom.internal.broadphase.StripTable.LAST_CELL;
import static dev.carom.internal.broadphase.StripTable.SHIFT;

import dev.carom.broadphase.Broadphase;
import dev.carom.broadphase.Paths;

/**
 * One grid of square cells, kept in a {@link SparseCells} that other grids may share.
 *
 * <p>A disc belongs to the cell of the middle of its path, and no path with its disc is wider than a cell. So a disc
 * stays within half a cell of its own, and two that touch lie in the same or adjoining cells.
 */
final class SparseGrid {
    /** A look-up by key costs about as much as scanning this many strips in order. */
    private static final int LOOK_UP_COST = 3;

    private final SparseCells cells;
    private final StripTable strips;
    private final int level;
    private double cellWidth;
    private double cellsPerUnit;
    private double originX;
    private double originY;
    private int lastColumn;
    private int lastRow;
    private int firstStrip;
    private int endStrip;

    SparseGrid(SparseCells cells, int level) {
        this.cells = cells;
        this.strips = cells.strips();
        this.level = level;
    }

    /** Adds the discs {@code members[from]} up to {@code members[to]}, none of which sweeps more than the width. */
    void fill(Paths paths, int[] members, int from, int to, float width) {
        cellWidth = width;
        cellsPerUnit = 1 / cellWidth;
        originX = paths.minX() - cellWidth;
        originY = paths.minY() - cellWidth;
        lastColumn = column(paths.maxX() + cellWidth);
        lastRow = row(paths.maxY() + cellWidth);
        float[] x = paths.x();
        float[] y = paths.y();
        float[] dx = paths.dx();
        float[] dy = paths.dy();
        firstStrip = strips.end();
        for (int i = from; i < to; i++) {
            int disc = members[i];
            cells.add(
                    disc,
                    level,
                    row(SweptInterval.middle(y[disc], dy[disc])),
                    column(SweptInterval.middle(x[disc], dx[disc])));
        }
        endStrip = strips.end();
    }

    /** Reports, once each, at least the discs that touch the box anywhere on their paths. */
    void search(float minX, float minY, float maxX, float maxY, RangeConsumer out) {
        double reach = 0.5 * cellWidth;
        int left = Math.max(0, column(minX - reach));
        int right = Math.min(lastColumn, column(maxX + reach));
        int bottom = Math.max(0, row(minY - reach));
        int top = Math.min(lastRow, row(maxY + reach));
        if (left > right || bottom > top) return;
        long lookUps = (top - bottom + 1L) * ((right >> SHIFT) - (left >> SHIFT) + 1);
        if (lookUps * LOOK_UP_COST > endStrip - firstStrip) {
            scanStrips(left, bottom, right, top, out);
        } else {
            lookUpStrips(left, bottom, right, top, out);
        }
    }

    /** About how many strips a search looks up, for a square box of this width. */
    double lookUpsFor(double width) {
        double cellsAcross = width * cellsPerUnit + 2;
        return cellsAcross * (1 + cellsAcross / (LAST_CELL + 1));
    }

    /** Draws the occupied cells. */
    void outline(Broadphase.Outline out) {
        for (int strip = firstStrip; strip < endStrip; strip++) {
            double y = originY + strips.row(strip) * cellWidth;
            for (long rest = strips.occupied(strip); rest != 0; rest &= rest - 1) {
                double x = originX + (strips.firstColumn(strip) + Long.numberOfTrailingZeros(rest)) * cellWidth;
                out.box(x, y, x + cellWidth, y + cellWidth);
            }
        }
    }

    private void lookUpStrips(int left, int bottom, int right, int top, RangeConsumer out) {
        for (int position = left >> SHIFT; position <= right >> SHIFT; position++) {
            int fromCell = Math.max(0, left - (position << SHIFT));
            int toCell = Math.min(LAST_CELL, right - (position << SHIFT));
            for (int row = bottom; row <= top; row++) {
                cells.visit(strips.find(StripTable.key(level, row, position)), fromCell, toCell, out);
            }
        }
    }

    private void scanStrips(int left, int bottom, int right, int top, RangeConsumer out) {
        for (int strip = firstStrip; strip < endStrip; strip++) {
            int row = strips.row(strip);
            int fromCell = Math.max(0, left - strips.firstColumn(strip));
            int toCell = Math.min(LAST_CELL, right - strips.firstColumn(strip));
            if (((row - bottom) | (top - row) | (toCell - fromCell)) >= 0) cells.visit(strip, fromCell, toCell, out);
        }
    }

    private int column(double x) {
        return (int) ((x - originX) * cellsPerUnit);
    }

    private int row(double y) {
        return (int) ((y - originY) * cellsPerUnit);
    }
}
