package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.gauges.Readings;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All of the window but the picture of the world. Each frame draws the panels afresh and notes where their parts are,
 * and the mouse is matched against that. It runs on the drawing thread.
 */
public final class Panels {
    public static final int BAR_HEIGHT = Toolbar.HEIGHT;

    /** Messages over a narrower picture reach over the dock too. */
    private static final int LEAST_WIDTH_FOR_WORDS = 360;

    private final Desk desk;
    private final Dock dock;
    private final Picker picker;
    private final KeyList keys = new KeyList();
    private volatile List<Target> targets = List.of();
    private Rectangle picture = new Rectangle();
    private String hovered = "";
    private @Nullable Target pressed;

    /**
     * @param firstTitle of what the window was opened on
     * @param redraw asks for a frame, from any thread
     */
    public Panels(Desk desk, String firstTitle, Runnable redraw) {
        this.desk = desk;
        dock = new Dock(desk);
        picker = new Picker(desk, firstTitle, redraw);
    }

    /** Lays out a window of that size, and returns what is left for the picture. */
    public Rectangle layOut(int width, int height) {
        picture = new Rectangle(Math.max(1, width - dock.width(width)), Math.max(1, height - BAR_HEIGHT));
        return picture;
    }

    /** One frame's drawing, in two parts, so that a screenshot can be taken between them. */
    public final class Frame {
        private final Pen pen;
        private final Rectangle2D aboveBar;

        /** @param dark whether the scene's background is */
        public Frame(Graphics2D graphics, Font face, boolean dark, int width) {
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            // Letters land on whole pixels, so fractional widths would space them unevenly.
            graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_OFF);
            pen = new Pen(graphics, face, dark ? Theme.DARK : Theme.LIGHT, hovered);
            aboveBar = Pen.box(0, 0, width, picture.height);
        }

        public void drawDock(Readings readings) {
            double width = aboveBar.getWidth() - picture.width;
            if (width > 0) dock.draw(pen, Pen.box(picture.width, 0, width, picture.height), readings);
        }

        /** Outlines a brush, a chosen ball or a wall to be, so that it shows on any colour. */
        public void mark(Shape outline) {
            pen.graphics.setClip(picture);
            pen.stroke(outline, Theme.veil(pen.theme.well(), 170), 4);
            pen.stroke(outline, pen.theme.text(), 1.6);
            pen.graphics.setClip(null);
        }

        /** Writes in the middle of a picture that has nothing else to show. */
        public void announce(String words) {
            Color ink = pen.theme.text();
            pen.size(Pen.LARGE).text(words, picture.getCenterX(), picture.getCenterY(), Pen.CENTER, ink);
        }

        public void finish(Readings readings, Status status) {
            if (readings.ball() != null) Card.draw(pen, picture, readings.ball(), desk);
            if (!status.remark().isEmpty()) Messages.remark(pen, roomForWords(), status.remark());
            Status.Mistake mistake = status.mistake();
            if (mistake != null) Messages.mistake(pen, roomForWords(), mistake.heading(), mistake.words(), desk);
            if (desk.isOn(Command.SCENES)) picker.draw(pen, aboveBar);
            if (desk.isOn(Command.HELP)) keys.draw(pen, aboveBar, desk);
            Rectangle2D bar = Pen.box(0, picture.height, aboveBar.getWidth(), BAR_HEIGHT);
            Toolbar.draw(pen, bar, desk, status.figures(), status.notice());
            targets = List.copyOf(pen.targets);
        }

        private Rectangle2D roomForWords() {
            return picture.width >= LEAST_WIDTH_FOR_WORDS ? picture : aboveBar;
        }
    }

    /** What was drawn last lies on top. */
    private @Nullable Target at(double x, double y) {
        List<Target> all = targets;
        for (int index = all.size() - 1; index >= 0; index--) {
            if (all.get(index).area().contains(x, y)) return all.get(index);
        }
        return null;
    }

    /** Where a button or a slider was last drawn, for the tests that drive a window. Any thread may call this. */
    public Optional<Rectangle2D> find(String name) {
        return targets.stream()
                .filter(target -> target.name().equals(name) && !target.area().isEmpty())
                .map(Target::area)
                .findFirst();
    }

    public boolean covers(double x, double y) {
        return at(x, y) != null;
    }

    /** Notes where the pointer is, and returns whether that changes how the panels look. */
    public boolean hover(double x, double y) {
        Target target = at(x, y);
        String before = hovered;
        hovered = target == null ? "" : target.name();
        return !hovered.equals(before);
    }

    public void press(double x, double y) {
        pressed = at(x, y);
        drag(x);
    }

    public void drag(double x) {
        if (pressed != null) pressed.action().drag(x);
    }

    public void release(double x, double y) {
        Target target = pressed;
        pressed = null;
        if (target == null) return;
        target.action().release();
        if (target.area().contains(x, y)) target.action().click();
    }

    public void scroll(int notches) {
        if (desk.isOn(Command.HELP)) keys.scroll.turn(notches);
        else if (desk.isOn(Command.SCENES)) picker.scroll.turn(notches);
        else dock.scroll.turn(notches);
    }

    /** Returns whether a sheet had a use for the key. */
    public boolean press(int keyCode) {
        return desk.isOn(Command.SCENES) && picker.press(keyCode);
    }
}
