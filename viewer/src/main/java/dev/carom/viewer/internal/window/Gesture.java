package dev.carom.viewer.internal.window;

import java.awt.Shape;
import org.jspecify.annotations.Nullable;
import processing.event.MouseEvent;

/** What the mouse does from the press of a button to its release. */
interface Gesture {
    void drag(MouseEvent event);

    void release(MouseEvent event);

    /** What to outline in the picture meanwhile. */
    default @Nullable Shape outline() {
        return null;
    }
}
