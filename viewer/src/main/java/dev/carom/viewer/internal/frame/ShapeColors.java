package dev.carom.viewer.internal.frame;

import dev.carom.Shape;
import dev.carom.viewer.internal.raster.ColorMath;

/** The colours of shapes on one background: grey if nothing can push them, orange if free, green for sensors. */
final class ShapeColors {
    private static final int FREE = 0xe08a3c;
    private static final int SENSOR = 0x2fb86b;
    /** A thin shape is all outline, so an outline's lightness differs from the background's by this much at least. */
    private static final double MIN_CONTRAST = 0.4;

    private final int background;
    private final int foreground;

    ShapeColors(int background) {
        this.background = background;
        foreground = ColorMath.foreground(background);
    }

    /** Of a fixed ball that has no colour of its own. */
    int fixedBall() {
        return ColorMath.mix(background, foreground, 150) & 0xffffff;
    }

    int fill(Shape shape) {
        if (shape.isSensor()) return ColorMath.mix(background, line(shape), 48);
        return shape.color().orElse(shape.isFree() ? FREE : ColorMath.mix(background, foreground, 90));
    }

    int line(Shape shape) {
        if (shape.color().isPresent()) return withContrast(shape.color().getAsInt());
        if (shape.isSensor()) return withContrast(SENSOR);
        return shape.isFree() ? withContrast(FREE) : ColorMath.mix(background, foreground, 200);
    }

    private int withContrast(int color) {
        for (int alpha = 40; ; alpha += 8) {
            int mixed = ColorMath.mix(color, foreground, alpha);
            double contrast = Math.abs(ColorMath.lightness(mixed) - ColorMath.lightness(background));
            if (contrast >= MIN_CONTRAST || alpha == ColorMath.FULL) return mixed;
        }
    }
}
