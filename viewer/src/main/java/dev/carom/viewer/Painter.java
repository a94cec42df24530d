package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Side;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;

/** Paints a snapshot as a camera sees it. It needs no display, and keeps what it allocates for the next frame. */
final class Painter {
    /** In pixels. A smaller ball has no shape to show. */
    private static final double SMALLEST_DISC_RADIUS = 0.5;
    /** In pixels. A crowd of smaller discs looks like noise. */
    private static final double SMALLEST_CROWD_RADIUS = 1;
    /** In points. A smaller ball that glows is all light. */
    private static final double SMALLEST_GLOWING_DISC_RADIUS = 1.5;

    private final int background;
    private final Raster raster = new Raster();
    private final ShapePainter shapes = new ShapePainter(raster);
    private final TrailPainter trails = new TrailPainter(raster);
    private final FanPainter fan;
    private final Fluid fluid;
    private final Glow glow;
    private final BallPainter discs;
    private final Edges edges;
    private final Caption caption;
    private final Legend legend;

    Painter(int background) {
        this.background = background;
        fan = new FanPainter(raster, background);
        fluid = new Fluid(raster, new Discs(raster, background));
        glow = new Glow(raster, background);
        discs = new BallPainter(raster, background);
        edges = new Edges(raster, background);
        caption = new Caption(raster, background);
        legend = new Legend(raster, background);
    }

    /**
     * Replaces the image, which must have the size of the camera's picture. The camera measures in
     * points, as Processing does: on a dense screen each is several pixels wide.
     */
    void paint(PImage image, Snapshot snapshot, Camera inPoints) {
        if (image.pixels == null || image.pixels.length != image.pixelWidth * image.pixelHeight) image.loadPixels();
        Camera camera = inPoints.magnified(image.pixelDensity);
        raster.begin(image.pixels, camera.width(), camera.height(), background);
        raster.density = image.pixelDensity;
        paintWorld(snapshot, camera);
        raster.unclip();
        if (snapshot.bounds != null) edges.paint(snapshot.bounds, camera);
        boolean captioned = caption.paint(snapshot.view);
        if (snapshot.view.legend()) legend.paint(snapshot, captioned);
        image.updatePixels();
    }

    private void paintWorld(Snapshot snapshot, Camera camera) {
        double least = snapshot.view.minSize() * raster.density;
        double limit = smallestDiscRadius(snapshot, camera, least);
        clip(snapshot.bounds, camera, false);
        shapes.paint(snapshot.shapes, camera, true);
        fan.paint(snapshot.fan, camera);
        trails.paint(snapshot, camera);
        // Smoothing spreads balls into walls and shapes, so those cut it off or cover it.
        clip(snapshot.bounds, camera, true);
        if (snapshot.view.glow()) glow.paint(snapshot, camera);
        else if (least < limit && snapshot.smallestRadius * camera.scale() < limit && snapshot.count > 0) {
            fluid.paint(snapshot, camera, least, limit);
        }
        clip(snapshot.bounds, camera, false);
        shapes.paint(snapshot.shapes, camera, false);
        // A fluid would hide the cells, and the cells would cut up the discs.
        snapshot.cells.paint(raster, camera, background);
        if (Math.max(least, snapshot.largestRadius * camera.scale()) >= limit) {
            paintDiscs(snapshot, camera, least, limit);
        }
    }

    private double smallestDiscRadius(Snapshot snapshot, Camera camera, double least) {
        if (snapshot.view.glow()) return SMALLEST_GLOWING_DISC_RADIUS * raster.density;
        double typical = Math.max(least, snapshot.meanRadius * camera.scale());
        // The larger balls of a fluid belong to it, and are not sprinkled on top.
        return typical < SMALLEST_CROWD_RADIUS ? Math.max(SMALLEST_CROWD_RADIUS, 2 * typical) : SMALLEST_DISC_RADIUS;
    }

    /** Keeps painting within periodic edges, and perhaps within walls. */
    private void clip(@Nullable Bounds bounds, Camera camera, boolean toWalls) {
        raster.unclip();
        if (bounds == null) return;
        raster.clipColumns(
                confines(bounds, Side.LEFT, toWalls) ? camera.screenX(bounds.minX()) : 0,
                confines(bounds, Side.RIGHT, toWalls) ? camera.screenX(bounds.maxX()) : raster.width);
        raster.clipRows(
                confines(bounds, Side.TOP, toWalls) ? camera.screenY(bounds.maxY()) : 0,
                confines(bounds, Side.BOTTOM, toWalls) ? camera.screenY(bounds.minY()) : raster.height);
    }

    private static boolean confines(Bounds bounds, Side side, boolean ifWall) {
        return bounds.edge(side) == Edge.PERIODIC || (ifWall && bounds.edge(side) == Edge.WALL);
    }

    private void paintDiscs(Snapshot balls, Camera camera, double least, double limit) {
        Bounds bounds = balls.bounds;
        boolean wrapsX = bounds != null && bounds.edge(Side.LEFT) == Edge.PERIODIC;
        boolean wrapsY = bounds != null && bounds.edge(Side.TOP) == Edge.PERIODIC;
        for (int ball = 0; ball < balls.count; ball++) {
            double own = balls.radius[ball] * camera.scale();
            double radius = own > least ? own : least;
            if (radius < limit) continue;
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
}
