package dev.carom.viewer.internal.raster;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** Fills polygons, concave ones too. It leaves their rims rough, for an outline to cover. */
public final class PolygonRasterizer {
    private final Raster raster;
    /** Where a side crosses the middle of a row: the row in the upper half of each number, the column in the lower. */
    private final LongArrayList crossings = new LongArrayList();

    public PolygonRasterizer(Raster raster) {
        this.raster = raster;
    }

    /** The corners are in pixels. */
    public void fill(double[] x, double[] y, int corners, int color) {
        crossings.clear();
        for (int from = corners - 1, to = 0; to < corners; from = to++) cross(x[from], y[from], x[to], y[to]);
        LongArrays.quickSort(crossings.elements(), 0, crossings.size());
        for (int at = 0; at < crossings.size(); at += 2) {
            int row = (int) (crossings.getLong(at) >> Integer.SIZE);
            raster.fill((int) crossings.getLong(at), row, (int) crossings.getLong(at + 1), row + 1, color);
        }
    }

    private void cross(double x1, double y1, double x2, double y2) {
        int endRow = raster.row(Math.max(y1, y2));
        for (int row = raster.row(Math.min(y1, y2)); row < endRow; row++) {
            double x = x1 + (x2 - x1) * ((row + 0.5 - y1) / (y2 - y1));
            crossings.add((long) row << Integer.SIZE | raster.column(x));
        }
    }
}
