package dev.carom.viewer.internal.window;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import processing.awt.PGraphicsJava2D;
import processing.awt.PSurfaceAWT;
import processing.core.PSurface;

/**
 * JAVA2D, with only the drawing thread sending pictures to the screen. Processing also does so from the AWT thread when
 * a window is shown, uncovered or resized, and the two then destroy each other's buffers.
 *
 * <p>It has a pixel for each of the screen's. Processing's own density is 1 or 2, and is fixed at the start, but a
 * screen may have 1.25, and a window may be moved to another.
 */
final class WindowGraphics extends PGraphicsJava2D {
    /** The window's size when this frame began, in the units of the mouse's events. */
    final Dimension windowSize = new Dimension();
    /** The screen's pixels in one of those units. */
    double density = 1;

    private final Runnable requestFrame;

    WindowGraphics(Runnable requestFrame) {
        this.requestFrame = requestFrame;
    }

    /** Processing calls this on the AWT thread, perhaps in the middle of a frame. {@link #resizeTo} takes its place. */
    @Override
    public void setSize(int newWidth, int newHeight) {}

    /** Takes the size of a window, on a screen with that many pixels to each of the window's units. */
    void resizeTo(int windowWidth, int windowHeight, double screenDensity) {
        density = screenDensity;
        windowSize.setSize(windowWidth, windowHeight);
        width = (int) Math.max(1, Math.round(windowWidth * density));
        height = (int) Math.max(1, Math.round(windowHeight * density));
        pixelWidth = width;
        pixelHeight = height;
    }

    /** An opaque image goes to the screen with no blending. */
    @Override
    public Graphics2D checkImage() {
        if (image == null || image.getWidth(null) != width || image.getHeight(null) != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        return (Graphics2D) image.getGraphics();
    }

    /** What has been drawn so far, down to that height in the window's units. */
    BufferedImage topRows(int windowHeight) {
        return ((BufferedImage) image)
                .getSubimage(0, 0, width, (int) Math.min(height, Math.ceil(windowHeight * density)));
    }

    @Override
    public PSurface createSurface() {
        surface = new PSurfaceAWT(this) {
            @Override
            protected void render() {
                if (Thread.currentThread() instanceof AnimationThread) super.render();
                else requestFrame.run();
            }
        };
        return surface;
    }
}
