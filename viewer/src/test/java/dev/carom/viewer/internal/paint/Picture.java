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
    final Frame frame = new Frame();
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
        frame.minRadius = Double.POSITIVE_INFINITY;
    }

    Picture of(World world) {
        recorder.record(world, frame, true);
        return this;
    }

    Picture ball(double x, double y, double radius, int color) {
        int ball = frame.count++;
        if (ball == frame.x.length) {
            frame.x = Arrays.copyOf(frame.x, 2 * ball + 1);
            frame.y = Arrays.copyOf(frame.y, 2 * ball + 1);
            frame.radius = Arrays.copyOf(frame.radius, 2 * ball + 1);
            frame.color = Arrays.copyOf(frame.color, 2 * ball + 1);
        }
        frame.x[ball] = x;
        frame.y[ball] = y;
        frame.radius[ball] = radius;
        frame.color[ball] = color;
        frame.minRadius = Math.min(frame.minRadius, radius);
        frame.maxRadius = Math.max(frame.maxRadius, radius);
        frame.meanRadius += (radius - frame.meanRadius) / frame.count;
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
        painter.paint(graphics, frame, camera);
        graphics.endDraw();
        return this;
    }

    Picture paintFitted() {
        CameraController cameras = new CameraController();
        cameras.update(frame, graphics.width, graphics.height);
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
