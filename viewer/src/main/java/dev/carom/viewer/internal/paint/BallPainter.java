package dev.carom.viewer.internal.paint;

import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.Raster;
import dev.carom.viewer.internal.raster.Sprite;

/** Paints one ball as its sprite, or as a disc with a mark: a line for its angle, or a dot if it is fixed. */
final class BallPainter {
    /** In points. On a smaller ball a mark would hide the colour. */
    private static final double MIN_MARKED_RADIUS = 4;
    /** In pixels. A smaller sprite would fade away. */
    private static final double MIN_SPRITE_RADIUS = 1.5;

    private static final double RELATIVE_DOT_RADIUS = 0.28;
    private static final int MARK_ALPHA = 170;

    private final Raster raster;

    /** From 0 to 255: a darker ball gets a white mark, and a lighter one a black mark. */
    private final int brightnessThreshold;

    BallPainter(Raster raster) {
        this.raster = raster;

        // Outside the range of the speed colours, so that a mark does not flicker as its ball speeds up.
        brightnessThreshold = ColorMath.isDark(raster.background) ? 56 : 190;
    }

    /** Lengths are in pixels. */
    void paint(Frame balls, int ball, double x, double y, double radius) {
        boolean detailed = balls.angle.length > 0 || balls.fixed.length > 0 || balls.sprite.length > 0;
        if (detailed) paintDetailed(balls, ball, x, y, radius, balls.color[ball]);
        else raster.discs.paint(x, y, radius, balls.color[ball]);
    }

    private void paintDetailed(Frame balls, int ball, double x, double y, double radius, int color) {
        // A turned sprite's corners reach beyond its ball.
        if (!raster.intersects(x, y, 1.5 * radius + 1)) return;
        double angle = balls.angle.length > 0 ? balls.angle[ball] : 0;
        Sprite sprite = balls.sprite.length > 0 ? balls.sprite[ball] : null;
        if (sprite != null && radius >= MIN_SPRITE_RADIUS) {
            sprite.paint(raster, x, y, radius, angle);
            return;
        }
        raster.discs.paint(x, y, radius, color);
        if (radius < MIN_MARKED_RADIUS * raster.density) return;
        if (balls.fixed.length > 0 && balls.fixed[ball]) {
            raster.lines.between(x, y, x, y).solid(RELATIVE_DOT_RADIUS * radius, markColor(color));
        } else if (balls.angle.length > 0) {
            double halfWidth = raster.density * Math.max(0.5, Math.min(1.25, radius / raster.density / 20));
            double length = radius - 2 * halfWidth;
            raster.lines
                    .between(x, y, x + length * Math.cos(angle), y - length * Math.sin(angle))
                    .solid(halfWidth, markColor(color));
        }
    }

    private int markColor(int color) {
        int brightness = (2 * (color >> 16 & 0xff) + 5 * (color >> 8 & 0xff) + (color & 0xff)) / 8;
        return ColorMath.mix(color, brightness < brightnessThreshold ? 0xffffff : 0, MARK_ALPHA);
    }
}
