package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.SweptArea;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.LineRasterizer;
import dev.carom.viewer.internal.raster.PolygonRasterizer;
import dev.carom.viewer.internal.raster.Raster;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Paints swept areas in two alternating shades, each with an outline. */
final class SweptAreaPainter {
    private static final int EVEN = 0x3d8bfd;
    private static final int ODD = 0xffb03a;
    private static final int SHADE_ALPHA = 84;
    private static final int OUTLINE_ALPHA = 110;
    /** Half of the outline's width, in points. */
    private static final double OUTLINE = 0.6;

    private final Raster raster;
    private final int background;
    private final PolygonRasterizer polygons;
    private final LineRasterizer lines;
    private double[] x = {};
    private double[] y = {};
    private int corners;

    SweptAreaPainter(Raster raster, int background) {
        this.raster = raster;
        this.background = background;
        polygons = new PolygonRasterizer(raster);
        lines = new LineRasterizer(raster);
    }

    void paint(SweptArea area, Camera camera) {
        if (!area.isPresent()) return;
        x = DoubleArrays.grow(x, area.size() + 2, 0);
        y = DoubleArrays.grow(y, area.size() + 2, 0);
        int point = 0;
        while (point < area.size()) {
            long wedge = area.wedge.getLong(point);
            corners = 0;
            corner(area.around.x, area.around.y, camera);
            while (point < area.size() && area.wedge.getLong(point) == wedge) corner(area, point++, camera);
            if (point < area.size()) corner(area, point, camera);
            else corner(area.ball.x, area.ball.y, camera);
            paintWedge(wedge % 2 == 0 ? EVEN : ODD);
        }
    }

    private void corner(SweptArea area, int point, Camera camera) {
        corner(area.around.x + area.x.getDouble(point), area.around.y + area.y.getDouble(point), camera);
    }

    private void corner(double worldX, double worldY, Camera camera) {
        x[corners] = camera.screenX(worldX);
        y[corners++] = camera.screenY(worldY);
    }

    private void paintWedge(int color) {
        polygons.fill(x, y, corners, ColorMath.mix(background, color, SHADE_ALPHA));
        int outline = ColorMath.mix(background, ColorMath.foreground(background), OUTLINE_ALPHA);
        for (int from = corners - 1, to = 0; to < corners; from = to++) {
            lines.between(x[from], y[from], x[to], y[to]).solid(OUTLINE * raster.density, outline);
        }
    }
}
