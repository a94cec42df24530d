package dev.carom.viewer;

import dev.carom.viewer.internal.gauges.Interest;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import processing.core.PImage;

/**
 * The part of the window that shows the world, painted with one pixel for each of the screen's. Places are given in the
 * window's units, which on a dense screen are larger, and not always by a whole factor.
 */
final class Easel {
    /** How long the camera takes to reach a ball that it is to follow, and to come back. */
    private static final double SLIDE_NANOS = 0.3e9;

    private final PImage canvas = new PImage();
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    private Painter painter;
    private Framing framing = new Framing();
    private Camera camera = framing.camera();
    /** The painter's points in one of the window's units. */
    private double points = 1;
    /** Whether the user has placed the camera, which then stays there. */
    private boolean placed;

    private int followedId = Interest.NO_BALL;
    private Camera slideFrom = camera;
    private long slideStart;
    private boolean sliding;

    Easel(int background) {
        painter = new Painter(background);
    }

    /** @param related whether it is the last scene, read again, on which the user's camera is still of use */
    void changeScene(int background, boolean related) {
        painter = new Painter(background);
        placed &= related;
        if (!placed) framing = new Framing();
        followedId = Interest.NO_BALL;
        sliding = false;
    }

    /** @param graphics measures in the screen's pixels */
    void paint(Graphics2D graphics, Snapshot snapshot, Rectangle area, double density, long now) {
        int whole = (int) Math.max(1, Math.round(density));
        points = density / whole;
        int width = (int) Math.ceil(area.width * points);
        int height = (int) Math.ceil(area.height * points);
        resize(width, height, whole);
        aim(snapshot, width, height, now);
        painter.paint(canvas, snapshot, camera);
        graphics.drawImage(image, 0, 0, null);
    }

    private void resize(int width, int height, int pixelDensity) {
        if (width == canvas.width && height == canvas.height && pixelDensity == canvas.pixelDensity) return;
        canvas.width = width;
        canvas.height = height;
        canvas.pixelDensity = pixelDensity;
        canvas.pixelWidth = width * pixelDensity;
        canvas.pixelHeight = height * pixelDensity;
        image = new BufferedImage(canvas.pixelWidth, canvas.pixelHeight, BufferedImage.TYPE_INT_RGB);
        canvas.pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private void aim(Snapshot snapshot, int width, int height, long now) {
        if (snapshot.filled && snapshot.followedId != followedId) {
            followedId = snapshot.followedId;
            if (followedId == Interest.NO_BALL && !placed) framing = new Framing();
            slideFrom = camera;
            slideStart = now;
            sliding = true;
        }
        framing.follow(snapshot, width, height);
        camera = framing.camera();
        sliding &= now - slideStart < SLIDE_NANOS;
        if (!sliding) return;
        double left = Math.pow(1 - (now - slideStart) / SLIDE_NANOS, 3);
        camera = new Camera(
                camera.centerX() + left * (slideFrom.centerX() - camera.centerX()),
                camera.centerY() + left * (slideFrom.centerY() - camera.centerY()),
                camera.scale() * Math.pow(slideFrom.scale() / camera.scale(), left),
                width,
                height);
    }

    /** Whether the camera is on its way, and needs frames although nothing else changes. */
    boolean isSliding() {
        return sliding;
    }

    /** In the painter's points. */
    Camera camera() {
        return camera;
    }

    double worldX(double x) {
        return camera.worldX(x * points);
    }

    double worldY(double y) {
        return camera.worldY(y * points);
    }

    double windowX(double x) {
        return camera.screenX(x) / points;
    }

    double windowY(double y) {
        return camera.screenY(y) / points;
    }

    /** The window's units in one of the world's. */
    double scale() {
        return camera.scale() / points;
    }

    /** The shorter side of what is shown, in the world's units. */
    double sight() {
        return Math.min(camera.width(), camera.height()) / camera.scale();
    }

    void drag(double right, double down) {
        framing.drag(right * points, down * points);
        place();
    }

    void zoom(double factor, double x, double y) {
        framing.zoom(factor, x * points, y * points);
        place();
    }

    void zoom(double factor) {
        zoom(factor, camera.width() / points / 2, camera.height() / points / 2);
    }

    private void place() {
        placed = true;
        camera = framing.camera();
        sliding = false;
    }

    /** While a ball is followed, this takes effect when that ends. */
    void fit(Snapshot snapshot) {
        placed = false;
        if (followedId == Interest.NO_BALL) framing.fit(snapshot);
    }

    /** Keeps the picture from jumping under the user's hand: to the first ball, or back from a followed one. */
    void hold(boolean followingEnds) {
        framing.settle();
        placed |= followingEnds;
    }
}
