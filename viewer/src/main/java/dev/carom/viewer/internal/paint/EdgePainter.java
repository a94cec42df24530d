package dev.carom.viewer.internal.paint;

import dev.carom.Bounds;
import dev.carom.Side;
import dev.carom.Wall;
import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.Raster;

/** Paints the sides of the bounds, just outside them. Each kind of edge differs in pattern as well as in colour. */
final class EdgePainter {
    /** Lengths are in points. */
    private record LineStyle(int color, int thickness, int dash, int period) {
        LineStyle inPixels(int density) {
            return density == 1 ? this : new LineStyle(color, thickness * density, dash * density, period * density);
        }
    }

    private static final Wall UNHEATED = Wall.plain().restitution(1).friction(0);

    private final Raster raster;
    private final LineStyle wall;
    private final LineStyle heated;
    private final LineStyle periodic;
    private final LineStyle open;
    private final LineStyle remove;

    EdgePainter(Raster raster) {
        this.raster = raster;

        wall = new LineStyle(ColorMath.mix(raster.background, raster.foreground, 200), 2, 64, 64);
        heated = new LineStyle(ColorMath.mix(0xff5a1f, raster.foreground, 20), 5, 64, 64);
        periodic = new LineStyle(ColorMath.mix(0x2f8fff, raster.foreground, 40), 2, 12, 20);
        open = new LineStyle(ColorMath.mix(raster.background, raster.foreground, 140), 1, 2, 6);
        remove = new LineStyle(ColorMath.mix(0xff3b30, raster.foreground, 20), 4, 2, 6);
    }

    void paint(Bounds bounds, Camera camera) {
        double left = Math.rint(camera.screenX(bounds.minX()));
        double right = Math.rint(camera.screenX(bounds.maxX()));
        double top = Math.rint(camera.screenY(bounds.maxY()));
        double bottom = Math.rint(camera.screenY(bounds.minY()));
        LineStyle leftStyle = style(bounds, Side.LEFT);
        LineStyle rightStyle = style(bounds, Side.RIGHT);
        LineStyle topStyle = style(bounds, Side.TOP);
        LineStyle bottomStyle = style(bounds, Side.BOTTOM);
        vertical(leftStyle, left - leftStyle.thickness, top, bottom);
        vertical(rightStyle, right, top, bottom);
        horizontal(topStyle, top - topStyle.thickness, left - leftStyle.thickness, right + rightStyle.thickness);
        horizontal(bottomStyle, bottom, left - leftStyle.thickness, right + rightStyle.thickness);
    }

    private LineStyle style(Bounds bounds, Side side) {
        LineStyle style = switch (bounds.edge(side)) {
            case WALL -> isHeated(bounds.wall(side)) ? heated : wall;
            case PERIODIC -> periodic;
            case OPEN -> open;
            case REMOVE -> remove;
        };
        return style.inPixels(raster.density);
    }

    /** A wall has no getters, so this asks whether it states anything beyond a restitution and a friction. */
    private static boolean isHeated(Wall wall) {
        return !wall.equals(Wall.plain()) && !wall.restitution(1).friction(0).equals(UNHEATED);
    }

    private void vertical(LineStyle style, double x, double from, double to) {
        int end = raster.row(to);
        for (int y = firstDash(style, from, end); y < end; y += style.period) {
            raster.fill(x, y, x + style.thickness, Math.min(end, y + style.dash), style.color);
        }
    }

    private void horizontal(LineStyle style, double y, double from, double to) {
        int end = raster.column(to);
        for (int x = firstDash(style, from, end); x < end; x += style.period) {
            raster.fill(x, y, Math.min(end, x + style.dash), y + style.thickness, style.color);
        }
    }

    /** Skips the dashes before the picture, while keeping the pattern fixed to the world as it is dragged. */
    private static int firstDash(LineStyle style, double from, int end) {
        return (int) (from < 0 ? from % style.period : Math.min(from, end));
    }
}
