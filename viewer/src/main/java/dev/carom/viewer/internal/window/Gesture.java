package dev.carom.viewer.internal.window;

import java.awt.Shape;
import org.jspecify.annotations.Nullable;
import processing.event.MouseEvent;

/** What the mouse does from the press of a button to its release. */
interface Gesture {
    /** The previous event is the last drag, or else the press. */
    void drag(MouseEvent previous, MouseEvent event);

    default void release(MouseEvent event) {}

    /** What to outline in the picture meanwhile, given the last drag or else the press. */
    default @Nullable Shape outline(MouseEvent last) {
        return null;
    }
}
