package dev.carom.scenes;

import dev.carom.Bounds;
import dev.carom.Vec2;
import java.util.List;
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

    /** A percentage is of the bounds' shorter side. */
    double distance(Value value) {
        if (!value.isPercentage()) return scale * value.number();
        Bounds frame = frame(value);
        return value.share() * Math.min(frame.width(), frame.height());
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
