package dev.carom.viewer;

import dev.carom.Bounds;

/** Chooses the camera. It keeps the world fitted to the picture until the user pans or zooms. */
final class Framing {
    /** Enough to show the edges, which are drawn outside the bounds. */
    private static final int MARGIN_PIXELS = 6;
    /** Left on each side of unbounded balls, as a share of the longer side of their extent. */
    private static final double ROOM = 0.15;

    private static final double FARTHEST_ZOOM_OUT = 1000;
    /** Zooming in stops where a pixel is this few steps of a double wide, and panning would stick. */
    private static final double FEWEST_ULPS_A_PIXEL = 4;

    private Camera camera = new Camera(0, 0, 1, 1, 1);
    private boolean fitted;
    private boolean moved;
    private double subjectX;
    private double subjectY;
    private double subjectWidth = 1;
    private double subjectHeight = 1;

    Camera camera() {
        return camera;
    }

    /** Adapts to the picture's size, and fits the first snapshot that has anything in it. */
    void follow(Snapshot snapshot, int width, int height) {
        if (width != camera.width() || height != camera.height()) {
            camera = camera.resized(width, height);
            if (!moved) camera = home();
        }
        if (!fitted) fit(snapshot);
    }

    /** Frames the bounds or, if there are none, the balls as they are now. */
    void fit(Snapshot snapshot) {
        Bounds bounds = snapshot.bounds;
        if (bounds != null) frame(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY(), 0);
        else if (snapshot.count > 0) frameBalls(snapshot);
    }

    private void frameBalls(Snapshot balls) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = Double.NEGATIVE_INFINITY;
        for (int ball = 0; ball < balls.count; ball++) {
            minX = Math.min(minX, balls.x[ball] - balls.radius[ball]);
            minY = Math.min(minY, balls.y[ball] - balls.radius[ball]);
            maxX = Math.max(maxX, balls.x[ball] + balls.radius[ball]);
            maxY = Math.max(maxY, balls.y[ball] + balls.radius[ball]);
        }
        // A ball or two would otherwise fill the picture, and leave it at once.
        double room = Math.max(ROOM * Math.max(maxX - minX, maxY - minY), 2 * balls.largestRadius);
        frame(minX, minY, maxX, maxY, room);
    }

    private void frame(double minX, double minY, double maxX, double maxY, double room) {
        subjectX = minX / 2 + maxX / 2;
        subjectY = minY / 2 + maxY / 2;
        subjectWidth = maxX - minX + 2 * room;
        subjectHeight = maxY - minY + 2 * room;
        fitted = true;
        moved = false;
        camera = home();
    }

    private Camera home() {
        double across = Math.max(1, camera.width() - 2 * MARGIN_PIXELS) / subjectWidth;
        double up = Math.max(1, camera.height() - 2 * MARGIN_PIXELS) / subjectHeight;
        return new Camera(subjectX, subjectY, Math.min(across, up), camera.width(), camera.height());
    }

    void drag(double right, double down) {
        camera = camera.dragged(right, down);
        moved = true;
    }

    void zoom(double factor, double pixelX, double pixelY) {
        double homeScale = home().scale();
        double place = Math.max(Math.abs(camera.centerX()), Math.abs(camera.centerY()));
        double grain = Math.ulp(Math.max(place, Math.max(subjectWidth, subjectHeight)));
        double closest = Math.max(homeScale, 1 / (FEWEST_ULPS_A_PIXEL * grain));
        double scale = Math.max(homeScale / FARTHEST_ZOOM_OUT, Math.min(closest, camera.scale() * factor));
        camera = camera.zoomed(scale, pixelX, pixelY);
        moved = true;
    }
}
