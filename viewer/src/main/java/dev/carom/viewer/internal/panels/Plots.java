package dev.carom.viewer.internal.panels;

import dev.carom.viewer.internal.gauges.Readings;
import dev.carom.viewer.internal.gauges.Rounding;
import dev.carom.viewer.internal.gauges.Series;
import dev.carom.viewer.internal.gauges.Speeds;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;

/** The live plots. Each has a title, its latest figure, a key and a frame. */
final class Plots {
    static final double LEAST_HEIGHT = 136;
    static final double MOST_HEIGHT = 220;

    /** For the numbers of the y axis. */
    private static final double GUTTER = 38;

    private static final double KEY_ROW = 14;
    private static final double HEADROOM = 1.05;

    private Plots() {}

    static void draw(Pen pen, Rectangle2D area, Command plot, Readings readings, Desk desk) {
        double middle = area.getY() + 15;
        pen.size(Pen.BODY).text(plot.label, area.getX(), middle, Pen.LEFT, pen.theme.text());
        pen.closer("close " + plot.name(), area.getMaxX() - 4, middle, () -> desk.obey(plot));
        String figure = switch (plot) {
            case ENERGY -> lines(pen, area, readings.energy());
            case PHASES -> stack(pen, area, readings.phases());
            default -> histogram(pen, area, readings.speeds());
        };
        pen.size(Pen.SMALL).text(figure, area.getMaxX() - 18, middle, Pen.RIGHT, pen.theme.faint());
    }

    /** Writes the key, and returns the frame that is left under it. */
    private static Rectangle2D key(Pen pen, Rectangle2D area, List<String> names) {
        pen.size(Pen.SMALL - 1);
        double x = area.getX();
        double y = area.getY() + 32;
        for (int index = 0; index < names.size(); index++) {
            double width = 10 + pen.width(names.get(index));
            if (x + width > area.getMaxX()) {
                x = area.getX();
                y += KEY_ROW;
            }
            pen.fill(Pen.circle(x + 3.5, y, 3.5), color(pen, index));
            pen.text(names.get(index), x + 10, y, Pen.LEFT, pen.theme.faint());
            x += width + 7;
        }
        return Pen.box(area.getX() + GUTTER, y + 11, area.getWidth() - GUTTER, area.getMaxY() - y - 33);
    }

    private static Color color(Pen pen, int index) {
        return pen.theme.series().get(index % pen.theme.series().size());
    }

    private static String nothing(Pen pen, Rectangle2D frame, String why) {
        pen.fill(frame, pen.theme.well());
        pen.size(Pen.SMALL).text(why, frame.getCenterX(), frame.getCenterY(), Pen.CENTER, pen.theme.faint());
        return "";
    }

    /** The axis holds zero, so that an energy that is kept looks flat, and not like its rounding. */
    private static String lines(Pen pen, Rectangle2D area, Series series) {
        Rectangle2D frame = key(pen, area, series.names());
        if (series.size() < 2) return nothing(pen, frame, "waiting for steps");
        double least = Math.min(0, series.values().min().orElse(0));
        double most = Math.max(0, series.values().max().orElse(0));
        Axes axes = overTime(pen, frame, series, least, most);
        for (int line = series.names().size() - 1; line >= 0; line--) {
            pen.stroke(path(axes, series, series.column(line)), color(pen, line), 1.6);
        }
        return Numbers.brief(series.column(0)[series.size() - 1], 6);
    }

    private static String stack(Pen pen, Rectangle2D area, Series series) {
        Rectangle2D frame = key(pen, area, series.names());
        if (series.size() < 2) return nothing(pen, frame, "waiting for steps");
        double[][] tops = new double[series.names().size()][];
        for (int layer = 0; layer < tops.length; layer++) {
            tops[layer] = series.column(layer);
            for (int at = 0; layer > 0 && at < series.size(); at++) tops[layer][at] += tops[layer - 1][at];
        }
        double[] total = tops[tops.length - 1];
        // One hiccup, such as the compiler's at the start, would flatten all the rest.
        double[] sorted = DoubleStream.of(total).sorted().toArray();
        double most = Math.max(total[total.length - 1], sorted[sorted.length * 9 / 10]);
        Axes axes = overTime(pen, frame, series, 0, 1.2 * most);
        for (int layer = tops.length - 1; layer >= 0; layer--) {
            double[] top = DoubleStream.of(tops[layer])
                    .map(value -> Math.min(value, axes.maxY()))
                    .toArray();
            Path2D band = path(axes, series, top);
            band.lineTo(frame.getMaxX(), frame.getMaxY());
            band.lineTo(frame.getX(), frame.getMaxY());
            pen.fill(band, color(pen, layer));
        }
        return Numbers.brief(total[total.length - 1], 2) + " ms on all threads";
    }

    private static Axes overTime(Pen pen, Rectangle2D frame, Series series, double least, double most) {
        Axes axes = new Axes(
                frame,
                series.time(0),
                series.time(series.size() - 1),
                Rounding.out(HEADROOM * least),
                Rounding.out(HEADROOM * most));
        axes.draw(pen, "time");
        return axes;
    }

    private static Path2D path(Axes axes, Series series, double[] values) {
        Path2D path = new Path2D.Double();
        path.moveTo(axes.x(series.time(0)), axes.y(values[0]));
        for (int at = 1; at < values.length; at++) path.lineTo(axes.x(series.time(at)), axes.y(values[at]));
        return path;
    }

    private static String histogram(Pen pen, Rectangle2D area, Speeds speeds) {
        Rectangle2D frame = key(pen, area, List.of("% of the balls", "Maxwell"));
        List<Speeds.Bin> bins = speeds.bins();
        if (bins.isEmpty()) return nothing(pen, frame, "no temperature");
        double peak = bins.stream().mapToDouble(Speeds.Bin::maxwell).max().orElse(0);
        double tallest = bins.stream().mapToDouble(Speeds.Bin::share).max().orElse(0);
        Axes axes = new Axes(frame, 0, speeds.top(), 0, Rounding.out(Math.max(1.25 * peak, tallest)));
        axes.draw(pen, "speed");
        double width = frame.getWidth() / bins.size();
        Path2D curve = new Path2D.Double();
        curve.moveTo(frame.getX(), frame.getMaxY());
        for (int index = 0; index < bins.size(); index++) {
            double left = frame.getX() + index * width;
            double top = axes.y(bins.get(index).share());
            Rectangle2D bar = Pen.box(left + 0.5, top, width - 1, frame.getMaxY() - top);
            pen.fill(bar, Theme.veil(color(pen, 0), 200));
            curve.lineTo(left + width / 2, axes.y(bins.get(index).maxwell()));
        }
        pen.stroke(curve, color(pen, 1), 1.8);
        return "temperature " + Numbers.brief(speeds.temperature(), 3);
    }
}
