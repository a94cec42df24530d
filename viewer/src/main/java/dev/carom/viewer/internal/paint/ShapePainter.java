package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.ShapeGeometry;
import dev.carom.viewer.internal.frame.ShapePoses;
import dev.carom.viewer.internal.raster.LineRasterizer;
import dev.carom.viewer.internal.raster.PolygonRasterizer;
import dev.carom.viewer.internal.raster.Raster;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/** Paints shapes at their true thickness, each with an outline. */
final class ShapePainter {
    /** In points. A shape that is no thicker than two of these is all outline. */
    private static final double OUTLINE = 1.5;
    /** Half of the width, in points, of a shape that has no thickness. */
    private static final double MIN_RADIUS = 1;

    private final Raster raster;
    private final LineRasterizer lines;
    private final PolygonRasterizer polygons;
    private double[] x = {};
    private double[] y = {};

    ShapePainter(Raster raster) {
        this.raster = raster;
        lines = new LineRasterizer(raster);
        polygons = new PolygonRasterizer(raster);
    }

    /** Paints either the sensors, which go under everything since all passes through them, or the rest. */
    void paint(ShapePoses poses, Camera camera, boolean sensors) {
        for (int index = 0; index < poses.count; index++) {
            if (poses.geometry[index].sensor == sensors) paint(poses, index, camera);
        }
    }

    private void paint(ShapePoses poses, int index, Camera camera) {
        ShapeGeometry shape = poses.geometry[index];
        double centerX = camera.screenX(poses.x[index]);
        double centerY = camera.screenY(poses.y[index]);
        if (!raster.intersects(
                centerX, centerY, shape.boundingRadius * camera.scale() + 2 * MIN_RADIUS * raster.density)) return;
        project(shape, centerX, centerY, poses.angle[index], camera.scale());
        double radius = Math.max(MIN_RADIUS * raster.density, shape.radius * camera.scale());
        if (radius > (OUTLINE + 0.5) * raster.density) {
            outline(shape, radius);
            if (shape.filled) polygons.fill(x, y, shape.x.length, shape.fillColor);
            stroke(shape, radius - OUTLINE * raster.density, shape.fillColor);
        } else {
            if (shape.filled) polygons.fill(x, y, shape.x.length, shape.fillColor);
            outline(shape, radius);
        }
    }

    private void project(ShapeGeometry shape, double centerX, double centerY, double angle, double scale) {
        x = DoubleArrays.grow(x, shape.x.length, 0);
        y = DoubleArrays.grow(y, shape.x.length, 0);
        double cos = Math.cos(angle) * scale;
        double sin = Math.sin(angle) * scale;
        for (int point = 0; point < shape.x.length; point++) {
            x[point] = centerX + (shape.x[point] * cos - shape.y[point] * sin);
            y[point] = centerY - (shape.x[point] * sin + shape.y[point] * cos);
        }
    }

    private void outline(ShapeGeometry shape, double radius) {
        if (!shape.sensor) {
            stroke(shape, radius, shape.lineColor);
            return;
        }
        double dashOffset = 0;
        for (int segment = 0; segment < segmentCount(shape); segment++) {
            dashOffset = segment(shape, segment).dashed(radius, shape.lineColor, dashOffset);
        }
    }

    private void stroke(ShapeGeometry shape, double radius, int color) {
        for (int segment = 0; segment < segmentCount(shape); segment++)
            segment(shape, segment).solid(radius, color);
    }

    private static int segmentCount(ShapeGeometry shape) {
        return shape.closed ? shape.x.length : shape.x.length - 1;
    }

    private LineRasterizer segment(ShapeGeometry shape, int from) {
        int to = (from + 1) % shape.x.length;
        return lines.between(x[from], y[from], x[to], y[to]);
    }
}
