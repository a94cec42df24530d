package dev.carom.viewer.internal.window;

import dev.carom.Vec2;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.panels.Command;
import dev.carom.viewer.internal.playback.FrameInfo;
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
    /** A hand moves a little as it clicks. */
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

    Gesture begin(MouseEvent press, Frame shown, FrameInfo notes) {
        if (press.getButton() != PConstants.LEFT || !shown.filled) return new Pan(press);
        Brush brush = brush(press);
        if (brush != null) return brush == Brush.ERASE ? new EraseDrag(press) : new BrushDrag(press, brush);
        return commands.tool() == Command.WALL ? new WallDrag(press) : beginHandTool(press, shown, notes);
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

    private Gesture beginHandTool(MouseEvent press, Frame shown, FrameInfo notes) {
        Pointer pointer = pointerAt(press);
        int slot = ballAt(pointer, shown);
        if (slot == FrameInfo.NO_SLOT) {
            return new ClickOrDrag(press, new Pan(press), () -> {
                viewport.freezeCamera(false);
                requests.edit(session -> session.edit().add(pointer));
            });
        }
        int id = notes.ids[slot];
        BallDrag carry = new BallDrag(press, id, shown.x[slot] - pointer.x(), shown.y[slot] - pointer.y());
        return new ClickOrDrag(press, carry, () -> commands.select(id));
    }

    /** Of the balls that are drawn under the pointer, the one whose centre is nearest. */
    private int ballAt(Pointer pointer, Frame shown) {
        double scale = viewport.scale();
        int nearest = FrameInfo.NO_SLOT;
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

    private Pointer pointerAt(MouseEvent event) {
        return new Pointer(
                viewport.worldX(event.getX() + 0.5), viewport.worldY(event.getY() + 0.5), viewport.viewSize());
    }

    private static boolean isClick(MouseEvent press, MouseEvent later) {
        return Math.hypot(later.getX() - press.getX(), later.getY() - press.getY()) <= CLICK_TOLERANCE;
    }

    /** A click, unless the pointer strays. Until it does, nothing happens. */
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
        public void drag(MouseEvent event) {
            dragging |= !isClick(press, event);
            if (dragging) drag.drag(event);
        }

        @Override
        public void release(MouseEvent event) {
            if (dragging) drag.release(event);
            else click.run();
        }
    }

    private final class Pan implements Gesture {
        private MouseEvent last;

        Pan(MouseEvent press) {
            last = press;
        }

        @Override
        public void drag(MouseEvent event) {
            viewport.drag(event.getX() - last.getX(), event.getY() - last.getY());
            last = event;
        }

        @Override
        public void release(MouseEvent event) {}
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
        public void drag(MouseEvent event) {
            Pointer at = pointerAt(event);
            tracker.add(event.getMillis(), at);
            Pointer center = new Pointer(at.x() + toCenterX, at.y() + toCenterY, at.viewSize());
            if (!holding) {
                // A camera that followed the ball would carry the pointer's place along with it.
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

        BrushDrag(MouseEvent press, Brush brush) {
            this.brush = brush;
            drag(press);
        }

        @Override
        public void drag(MouseEvent event) {
            Pointer pointer = pointerAt(event);
            requests.coalesce(this, session -> session.edit().applyBrush(brush, pointer));
        }

        @Override
        public void release(MouseEvent event) {
            requests.edit(session -> session.editor.liftBrush());
        }
    }

    private final class EraseDrag implements Gesture {
        private Pointer last;

        EraseDrag(MouseEvent press) {
            last = pointerAt(press);
            drag(press);
        }

        @Override
        public void drag(MouseEvent event) {
            Pointer from = last;
            Pointer to = pointerAt(event);
            requests.edit(session -> session.edit().erase(from, to));
            last = to;
        }

        @Override
        public void release(MouseEvent event) {}
    }

    private final class WallDrag implements Gesture {
        private final MouseEvent press;
        private final Pointer from;
        private MouseEvent last;

        WallDrag(MouseEvent press) {
            this.press = press;
            from = pointerAt(press);
            last = press;
        }

        @Override
        public void drag(MouseEvent event) {
            last = event;
        }

        @Override
        public void release(MouseEvent event) {
            if (isClick(press, event)) return;
            Pointer to = pointerAt(event);
            viewport.freezeCamera(false);
            requests.edit(session -> session.edit().drawWall(from, to));
        }

        @Override
        public Shape outline() {
            return new Line2D.Double(viewport.windowX(from.x()), viewport.windowY(from.y()), last.getX(), last.getY());
        }
    }
}
