package dev.carom.viewer.internal.panels;

import java.awt.geom.Rectangle2D;

/**
 * A part of the window that receives mouse events.
 *
 * @param name what it is known by from frame to frame
 */
record HitRegion(String name, Rectangle2D area, Action action) {
    @FunctionalInterface
    interface Action {
        /** Called when the button is released over it. */
        void click();

        /** Called with the pointer's x at the press and throughout the drag, wherever that goes. */
        default void drag(double x) {}

        /** Called when the button is released, wherever that is. */
        default void release() {}
    }
}
