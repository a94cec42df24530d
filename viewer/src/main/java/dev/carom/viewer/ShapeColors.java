package dev.carom.viewer;

import dev.carom.Shape;

/** The colours of shapes on one background: grey if nothing can push them, orange if free, green for sensors. */
final class ShapeColors {
    private static final int FREE = 0xe08a3c;
    private static final int SENSOR = 0x2fb86b;
    /** A thin shape is all outline, so an outline's lightness differs from the background's by this much at least. */
    private static final double LEAST_CONTRAST = 0.4;

    private final int background;
    private final int ink;

    ShapeColors(int background) {
        this.background = background;
        ink = Colors.ink(background);
    }

    /** Of a fixed ball that has no colour of its own. */
    int fixedBall() {
        return Colors.mix(background, ink, 150) & 0xffffff;
    }

    int fill(Shape shape) {
        if (shape.isSensor()) return Colors.mix(background, line(shape), 48);
        return shape.color().orElse(shape.isFree() ? FREE : Colors.mix(background, ink, 90));
    }

    int line(Shape shape) {
        if (shape.color().isPresent()) return standingOut(shape.color().getAsInt());
        if (shape.isSensor()) return standingOut(SENSOR);
        return shape.isFree() ? standingOut(FREE) : Colors.mix(background, ink, 200);
    }

    private int standingOut(int color) {
        double ground = Colors.lightness(background);
        int strength = 40;
        while (strength < Colors.FULL
                && Math.abs(Colors.lightness(Colors.mix(color, ink, strength)) - ground) < LEAST_CONTRAST) {
            strength += 8;
        }
        return Colors.mix(color, ink, strength);
    }
}
