package dev.carom.viewer.internal.paint;

import dev.carom.Bounds;
import dev.carom.Side;
import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.Trails;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.Raster;

/** Paints trails as thin lines in their balls' colours, fading with age. */
final class TrailPainter {
    /** In points. */
    private static final double WIDTH = 1.6;
    /** In pixels. Shorter segments are joined to the next. */
    private static final double MIN_SEGMENT = 2;

    private static final double MAX_OPACITY = 0.8;

    private final Raster raster;
    private int color;
    private double opacity;

    TrailPainter(Raster raster) {
        this.raster = raster;
    }

    void paint(Frame frame, Camera camera) {
        Trails trails = frame.trails;
        Bounds wrapsX = frame.boundsIfPeriodic(Side.LEFT);
        Bounds wrapsY = frame.boundsIfPeriodic(Side.TOP);
        // A longer segment is a ball crossing a periodic edge.
        double widest = wrapsX == null ? Double.POSITIVE_INFINITY : wrapsX.width() * camera.scale() / 2;
        double tallest = wrapsY == null ? Double.POSITIVE_INFINITY : wrapsY.height() * camera.scale() / 2;
        int point = 0;
        for (int trail = 0; trail < trails.slots.size(); trail++) {
            int slot = trails.slots.getInt(trail);
            color = frame.color[slot];
            double x = camera.screenX(frame.x[slot]);
            double y = camera.screenY(frame.y[slot]);
            float age = 0;
            for (int end = trails.ends.getInt(trail); point < end; point++) {
                double nextX = camera.screenX(trails.x.getDouble(point));
                double nextY = camera.screenY(trails.y.getDouble(point));
                double across = Math.abs(nextX - x);
                double down = Math.abs(nextY - y);
                if (across + down < MIN_SEGMENT) continue;
                double middleAge = (age + trails.age.getFloat(point)) / 2;
                opacity = MAX_OPACITY * (1 - middleAge * middleAge);
                if (across < widest && down < tallest) {
                    if (across >= down) segment(x, y, nextX, nextY, true);
                    else segment(y, x, nextY, nextX, false);
                }
                x = nextX;
                y = nextY;
                age = trails.age.getFloat(point);
            }
        }
    }

    /** Wu's line algorithm along the major axis, u. It has no end caps, so that joints are not painted twice. */
    private void segment(double u1, double v1, double u2, double v2, boolean horizontal) {
        double slope = (v2 - v1) / (u2 - u1);
        double half = WIDTH / 2 * raster.density * Math.sqrt(1 + slope * slope);
        int end = border(Math.max(u1, u2), horizontal);
        for (int u = border(Math.min(u1, u2), horizontal); u < end; u++) {
            double middle = v1 + slope * (u + 0.5 - u1);
            int endV = border(middle + half + 0.5, !horizontal);
            for (int v = border(middle - half - 0.5, !horizontal); v < endV; v++) {
                double coverage = half + 0.5 - Math.abs(v + 0.5 - middle);
                int at = horizontal ? v * raster.width + u : u * raster.width + v;
                int alpha = ColorMath.alpha(opacity * (coverage > 1 ? 1 : coverage));
                raster.pixels[at] = ColorMath.mix(raster.pixels[at], color, alpha);
            }
        }
    }

    private int border(double place, boolean ofColumns) {
        return ofColumns ? raster.column(place) : raster.row(place);
    }
}
