package dev.carom.viewer.internal.raster;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** Fills or strokes a path of points, in pixels. */
public final class PathRasterizer {
    private final Raster raster;
    private final DoubleArrayList x = new DoubleArrayList();
    private final DoubleArrayList y = new DoubleArrayList();
    /** Where a side crosses the middle of a row: the row in the upper half of each number, the column in the lower. */
    private final LongArrayList crossings = new LongArrayList();

    PathRasterizer(Raster raster) {
        this.raster = raster;
    }

    public void clear() {
        x.clear();
        y.clear();
    }

    public void add(double pointX, double pointY) {
        x.add(pointX);
        y.add(pointY);
    }

    /** Repeats the first point at the end. */
    public void close() {
        add(x.getDouble(0), y.getDouble(0));
    }

    /** A scanline fill of a closed path, by the even-odd rule. It is not antialiased, so stroke the path too. */
    public void fill(int color) {
        crossings.clear();
        for (int to = 1; to < x.size(); to++) {
            addCrossings(x.getDouble(to - 1), y.getDouble(to - 1), x.getDouble(to), y.getDouble(to));
        }
        LongArrays.quickSort(crossings.elements(), 0, crossings.size());
        for (int at = 0; at < crossings.size(); at += 2) {
            int row = (int) (crossings.getLong(at) >> Integer.SIZE);
            raster.fill((int) crossings.getLong(at), row, (int) crossings.getLong(at + 1), row + 1, color);
        }
    }

    private void addCrossings(double x1, double y1, double x2, double y2) {
        int endRow = raster.row(Math.max(y1, y2));
        for (int row = raster.row(Math.min(y1, y2)); row < endRow; row++) {
            double crossing = x1 + (x2 - x1) * ((row + 0.5 - y1) / (y2 - y1));
            crossings.add((long) row << Integer.SIZE | raster.column(crossing));
        }
    }

    public void stroke(double radius, int color, boolean dashed) {
        double dashOffset = 0;
        for (int to = 1; to < x.size(); to++) {
            raster.lines.between(x.getDouble(to - 1), y.getDouble(to - 1), x.getDouble(to), y.getDouble(to));
            if (dashed) dashOffset = raster.lines.dashed(radius, color, dashOffset);
            else raster.lines.solid(radius, color);
        }
    }
}
