package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.hands.Dial;
import dev.carom.viewer.internal.hands.Knob;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sliders. One that is held shows the hand's value; the others show the world's. */
final class Sliders {
    private static final double ROW = 38;
    static final double HEIGHT = Knob.values().length * ROW + 10;

    private final Desk desk;
    private @Nullable Knob held;
    private double heldValue;
    /** The reading at the release. Until another comes, the slider stays where it was put. */
    private @Nullable List<Dial> outdated;

    private List<Dial> latest = List.of();

    Sliders(Desk desk) {
        this.desk = desk;
    }

    @SuppressWarnings("ReferenceEquality") // An equal reading that is new says that the world refused.
    void draw(Pen pen, Rectangle2D area, List<Dial> dials) {
        latest = dials;
        if (outdated != null && outdated != dials) {
            outdated = null;
            held = null;
        }
        for (int row = 0; row < dials.size(); row++) {
            draw(pen, dials.get(row), Pen.box(area.getX(), area.getY() + 8 + row * ROW, area.getWidth(), ROW));
        }
    }

    private void draw(Pen pen, Dial dial, Rectangle2D row) {
        double value = dial.knob() == held ? heldValue : dial.value();
        pen.size(Pen.BODY).text(label(dial.knob()), row.getX(), row.getY() + 9, Pen.LEFT, pen.theme.faint());
        pen.text(reading(dial, value), row.getMaxX(), row.getY() + 9, Pen.RIGHT, pen.theme.text());
        double left = row.getX() + 6;
        double length = row.getWidth() - 12;
        double y = row.getY() + 26;
        Rectangle2D grip = Pen.box(left - 10, y - 10, length + 20, 20);
        boolean hovered = pen.target(dial.knob().name(), grip, new Drag(dial, left, length));
        double x = left + length * dial.shareOf(value);
        double start = left + length * dial.shareOf(dial.start());
        pen.line(left, y, left + length, y, pen.theme.line(), 4);
        pen.line(left, y, x, y, pen.theme.accent(), 4);
        pen.line(start, y - 4.5, start, y + 4.5, pen.theme.faint(), 1.5);
        if (hovered) pen.fill(Pen.circle(x, y, 10), Theme.veil(pen.theme.accent(), 60));
        pen.fill(Pen.circle(x, y, 6.5), pen.theme.accent());
        pen.fill(Pen.circle(x, y, 2.5), pen.theme.panel());
    }

    private static String label(Knob knob) {
        return switch (knob) {
            case BALLS -> "Balls";
            case GRAVITY -> "Gravity";
            case RESTITUTION -> "Restitution";
            case FRICTION -> "Friction";
            case TEMPERATURE -> "Temperature";
            case SPEED -> "Playback speed";
        };
    }

    private static String reading(Dial dial, double value) {
        return switch (dial.knob()) {
            case BALLS -> Numbers.text(value, 10);
            case SPEED -> Numbers.brief(value, 3) + " \u00d7";
            default -> Numbers.brief(value, 3);
        };
    }

    private final class Drag implements Target.Action {
        private final Dial dial;
        private final double left;
        private final double length;

        Drag(Dial dial, double left, double length) {
            this.dial = dial;
            this.left = left;
            this.length = length;
        }

        @Override
        public void drag(double x) {
            held = dial.knob();
            outdated = null;
            heldValue = dial.valueAt((x - left) / length);
            // Balls that were removed on the way to a number could not be brought back.
            if (dial.knob() != Knob.BALLS) desk.turn(dial.knob(), heldValue);
        }

        @Override
        public void release() {
            outdated = latest;
            desk.turn(dial.knob(), heldValue);
        }

        @Override
        public void click() {}
    }
}
