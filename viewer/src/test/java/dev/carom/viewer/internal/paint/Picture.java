package dev.carom.viewer.internal.paint;

import dev.carom.World;
import dev.carom.scenes.ColorBy;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.FrameRecorder;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PGraphics;

/** Balls painted with no display, for tests to look at. */
public final class Picture {
    final Frame snapshot = new Frame();
    public final PGraphics graphics = new PGraphicsJava2D();
    private final FramePainter painter;
    private final FrameRecorder recorder;

    public Picture(int width, int height, int background) {
        graphics.setParent(new PApplet());
        graphics.setPrimary(false);
        graphics.setSize(width, height);
        painter = new FramePainter(background);
        recorder = new FrameRecorder(
                ViewSettings.DEFAULT.withBackground(background).withColorBy(ColorBy.SCENE));
        snapshot.minRadius = Double.POSITIVE_INFINITY;
    }

    Picture of(World world) {
        recorder.record(world, snapshot, true);
        return this;
    }

    Picture ball(double x, double y, double radius, int color) {
        int ball = snapshot.count++;
        if (ball == snapshot.x.length) {
            snapshot.x = Arrays.copyOf(snapshot.x, 2 * ball + 1);
            snapshot.y = Arrays.copyOf(snapshot.y, 2 * ball + 1);
            snapshot.radius = Arrays.copyOf(snapshot.radius, 2 * ball + 1);
            snapshot.color = Arrays.copyOf(snapshot.color, 2 * ball + 1);
        }
        snapshot.x[ball] = x;
        snapshot.y[ball] = y;
        snapshot.radius[ball] = radius;
        snapshot.color[ball] = color;
        snapshot.minRadius = Math.min(snapshot.minRadius, radius);
        snapshot.maxRadius = Math.max(snapshot.maxRadius, radius);
        snapshot.meanRadius += (radius - snapshot.meanRadius) / snapshot.count;
        return this;
    }

    /** With a pixel for each unit of length, and the origin at the bottom left. */
    Picture paint() {
        return paint(camera());
    }

    Camera camera() {
        return new Camera(graphics.width / 2.0, graphics.height / 2.0, 1, graphics.width, graphics.height);
    }

    Picture paint(Camera camera) {
        graphics.beginDraw();
        painter.paint(graphics, snapshot, camera);
        graphics.endDraw();
        return this;
    }

    Picture paintFitted() {
        CameraController cameras = new CameraController();
        cameras.update(snapshot, graphics.width, graphics.height);
        return paint(cameras.camera());
    }

    int at(int column, int row) {
        return graphics.get(column, row) & 0xffffff;
    }

    /** The blue channel of each pixel in a rectangle. */
    IntSummaryStatistics blue(int left, int top, int width, int height) {
        return IntStream.range(0, width * height)
                .map(at -> at(left + at % width, top + at / width) & 0xff)
                .summaryStatistics();
    }
}
