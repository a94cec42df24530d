package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.SweptArea;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.PathRasterizer;
import dev.carom.viewer.internal.raster.Raster;

/** Paints swept areas in two alternating shades, each with an outline. */
final class SweptAreaPainter {
    private static final int EVEN = 0x3d8bfd;
    private static final int ODD = 0xffb03a;
    private static final int SHADE_ALPHA = 84;
    private static final int OUTLINE_ALPHA = 110;
    /** Half of the outline's width, in points. */
    private static final double OUTLINE = 0.6;

    private SweptAreaPainter() {}

    static void paint(Raster raster, SweptArea area, Camera camera) {
        if (!area.isPresent()) return;
        int outline = ColorMath.mix(raster.background, raster.foreground, OUTLINE_ALPHA);
        PathRasterizer path = raster.path;
        for (int first = 0, end = 0; first < area.size(); first = end) {
            long wedge = area.wedge.getLong(first);
            while (end < area.size() && area.wedge.getLong(end) == wedge) end++;
            path.clear();
            addPoint(path, area, end, camera);
            path.add(camera.screenX(area.around.x), camera.screenY(area.around.y));
            for (int point = first; point <= end; point++) addPoint(path, area, point, camera);
            path.fill(ColorMath.mix(raster.background, wedge % 2 == 0 ? EVEN : ODD, SHADE_ALPHA));
            path.stroke(OUTLINE * raster.density, outline, false);
        }
    }

    /** The point after the last is the ball itself. */
    private static void addPoint(PathRasterizer path, SweptArea area, int point, Camera camera) {
        double x = point == area.size() ? area.ball.x : area.around.x + area.x.getDouble(point);
        double y = point == area.size() ? area.ball.y : area.around.y + area.y.getDouble(point);
        path.add(camera.screenX(x), camera.screenY(y));
    }
}
