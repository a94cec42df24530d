package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.gauges.Readings;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The column beside the picture that holds the sliders and the plots. */
final class Dock {
    private static final int WIDTH = 280;
    private static final int LEAST_WIDTH = 210;
    private static final double PADDING = 14;

    final Scroll scroll = new Scroll();
    private final Desk desk;
    private final Sliders sliders;

    Dock(Desk desk) {
        this.desk = desk;
        sliders = new Sliders(desk);
    }

    /** None while it has nothing to show. */
    int width(int windowWidth) {
        if (!desk.isOn(Command.SLIDERS) && !desk.isOn(Command.PLOTS)) return 0;
        return Math.min(windowWidth - 1, Math.max(LEAST_WIDTH, Math.min(WIDTH, windowWidth * 2 / 5)));
    }

    void draw(Pen pen, Rectangle2D area, Readings readings) {
        pen.fill(area, pen.theme.panel());
        pen.fill(Pen.box(area.getX(), 0, 1, area.getHeight()), pen.theme.line());
        pen.cover(area);
        List<Command> plots = Command.EACH_PLOT.stream().filter(desk::isOn).toList();
        double above = desk.isOn(Command.SLIDERS) ? Sliders.HEIGHT : 0;
        double share = Math.floor((area.getHeight() - above) / Math.max(1, plots.size()));
        double each = Math.max(Plots.LEAST_HEIGHT, Math.min(Plots.MOST_HEIGHT, share));
        double left = area.getX() + PADDING;
        double width = area.getWidth() - 2 * PADDING;
        scroll.draw(pen, area, above + each * plots.size(), top -> {
            if (above > 0) sliders.draw(pen, Pen.box(left, top, width, above), readings.dials());
            double y = top + above;
            for (Command plot : plots) {
                if (y > top) pen.fill(Pen.box(area.getX(), y, area.getWidth(), 1), pen.theme.line());
                Plots.draw(pen, Pen.box(left, y, width, each), plot, readings, desk);
                y += each;
            }
        });
    }
}
