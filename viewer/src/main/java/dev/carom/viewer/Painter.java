package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import processing.core.PGraphics;

/** Paints a snapshot as a camera sees it. It needs no display, and allocates only when the picture grows. */
final class Painter {
    /** In pixels. A smaller ball has no shape to show. */
    private static final double SMALLEST_DISC_RADIUS = 0.5;
    /** Balls too small to see are given more area, until together they would cover this share of the picture. */
    private static final double LEAST_INK = 0.05;

    private final int background;
    private final Raster raster = new Raster();
    private final Fluid fluid = new Fluid(raster);
    private final ShapePainter shapes = new ShapePainter(raster);
    private final BallPainter discs;
    private final Edges edges;

    Painter(int background) {
        this.background = background;
        discs = new BallPainter(raster, background);
        edges = new Edges(raster, background);
    }

    /** Replaces the top rows of the graphics, which must be as wide as the camera's picture. */
    void paint(PGraphics graphics, Snapshot snapshot, Camera camera) {
        if (graphics.pixels == null || graphics.pixels.length != graphics.pixelWidth * graphics.pixelHeight) {
            graphics.loadPixels();
        }
        raster.begin(graphics.pixels, camera.width(), camera.height(), background);
        Bounds bounds = snapshot.bounds;
        if (bounds != null) clipToPeriodicEdges(bounds, camera);
        shapes.paint(snapshot.shapes, camera);
        if (snapshot.smallestRadius * camera.scale() < SMALLEST_DISC_RADIUS) paintFluid(snapshot, camera);
        // A fluid would hide the cells, and the cells would cut up the discs.
        snapshot.cells.paint(raster, camera, background);
        if (snapshot.largestRadius * camera.scale() >= SMALLEST_DISC_RADIUS) paintDiscs(snapshot, camera);
        raster.unclip();
        if (bounds != null) edges.paint(bounds, camera);
        graphics.updatePixels();
    }

    private void clipToPeriodicEdges(Bounds bounds, Camera camera) {
        if (wraps(bounds, Side.LEFT)) raster.clipColumns(camera.screenX(bounds.minX()), camera.screenX(bounds.maxX()));
        if (wraps(bounds, Side.TOP)) raster.clipRows(camera.screenY(bounds.maxY()), camera.screenY(bounds.minY()));
    }

    private static boolean wraps(Bounds bounds, Side side) {
        return bounds.edge(side) == Edge.PERIODIC;
    }

    private void paintDiscs(Snapshot balls, Camera camera) {
        Bounds bounds = balls.bounds;
        boolean wrapsX = bounds != null && wraps(bounds, Side.LEFT);
        boolean wrapsY = bounds != null && wraps(bounds, Side.TOP);
        for (int ball = 0; ball < balls.count; ball++) {
            double radius = balls.radius[ball] * camera.scale();
            if (radius < SMALLEST_DISC_RADIUS) continue;
            double x = camera.screenX(balls.x[ball]);
            double y = camera.screenY(balls.y[ball]);
            discs.paint(balls, ball, x, y, radius);
            if (bounds == null) continue;
            double dx = wrapsX ? shift(balls.x[ball], balls.radius[ball], bounds.minX(), bounds.maxX()) : 0;
            double dy = wrapsY ? shift(balls.y[ball], balls.radius[ball], bounds.minY(), bounds.maxY()) : 0;
            if (dx != 0) discs.paint(balls, ball, x + dx * camera.scale(), y, radius);
            if (dy != 0) discs.paint(balls, ball, x, y - dy * camera.scale(), radius);
            if (dx != 0 && dy != 0) discs.paint(balls, ball, x + dx * camera.scale(), y - dy * camera.scale(), radius);
        }
    }

    /** How far off a ball's other image is along a periodic axis, or 0 if it straddles neither edge. */
    private static double shift(double center, double radius, double min, double max) {
        if (center - radius < min) return max - min;
        return center + radius > max ? min - max : 0;
    }

    private void paintFluid(Snapshot balls, Camera camera) {
        if (balls.count == 0) return;
        double leastArea = Math.min(1, LEAST_INK * camera.width() * camera.height() / balls.count);
        fluid.begin();
        for (int ball = 0; ball < balls.count; ball++) {
            double radius = balls.radius[ball] * camera.scale();
            if (radius >= SMALLEST_DISC_RADIUS) continue;
            double area = Math.PI * radius * radius;
            float ink = (float) (area > leastArea ? area : leastArea);
            fluid.add(camera.screenX(balls.x[ball]), camera.screenY(balls.y[ball]), ink, balls.color[ball]);
        }
        fluid.finish();
    }
}
