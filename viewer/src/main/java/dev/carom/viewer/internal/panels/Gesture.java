package dev.carom.viewer.internal.panels;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import processing.event.MouseEvent;

/**
 * What the mouse does from the press of a button to its release.
 *
 * @param drag is given the previous event and the new one; at the press, it is given that twice
 */
public record Gesture(BiConsumer<MouseEvent, MouseEvent> drag, Consumer<MouseEvent> release) {
    public static Gesture onDrag(BiConsumer<MouseEvent, MouseEvent> drag) {
        return new Gesture(drag, event -> {});
    }

    public static Gesture onRelease(Consumer<MouseEvent> release) {
        return new Gesture((previous, event) -> {}, release);
    }
}
