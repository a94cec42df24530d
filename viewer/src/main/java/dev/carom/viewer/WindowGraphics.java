package dev.carom.viewer;

import processing.awt.PGraphicsJava2D;
import processing.awt.PSurfaceAWT;
import processing.core.PSurface;

/**
 * JAVA2D, with only the drawing thread sending pictures to the screen. Processing also does so from the AWT thread when
 * a window is shown, uncovered or resized, and the two then destroy each other's buffers.
 */
final class WindowGraphics extends PGraphicsJava2D {
    private final Runnable askForFrame;

    WindowGraphics(Runnable askForFrame) {
        this.askForFrame = askForFrame;
    }

    @Override
    public PSurface createSurface() {
        surface = new PSurfaceAWT(this) {
            @Override
            protected void render() {
                if (Thread.currentThread() instanceof AnimationThread) super.render();
                else askForFrame.run();
            }
        };
        return surface;
    }
}
