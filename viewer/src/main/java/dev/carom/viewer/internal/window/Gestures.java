package dev.carom.viewer.internal.window;

import dev.carom.Vec2;
import dev.carom.viewer.internal.panels.Command;
import dev.carom.viewer.internal.playback.PlaybackFrame;
import dev.carom.viewer.internal.playback.RequestQueue;
import dev.carom.viewer.internal.tools.Brush;
import dev.carom.viewer.internal.tools.Pointer;
import dev.carom.viewer.internal.tools.VelocityTracker;
import java.awt.Shape;
import java.awt.geom.Line2D;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.event.MouseEvent;

/** The gestures that begin in the picture. Each turns the mouse's events into moves of the camera, or into edits. */
final class Gestures {
    /** How far the pointer may move during a click. */
    private static final int CLICK_TOLERANCE = 3;
    /** Balls that look smaller than this radius cannot be aimed at, and a drag among them pans. */
    private static final double MIN_PICK_RADIUS = 1.5;
    /** A small ball is hit from as far as a ball of this radius. */
    private static final double MIN_HIT_RADIUS = 3;

    private final RequestQueue requests;
    private final Viewport viewport;
    private final CommandHandler commands;

    Gestures(RequestQueue requests, Viewport viewport, CommandHandler commands) {
        this.requests = requests;
        this.viewport = viewport;
        this.commands = commands;
    }

    Gesture begin(MouseEvent press, PlaybackFrame shown) {
        if (press.getButton() != PConstants.LEFT || !shown.filled) return this::pan;
        Brush brush = brush(press);
        if (brush != null) {
            Gesture gesture = brush == Brush.ERASE ? this::erase : new BrushDrag(brush);
            // A brush acts from the press, before the pointer moves.
            gesture.drag(press, press);
            return gesture;
        }
        return commands.tool() == Command.WALL ? new WallDrag(press) : beginHandTool(press, shown);
    }

    /** The chosen tool's brush, if it has one. */
    @Nullable
    Brush brush(MouseEvent event) {
        return switch (commands.tool()) {
            case STIR -> Brush.STIR;
            case ATTRACT -> event.isShiftDown() ? Brush.REPEL : Brush.ATTRACT;
            case ERASE -> Brush.ERASE;
            default -> null;
        };
    }

    private Gesture beginHandTool(MouseEvent press, PlaybackFrame shown) {
        Pointer pointer = pointerAt(press);
        int slot = ballAt(pointer, shown);
        if (slot == PlaybackFrame.NO_SLOT) {
            return new ClickOrDrag(press, this::pan, () -> {
                viewport.freezeCamera(false);
                requests.edit(session -> session.edit().add(pointer));
            });
        }
        int id = shown.ids[slot];
        BallDrag drag = new BallDrag(press, id, shown.x[slot] - pointer.x(), shown.y[slot] - pointer.y());
        return new ClickOrDrag(press, drag, () -> commands.select(id));
    }

    /** Of the balls that are drawn under the pointer, the one whose centre is nearest. */
    private int ballAt(Pointer pointer, PlaybackFrame shown) {
        double scale = viewport.scale();
        int nearest = PlaybackFrame.NO_SLOT;
        double minDistance = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < shown.count; slot++) {
            double radius = Math.max(shown.view.minSize(), shown.radius[slot] * scale);
            if (radius < MIN_PICK_RADIUS) continue;
            double distance = scale * Math.hypot(shown.x[slot] - pointer.x(), shown.y[slot] - pointer.y());
            if (distance > Math.max(radius, MIN_HIT_RADIUS) || distance >= minDistance) continue;
            nearest = slot;
            minDistance = distance;
        }
        return nearest;
    }

    private void pan(MouseEvent previous, MouseEvent event) {
        viewport.drag(event.getX() - previous.getX(), event.getY() - previous.getY());
    }

    private void erase(MouseEvent previous, MouseEvent event) {
        Pointer from = pointerAt(previous);
        Pointer to = pointerAt(event);
        requests.edit(session -> session.edit().walls.erase(from, to));
    }

    private Pointer pointerAt(MouseEvent event) {
        return new Pointer(
                viewport.worldX(event.getX() + 0.5), viewport.worldY(event.getY() + 0.5), viewport.viewSize());
    }

    private static boolean isClick(MouseEvent press, MouseEvent later) {
        return Math.hypot(later.getX() - press.getX(), later.getY() - press.getY()) <= CLICK_TOLERANCE;
    }

    /** A click, unless the pointer moves beyond the tolerance. Until it does, nothing happens. */
    private static final class ClickOrDrag implements Gesture {
        private final MouseEvent press;
        private final Gesture drag;
        private final Runnable click;
        private boolean dragging;

        ClickOrDrag(MouseEvent press, Gesture drag, Runnable click) {
            this.press = press;
            this.drag = drag;
            this.click = click;
        }

        @Override
        public void drag(MouseEvent previous, MouseEvent event) {
            if (!dragging && isClick(press, event)) return;
            drag.drag(dragging ? previous : press, event);
            dragging = true;
        }

        @Override
        public void release(MouseEvent event) {
            if (dragging) drag.release(event);
            else click.run();
        }
    }

    private final class BallDrag implements Gesture {
        private final VelocityTracker tracker = new VelocityTracker();
        private final int id;
        private final double toCenterX;
        private final double toCenterY;
        private boolean holding;

        BallDrag(MouseEvent press, int id, double toCenterX, double toCenterY) {
            this.id = id;
            this.toCenterX = toCenterX;
            this.toCenterY = toCenterY;
            tracker.add(press.getMillis(), pointerAt(press));
        }

        @Override
        public void drag(MouseEvent previous, MouseEvent event) {
            Pointer at = pointerAt(event);
            tracker.add(event.getMillis(), at);
            Pointer center = new Pointer(at.x() + toCenterX, at.y() + toCenterY, at.viewSize());
            if (!holding) {
                // A camera that followed the ball would move the pointer's world position along with it.
                viewport.freezeCamera(commands.stopFollowing());
                requests.edit(session -> session.edit().grab(id, center));
                holding = true;
            }
            requests.coalesce(this, session -> session.edit().drag(center));
        }

        @Override
        public void release(MouseEvent event) {
            tracker.add(event.getMillis(), pointerAt(event));
            Vec2 velocity = tracker.velocity();
            requests.edit(session -> session.edit().release(velocity.x(), velocity.y()));
        }
    }

    private final class BrushDrag implements Gesture {
        private final Brush brush;

        BrushDrag(Brush brush) {
            this.brush = brush;
        }

        @Override
        public void drag(MouseEvent previous, MouseEvent event) {
            Pointer pointer = pointerAt(event);
            requests.coalesce(this, session -> session.edit().applyBrush(brush, pointer));
        }

        @Override
        public void release(MouseEvent event) {
            requests.edit(session -> session.editor.liftBrush());
        }
    }

    private final class WallDrag implements Gesture {
        private final MouseEvent press;
        private final Pointer from;

        WallDrag(MouseEvent press) {
            this.press = press;
            from = pointerAt(press);
        }

        @Override
        public void drag(MouseEvent previous, MouseEvent event) {}

        @Override
        public void release(MouseEvent event) {
            if (isClick(press, event)) return;
            Pointer to = pointerAt(event);
            viewport.freezeCamera(false);
            requests.edit(session -> session.edit().walls.draw(from, to));
        }

        @Override
        public Shape outline(MouseEvent last) {
            return new Line2D.Double(viewport.windowX(from.x()), viewport.windowY(from.y()), last.getX(), last.getY());
        }
    }
}
