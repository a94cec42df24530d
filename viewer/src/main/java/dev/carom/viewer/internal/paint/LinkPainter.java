package dev.carom.viewer.internal.paint;

import dev.carom.Link;
import dev.carom.viewer.internal.frame.Camera;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.frame.LinkLines;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.PathRasterizer;
import dev.carom.viewer.internal.raster.Raster;

/** Paints rods as lines, ropes that sag when slack, springs as zigzags and pivots as pins. Sizes are in points. */
final class LinkPainter {
    /** A shorter link would only grey the balls at its ends. */
    private static final double MIN_LENGTH = 6;
    /** A shorter link is a dim hairline, whatever its kind. */
    private static final double MIN_DETAILED_LENGTH = 24;

    private static final double ROD_RADIUS = 1.1;
    private static final double WIRE_RADIUS = 0.6;
    private static final double PIN_RADIUS = 2.2;
    private static final double MAX_COIL_RADIUS = 7;
    private static final int PIECES = 16;

    private LinkPainter() {}

    static void paint(Raster raster, Frame frame, Camera camera) {
        LinkLines links = frame.links;
        double periodX = frame.periodX() * camera.scale();
        double periodY = frame.periodY() * camera.scale();
        int across = periodX > 0 ? 1 : 0;
        int up = periodY > 0 ? 1 : 0;
        for (int at = 0; at < links.count; at++) {
            double dx = (links.x2[at] - links.x1[at]) * camera.scale();
            double dy = (links.y1[at] - links.y2[at]) * camera.scale();
            double length = links.length[at] * camera.scale();
            double reach = Math.max(length, Math.abs(dx) + Math.abs(dy));
            if (reach < MIN_LENGTH * raster.density && links.kind[at] != Link.Kind.PIVOT) continue;
            for (int i = -across; i <= across; i++) {
                for (int j = -up; j <= up; j++) {
                    double x = camera.screenX(links.x1[at]) + i * periodX;
                    double y = camera.screenY(links.y1[at]) + j * periodY;
                    if (raster.intersects(x, y, reach + MAX_COIL_RADIUS * raster.density))
                        paint(raster, links.kind[at], x, y, dx, dy, length);
                }
            }
        }
    }

    /** From a point and along a vector, in pixels. The length is that at rest. */
    private static void paint(Raster raster, Link.Kind kind, double x, double y, double dx, double dy, double length) {
        if (kind == Link.Kind.PIVOT) {
            raster.lines.between(x, y, x, y).solid((PIN_RADIUS + 1) * raster.density, raster.background);
            raster.lines.solid(PIN_RADIUS * raster.density, raster.foreground);
            return;
        }
        if (length < MIN_DETAILED_LENGTH * raster.density) {
            raster.lines
                    .between(x, y, x + dx, y + dy)
                    .hairline(ColorMath.mix(raster.background, raster.foreground, 130));
            return;
        }
        PathRasterizer path = raster.path;
        path.clear();
        path.add(x, y);
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (kind == Link.Kind.SPRING && distance > 0) {
            double width = Math.min(MAX_COIL_RADIUS * raster.density, length / PIECES) / distance;
            addCoils(path, x, y, dx, dy, width);
        } else if (kind == Link.Kind.ROPE && length > distance + 0.1) {
            // The depth of a shallow parabola of that length, which tends to that of a rope folded in two.
            addSag(path, x, y, dx, dy, Math.sqrt((length - distance) * (length + distance / 2)) / 2);
        }
        path.add(x + dx, y + dy);
        int color = ColorMath.mix(raster.background, raster.foreground, 190);
        path.stroke((kind == Link.Kind.ROD ? ROD_RADIUS : WIRE_RADIUS) * raster.density, color, false);
        raster.lines.between(x, y, x, y).solid(PIN_RADIUS * raster.density, color);
        raster.lines.between(x + dx, y + dy, x + dx, y + dy).solid(PIN_RADIUS * raster.density, color);
    }

    /** The width is a share of the distance. */
    private static void addCoils(PathRasterizer path, double x, double y, double dx, double dy, double width) {
        for (int piece = 2; piece <= PIECES - 2; piece++) {
            double along = (double) piece / PIECES;
            double aside = piece == 2 || piece == PIECES - 2 ? 0 : piece % 2 == 0 ? width : -width;
            path.add(x + along * dx - aside * dy, y + along * dy + aside * dx);
        }
    }

    private static void addSag(PathRasterizer path, double x, double y, double dx, double dy, double depth) {
        for (int piece = 1; piece < PIECES; piece++) {
            double along = (double) piece / PIECES;
            path.add(x + along * dx, y + along * dy + 4 * depth * along * (1 - along));
        }
    }
}
