package dev.carom.viewer.internal.window;

import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.panels.Command;
import dev.carom.viewer.internal.panels.Gesture;
import dev.carom.viewer.internal.panels.Panels;
import dev.carom.viewer.internal.playback.PlaybackFrame;
import dev.carom.viewer.internal.playback.RequestQueue;
import dev.carom.viewer.internal.tools.Brush;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** Sends each key and mouse event to what it is meant for: a panel, the camera or a tool. */
final class InputRouter {
    private final CommandHandler commands;
    private final Panels panels;
    private final Viewport viewport;
    private final Gestures gestures;
    private @Nullable Gesture gesture;
    private int gestureButton;
    /** The gesture's last drag, or else its press. */
    private @Nullable MouseEvent last;

    InputRouter(RequestQueue requests, CommandHandler commands, Panels panels, Viewport viewport) {
        this.commands = commands;
        this.panels = panels;
        this.viewport = viewport;
        gestures = new Gestures(requests, viewport, commands);
    }

    void key(KeyEvent event) {
        // Such keys belong to the desktop: Alt-Tab must not open the sliders. Control with Alt is AltGr, which types.
        if (event.isMetaDown() || event.isControlDown() != event.isAltDown()) return;
        if (!panels.pressKey(event.getKeyCode()))
            Command.ofKey(event.getKey(), event.getKeyCode()).ifPresent(commands::execute);
    }

    /** Returns whether the window has to be drawn again. */
    boolean mouse(MouseEvent event, PlaybackFrame shown) {
        Gesture ofPanel = panels.gestureAt(event.getX(), event.getY()).orElse(null);
        boolean onPanel = ofPanel != null;
        boolean exited = event.getAction() == MouseEvent.EXIT;
        boolean hadBrush = brush() != null;
        viewport.pointer = onPanel || exited ? null : event;
        switch (event.getAction()) {
            case MouseEvent.PRESS -> {
                // A second button is ignored. The same one again means that its release was lost.
                if (gesture != null && event.getButton() != gestureButton) return false;
                end(event);
                gestureButton = event.getButton();
                last = event;
                if (!onPanel) gesture = gestures.begin(event, shown);
                else if (gestureButton == PConstants.LEFT) gesture = ofPanel;
                if (gesture != null) gesture.drag().accept(event, event);
            }
            case MouseEvent.DRAG -> {
                if (gesture != null && last != null) gesture.drag().accept(last, event);
                last = event;
            }
            case MouseEvent.RELEASE -> {
                if (event.getButton() == gestureButton) end(event);
                panels.hover(event.getX(), event.getY());
            }
            case MouseEvent.WHEEL -> {
                if (onPanel) panels.scroll(event.getCount());
                else viewport.zoom(-event.getCount());
            }
            default -> {
                boolean hoverChanged = gesture == null && panels.hover(exited ? -1 : event.getX(), event.getY());
                return hoverChanged || hadBrush || brush() != null;
            }
        }
        return true;
    }

    private void end(MouseEvent event) {
        if (gesture != null) gesture.release().accept(event);
        gesture = null;
    }

    private @Nullable Brush brush() {
        return viewport.pointer == null ? null : gestures.brush(viewport.pointer);
    }

    /** What to outline in the picture: the selected ball, the brush, a wall that is being drawn. */
    List<Shape> outlines(PlaybackFrame shown) {
        List<Shape> outlines = new ArrayList<>();
        Camera camera = viewport.windowCamera();
        int slot = shown.selectedSlot;
        if (slot != PlaybackFrame.NO_SLOT) {
            double radius = Math.max(shown.view.minSize(), shown.radius[slot] * camera.scale()) + 4;
            addCircle(outlines, camera.screenX(shown.x[slot]), camera.screenY(shown.y[slot]), radius);
        }
        Brush brush = brush();
        MouseEvent pointer = viewport.pointer;
        if (brush != null && pointer != null) {
            addCircle(outlines, pointer.getX(), pointer.getY(), brush.radius(viewport.viewSize()) * camera.scale());
        }
        Shape drawn = last == null ? null : gestures.wallTo(last);
        if (drawn != null) outlines.add(drawn);
        return outlines;
    }

    /** Java 2D takes very long over a curve that is vastly larger than the screen. */
    private static void addCircle(List<Shape> outlines, double x, double y, double radius) {
        if (Math.abs(x) + Math.abs(y) + radius > Short.MAX_VALUE) return;
        outlines.add(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }
}
