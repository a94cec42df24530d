package dev.carom.viewer;

import dev.carom.Bounds;
import dev.carom.Side;
import dev.carom.Wall;

/** Paints the sides of the bounds, just outside them. Each kind of edge differs in pattern as well as in colour. */
final class Edges {
    /** Lengths are in points. */
    private record Pen(int color, int thickness, int dash, int period) {
        Pen inPixels(int density) {
            return density == 1 ? this : new Pen(color, thickness * density, dash * density, period * density);
        }
    }

    private static final Wall UNHEATED = Wall.plain().restitution(1).friction(0);

    private final Raster raster;
    private final Pen wall;
    private final Pen heated;
    private final Pen periodic;
    private final Pen open;
    private final Pen remove;

    Edges(Raster raster, int background) {
        this.raster = raster;
        int ink = Colors.ink(background);
        wall = new Pen(Colors.mix(background, ink, 200), 2, 64, 64);
        heated = new Pen(Colors.mix(0xff5a1f, ink, 20), 5, 64, 64);
        periodic = new Pen(Colors.mix(0x2f8fff, ink, 40), 2, 12, 20);
        open = new Pen(Colors.mix(background, ink, 140), 1, 2, 6);
        remove = new Pen(Colors.mix(0xff3b30, ink, 20), 4, 2, 6);
    }

    void paint(Bounds bounds, Camera camera) {
        double left = Math.rint(camera.screenX(bounds.minX()));
        double right = Math.rint(camera.screenX(bounds.maxX()));
        double top = Math.rint(camera.screenY(bounds.maxY()));
        double bottom = Math.rint(camera.screenY(bounds.minY()));
        Pen leftPen = pen(bounds, Side.LEFT);
        Pen rightPen = pen(bounds, Side.RIGHT);
        Pen topPen = pen(bounds, Side.TOP);
        Pen bottomPen = pen(bounds, Side.BOTTOM);
        upright(leftPen, left - leftPen.thickness, top, bottom);
        upright(rightPen, right, top, bottom);
        level(topPen, top - topPen.thickness, left - leftPen.thickness, right + rightPen.thickness);
        level(bottomPen, bottom, left - leftPen.thickness, right + rightPen.thickness);
    }

    private Pen pen(Bounds bounds, Side side) {
        Pen pen = switch (bounds.edge(side)) {
            case WALL -> isHeated(bounds.wall(side)) ? heated : wall;
            case PERIODIC -> periodic;
            case OPEN -> open;
            case REMOVE -> remove;
        };
        return pen.inPixels(raster.density);
    }

    /** Whether it states anything beyond a restitution and a friction, which can only be a temperature. */
    private static boolean isHeated(Wall wall) {
        return !wall.equals(Wall.plain()) && !wall.restitution(1).friction(0).equals(UNHEATED);
    }

    private void upright(Pen pen, double x, double from, double to) {
        int end = raster.row(to);
        for (int y = firstDash(pen, from, end); y < end; y += pen.period) {
            raster.fill(x, y, x + pen.thickness, Math.min(end, y + pen.dash), pen.color);
        }
    }

    private void level(Pen pen, double y, double from, double to) {
        int end = raster.column(to);
        for (int x = firstDash(pen, from, end); x < end; x += pen.period) {
            raster.fill(x, y, Math.min(end, x + pen.dash), y + pen.thickness, pen.color);
        }
    }

    /** Skips the dashes before the picture, while keeping the pattern fixed to the world as it is dragged. */
    private static int firstDash(Pen pen, double from, int end) {
        return (int) (from < 0 ? from % pen.period : Math.min(from, end));
    }
}
