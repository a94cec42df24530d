package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.ShapeGeometry;
import dev.carom.viewer.internal.frame.ShapePose;
import dev.carom.viewer.internal.raster.PathRasterizer;
import dev.carom.viewer.internal.raster.Raster;
import java.util.List;

/** Paints shapes at their true thickness, each with an outline. */
final class ShapePainter {
    /** In points. A shape that is no thicker than two of these is all outline. */
    private static final double OUTLINE = 1.5;
    /** Half of the width, in points, of a shape that has no thickness. */
    private static final double MIN_RADIUS = 1;

    private ShapePainter() {}

    /** Paints either the sensors, which go under everything else, or the other shapes. */
    static void paint(Raster raster, List<ShapePose> poses, Camera camera, boolean sensors) {
        for (int index = 0; index < poses.size(); index++) {
            if (poses.get(index).geometry.sensor == sensors) paint(raster, poses.get(index), camera);
        }
    }

    private static void paint(Raster raster, ShapePose pose, Camera camera) {
        ShapeGeometry shape = pose.geometry;
        double x = camera.screenX(pose.x);
        double y = camera.screenY(pose.y);
        if (!raster.intersects(x, y, shape.boundingRadius * camera.scale() + 2 * MIN_RADIUS * raster.density)) return;

        double cos = Math.cos(pose.angle) * camera.scale();
        double sin = Math.sin(pose.angle) * camera.scale();
        PathRasterizer path = raster.path;
        path.clear();
        for (int at = 0; at < shape.x.length; at++) {
            path.add(x + (shape.x[at] * cos - shape.y[at] * sin), y - (shape.x[at] * sin + shape.y[at] * cos));
        }
        if (shape.closed) path.close();

        double radius = Math.max(MIN_RADIUS * raster.density, shape.radius * camera.scale());
        boolean thick = radius > (OUTLINE + 0.5) * raster.density;
        if (thick) path.stroke(radius, shape.lineColor, shape.sensor);
        if (shape.filled) path.fill(shape.fillColor);
        if (thick) path.stroke(radius - OUTLINE * raster.density, shape.fillColor, false);
        else path.stroke(radius, shape.lineColor, shape.sensor);
    }
}
