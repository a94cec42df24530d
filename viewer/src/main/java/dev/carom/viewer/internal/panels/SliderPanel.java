package dev.carom.viewer.internal.panels;

import dev.carom.internal.util.NumberText;
import dev.carom.viewer.internal.tools.Slider;
import dev.carom.viewer.internal.tools.SliderState;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sliders. One that is being dragged shows the dragged value; the others show the world's. */
final class SliderPanel {
    private static final double ROW = 38;
    static final double HEIGHT = Slider.values().length * ROW + 10;

    private @Nullable Slider held;
    private double heldValue;
    /** The reading at the release. Until another comes, the slider stays where it was put. */
    private @Nullable List<SliderState> outdated;

    private List<SliderState> latest = List.of();

    @SuppressWarnings("ReferenceEquality") // A new but equal reading means that the value was refused.
    void draw(Gui g, Rectangle2D area, List<SliderState> states) {
        latest = states;
        if (outdated != null && outdated != states) {
            outdated = null;
            held = null;
        }
        for (int row = 0; row < states.size(); row++) {
            draw(g, states.get(row), Gui.box(area.getX(), area.getY() + 8 + row * ROW, area.getWidth(), ROW));
        }
    }

    private void draw(Gui g, SliderState state, Rectangle2D row) {
        double value = state.slider() == held ? heldValue : state.value();
        g.size(Gui.BODY).text(state.slider().label, row.getX(), row.getY() + 9, Gui.LEFT, g.theme.faint());
        g.text(reading(state, value), row.getMaxX(), row.getY() + 9, Gui.RIGHT, g.theme.text());
        double left = row.getX() + 6;
        double length = row.getWidth() - 12;
        double y = row.getY() + 26;
        Rectangle2D hitArea = Gui.box(left - 10, y - 10, length + 20, 20);
        boolean hovered = g.addRegion(state.slider().name(), hitArea, drag(g.controller, state, left, length));
        double x = left + length * state.positionOf(value);
        double start = left + length * state.positionOf(state.initial());
        g.line(left, y, left + length, y, g.theme.line(), 4);
        g.line(left, y, x, y, g.theme.accent(), 4);
        g.line(start, y - 4.5, start, y + 4.5, g.theme.faint(), 1.5);
        if (hovered) g.fill(Gui.circle(x, y, 10), Theme.withAlpha(g.theme.accent(), 60));
        g.fill(Gui.circle(x, y, 6.5), g.theme.accent());
        g.fill(Gui.circle(x, y, 2.5), g.theme.panel());
    }

    private static String reading(SliderState state, double value) {
        return switch (state.slider()) {
            case BALLS -> NumberText.count((long) value);
            case SPEED -> Gui.number(value, 3) + " \u00d7";
            default -> Gui.number(value, 3);
        };
    }

    private Gesture drag(PanelController controller, SliderState state, double left, double length) {
        return new Gesture(
                (previous, event) -> {
                    held = state.slider();
                    outdated = null;
                    heldValue = state.valueAt((event.getX() - left) / length);
                    // Balls that were removed on the way to a number could not be brought back.
                    if (state.slider() != Slider.BALLS) controller.setSlider(state.slider(), heldValue);
                },
                event -> {
                    outdated = latest;
                    controller.setSlider(state.slider(), heldValue);
                });
    }
}
