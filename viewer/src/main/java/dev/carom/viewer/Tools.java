package dev.carom.viewer;

import dev.carom.Vec2;
import dev.carom.viewer.internal.hands.Brush;
import dev.carom.viewer.internal.hands.Swing;
import dev.carom.viewer.internal.hands.Touch;
import dev.carom.viewer.internal.panels.Command;
import java.awt.Shape;
import java.awt.geom.Line2D;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.event.MouseEvent;

/** The gestures that begin in the picture. Each turns the mouse's events into moves of the camera, or into edits. */
final class Tools {
    /** A hand moves a little as it clicks. */
    private static final int CLICK_SLACK = 3;
    /** Balls that look smaller than this radius cannot be aimed at, and a drag among them pans. */
    private static final double LEAST_RADIUS = 1.5;
    /** A small ball is hit from as far as a ball of this radius. */
    private static final double LEAST_REACH = 3;

    private final Requests requests;
    private final Easel easel;
    private final Controls controls;

    Tools(Requests requests, Easel easel, Controls controls) {
        this.requests = requests;
        this.easel = easel;
        this.controls = controls;
    }

    Gesture begin(MouseEvent press, Snapshot shown, Notes notes) {
        if (press.getButton() != PConstants.LEFT || !shown.filled) return new Pan(press);
        Brush brush = brush(press);
        if (brush != null) return brush == Brush.ERASE ? new Rub(press) : new Sweep(press, brush);
        return controls.tool() == Command.WALL ? new Wall(press) : byHand(press, shown, notes);
    }

    /** The chosen tool's brush, if it has one. */
    @Nullable
    Brush brush(MouseEvent event) {
        return switch (controls.tool()) {
            case STIR -> Brush.STIR;
            case ATTRACT -> event.isShiftDown() ? Brush.REPEL : Brush.ATTRACT;
            case ERASE -> Brush.ERASE;
            default -> null;
        };
    }

    private Gesture byHand(MouseEvent press, Snapshot shown, Notes notes) {
        Touch touch = touch(press);
        int slot = ballAt(touch, shown);
        if (slot == Notes.NO_SLOT) {
            return new ClickOrDrag(press, new Pan(press), () -> {
                easel.hold(false);
                requests.edit(session -> session.touch().add(touch));
            });
        }
        int id = notes.ids[slot];
        Carry carry = new Carry(press, id, shown.x[slot] - touch.x(), shown.y[slot] - touch.y());
        return new ClickOrDrag(press, carry, () -> controls.choose(id));
    }

    /** Of the balls that are drawn under the pointer, the one whose centre is nearest. */
    private int ballAt(Touch touch, Snapshot shown) {
        double scale = easel.scale();
        int nearest = Notes.NO_SLOT;
        double least = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < shown.count; slot++) {
            double radius = Math.max(shown.view.minSize(), shown.radius[slot] * scale);
            if (radius < LEAST_RADIUS) continue;
            double distance = scale * Math.hypot(shown.x[slot] - touch.x(), shown.y[slot] - touch.y());
            if (distance > Math.max(radius, LEAST_REACH) || distance >= least) continue;
            nearest = slot;
            least = distance;
        }
        return nearest;
    }

    private Touch touch(MouseEvent event) {
        return new Touch(easel.worldX(event.getX() + 0.5), easel.worldY(event.getY() + 0.5), easel.sight());
    }

    private static boolean isClick(MouseEvent press, MouseEvent later) {
        return Math.hypot(later.getX() - press.getX(), later.getY() - press.getY()) <= CLICK_SLACK;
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
            easel.drag(event.getX() - last.getX(), event.getY() - last.getY());
            last = event;
        }

        @Override
        public void release(MouseEvent event) {}
    }

    private final class Carry implements Gesture {
        private final Swing swing = new Swing();
        private final int id;
        private final double toCenterX;
        private final double toCenterY;
        private boolean holding;

        Carry(MouseEvent press, int id, double toCenterX, double toCenterY) {
            this.id = id;
            this.toCenterX = toCenterX;
            this.toCenterY = toCenterY;
            swing.note(press.getMillis(), touch(press));
        }

        @Override
        public void drag(MouseEvent event) {
            Touch at = touch(event);
            swing.note(event.getMillis(), at);
            Touch center = new Touch(at.x() + toCenterX, at.y() + toCenterY, at.sight());
            if (!holding) {
                // A camera that followed the ball would carry the pointer's place along with it.
                easel.hold(controls.stopFollowing());
                requests.edit(session -> session.touch().grab(id, center));
                holding = true;
            }
            requests.adjust(this, session -> session.touch().carry(center));
        }

        @Override
        public void release(MouseEvent event) {
            swing.note(event.getMillis(), touch(event));
            Vec2 velocity = swing.velocity();
            requests.edit(session -> session.touch().fling(velocity.x(), velocity.y()));
        }
    }

    private final class Sweep implements Gesture {
        private final Brush brush;

        Sweep(MouseEvent press, Brush brush) {
            this.brush = brush;
            drag(press);
        }

        @Override
        public void drag(MouseEvent event) {
            Touch touch = touch(event);
            requests.adjust(this, session -> session.touch().press(brush, touch));
        }

        @Override
        public void release(MouseEvent event) {
            requests.edit(session -> session.hands.lift());
        }
    }

    private final class Rub implements Gesture {
        private Touch last;

        Rub(MouseEvent press) {
            last = touch(press);
            drag(press);
        }

        @Override
        public void drag(MouseEvent event) {
            Touch from = last;
            Touch to = touch(event);
            requests.edit(session -> session.touch().erase(from, to));
            last = to;
        }

        @Override
        public void release(MouseEvent event) {}
    }

    private final class Wall implements Gesture {
        private final MouseEvent press;
        private final Touch from;
        private MouseEvent last;

        Wall(MouseEvent press) {
            this.press = press;
            from = touch(press);
            last = press;
        }

        @Override
        public void drag(MouseEvent event) {
            last = event;
        }

        @Override
        public void release(MouseEvent event) {
            if (isClick(press, event)) return;
            Touch to = touch(event);
            easel.hold(false);
            requests.edit(session -> session.touch().drawWall(from, to));
        }

        @Override
        public Shape outline() {
            return new Line2D.Double(easel.windowX(from.x()), easel.windowY(from.y()), last.getX(), last.getY());
        }
    }
}
