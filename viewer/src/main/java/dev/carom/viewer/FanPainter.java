package dev.carom.viewer;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Paints swept areas in two alternating shades, each with an outline. */
final class FanPainter {
    private static final int EVEN = 0x3d8bfd;
    private static final int ODD = 0xffb03a;
    private static final int SHADE_STRENGTH = 84;
    private static final int OUTLINE_STRENGTH = 110;
    /** Half of the outline's width, in points. */
    private static final double OUTLINE = 0.6;

    private final Raster raster;
    private final int background;
    private final Interiors interiors;
    private final Strokes strokes;
    private double[] x = {};
    private double[] y = {};
    private int corners;

    FanPainter(Raster raster, int background) {
        this.raster = raster;
        this.background = background;
        interiors = new Interiors(raster);
        strokes = new Strokes(raster);
    }

    void paint(Fan fan, Camera camera) {
        if (!fan.isPresent()) return;
        x = DoubleArrays.grow(x, fan.size() + 2, 0);
        y = DoubleArrays.grow(y, fan.size() + 2, 0);
        int point = 0;
        while (point < fan.size()) {
            long wedge = fan.wedge.getLong(point);
            corners = 0;
            corner(fan.around.x, fan.around.y, camera);
            while (point < fan.size() && fan.wedge.getLong(point) == wedge) corner(fan, point++, camera);
            if (point < fan.size()) corner(fan, point, camera);
            else corner(fan.ball.x, fan.ball.y, camera);
            paintWedge(wedge % 2 == 0 ? EVEN : ODD);
        }
    }

    private void corner(Fan fan, int point, Camera camera) {
        corner(fan.around.x + fan.x.getDouble(point), fan.around.y + fan.y.getDouble(point), camera);
    }

    private void corner(double worldX, double worldY, Camera camera) {
        x[corners] = camera.screenX(worldX);
        y[corners++] = camera.screenY(worldY);
    }

    private void paintWedge(int color) {
        interiors.fill(x, y, corners, Colors.mix(background, color, SHADE_STRENGTH));
        int outline = Colors.mix(background, Colors.ink(background), OUTLINE_STRENGTH);
        for (int from = corners - 1, to = 0; to < corners; from = to++) {
            strokes.between(x[from], y[from], x[to], y[to]).solid(OUTLINE * raster.density, outline);
        }
    }
}
