package dev.carom.viewer.internal.panels;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;

/** The toolbar's pictures, drawn as lines in a square of 16, so that they are sharp at any density. */
final class Icons {
    static final double SIZE = 16;

    private Icons() {}

    static void draw(Gui g, Command command, boolean on, double x, double y, Color color) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        g.stroke(outline(command, on).path.createTransformedShape(place), color, 1.5);
    }

    private static IconPath outline(Command command, boolean on) {
        IconPath icon = new IconPath();
        return switch (command) {
            case PAUSE ->
                on ? icon.loop(4, 2, 13, 8, 4, 14) : icon.line(5, 3, 5, 13).line(11, 3, 11, 13);
            case STEP -> icon.loop(3, 3, 10, 8, 3, 13).line(13, 3, 13, 13);
            case RESET -> icon.arc(8, 8, 5.5, 150, -310).line(2.6, 1.8, 2.8, 5.6, 6.6, 5.4);
            case HAND -> icon.loop(4, 1.5, 13, 9.5, 8.6, 10, 6.8, 14.5, 4, 13);
            case STIR ->
                icon.arc(8, 8, 1.5, 180, -180)
                        .arc(6.5, 8, 3, 0, -180)
                        .arc(8.3, 8, 4.8, 180, -180)
                        .arc(6.9, 8, 6.2, 0, -120);
            case ATTRACT ->
                icon.line(2.5, 8, 2.5, 2, 6, 2, 6, 8)
                        .line(10, 8, 10, 2, 13.5, 2, 13.5, 8)
                        .arc(8, 8, 5.5, 180, 180)
                        .arc(8, 8, 2, 180, 180);
            case WALL -> icon.line(4.3, 11.7, 11.7, 4.3).ring(3, 13, 1.6).ring(13, 3, 1.6);
            case ERASE -> icon.loop(9.5, 2, 14.5, 7, 8, 13.5, 5, 13.5, 1.5, 10).line(5.5, 6, 10.5, 11);
            case SLIDERS ->
                icon.line(1.5, 4.5, 8.5, 4.5)
                        .ring(11, 4.5, 2.2)
                        .line(13.5, 4.5, 14.5, 4.5)
                        .line(1.5, 11.5, 2.5, 11.5)
                        .ring(5, 11.5, 2.2)
                        .line(7.5, 11.5, 14.5, 11.5);
            case PLOTS -> icon.line(2, 2, 2, 14, 14, 14).line(4.5, 10.5, 7.5, 6, 10, 9, 14, 3.5);
            case COLOR -> icon.ring(8, 5, 3.4).ring(4.7, 10.6, 3.4).ring(11.3, 10.6, 3.4);
            case TRAILS ->
                icon.ring(11.5, 4.5, 2.8).line(7.5, 8.5, 2, 14).line(6, 5, 3, 8).line(11, 10, 8, 13);
            case SCENES -> icon.square(2, 2).square(9.5, 2).square(2, 9.5).square(9.5, 9.5);
            case SCREENSHOT ->
                icon.loop(1, 4.5, 4.5, 4.5, 6, 2.5, 10, 2.5, 11.5, 4.5, 15, 4.5, 15, 13.5, 1, 13.5)
                        .ring(8, 8.7, 2.3);
            case CHECKPOINT ->
                icon.line(8, 2, 8, 10).line(4.5, 7, 8, 10.5, 11.5, 7).line(2, 11, 2, 14, 14, 14, 14, 11);
            default -> icon.arc(8, 5, 3.2, 170, -260).line(8, 8.2, 8, 10.3).ring(8, 13.6, 0.3);
        };
    }

    private static final class IconPath {
        private final Path2D path = new Path2D.Double();

        /** Through the points, each an x and a y. */
        IconPath line(double... points) {
            path.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
            return this;
        }

        IconPath loop(double... points) {
            line(points).path.closePath();
            return this;
        }

        IconPath square(double x, double y) {
            path.append(Gui.box(x, y, 4.5, 4.5), false);
            return this;
        }

        IconPath ring(double x, double y, double radius) {
            return arc(x, y, radius, 0, 360);
        }

        IconPath arc(double x, double y, double radius, double fromDegrees, double degrees) {
            double size = 2 * radius;
            path.append(new Arc2D.Double(x - radius, y - radius, size, size, fromDegrees, degrees, Arc2D.OPEN), false);
            return this;
        }
    }
}
