package dev.carom.scenes;

import dev.carom.Bounds;
import dev.carom.Vec2;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads the positions and distances that lay a scene out. They grow with its number of balls, as radii and speeds do
 * not, and may be percentages of the bounds.
 *
 * @param scale multiplies every one that is written as a number
 */
record Layout(double scale, @Nullable Bounds bounds) {
    Vec2 point(Value value) {
        List<Value> pair = value.pair("x", "y");
        return new Vec2(x(pair.get(0)), y(pair.get(1)));
    }

    /** From one point to another. A percentage is of the bounds' width or height. */
    Vec2 offset(Value value) {
        List<Value> pair = value.pair("x", "y");
        return new Vec2(length(pair.get(0), Bounds::width), length(pair.get(1), Bounds::height));
    }

    /** A percentage is of the bounds' shorter side. */
    double distance(Value value) {
        return length(value, frame -> Math.min(frame.width(), frame.height()));
    }

    /** How many of a lattice's columns go across. Rounded down, so that they come no closer than they were written. */
    int columns(Value value) {
        return (int) Math.max(1, scale * value.whole(1, Integer.MAX_VALUE));
    }

    private double length(Value value, ToDoubleFunction<Bounds> whole) {
        return value.isPercentage() ? value.share() * whole.applyAsDouble(frame(value)) : scale * value.number();
    }

    private double x(Value value) {
        if (!value.isPercentage()) return scale * value.number();
        return between(frame(value).minX(), frame(value).maxX(), value.share());
    }

    private double y(Value value) {
        if (!value.isPercentage()) return scale * value.number();
        return between(frame(value).minY(), frame(value).maxY(), value.share());
    }

    /** This form gives the ends exactly at 0 and 1. */
    private static double between(double min, double max, double share) {
        return (1 - share) * min + share * max;
    }

    private Bounds frame(Value percentage) {
        if (bounds == null) throw percentage.mustBe("a number where there are no bounds to take a percentage of");
        return bounds;
    }
}
