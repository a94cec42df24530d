package dev.carom.scenes.internal.readers;

import dev.carom.Bounds;
import dev.carom.Vec2;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads the positions and distances that lay a scene out. They grow with its number of balls, as radii and speeds do
 * not, and may be percentages of the bounds.
 *
 * @param scale multiplies every one that is written as a number
 */
public record LayoutReader(double scale, @Nullable Bounds bounds) {
    /** Takes numbers as they are, and refuses percentages. */
    public static final LayoutReader UNSCALED = new LayoutReader(1, null);

    public Vec2 point(YamlValue value) {
        List<YamlValue> pair = value.pair("x", "y");
        return new Vec2(
                coordinate(pair.get(0), Bounds::minX, Bounds::maxX),
                coordinate(pair.get(1), Bounds::minY, Bounds::maxY));
    }

    /** From one point to another. A percentage is of the bounds' width or height. */
    Vec2 offset(YamlValue value) {
        List<YamlValue> pair = value.pair("x", "y");
        return new Vec2(length(pair.get(0), Bounds::width), length(pair.get(1), Bounds::height));
    }

    /** A percentage is of the bounds' shorter side. */
    double distance(YamlValue value) {
        return length(value, box -> Math.min(box.width(), box.height()));
    }

    /** How many of a lattice's columns go across. Rounded down, so that they come no closer than they were written. */
    int columns(YamlValue value) {
        return (int) Math.max(1, scale * value.positiveInt());
    }

    private double length(YamlValue value, ToDoubleFunction<Bounds> whole) {
        return value.isPercentage() ? value.fraction() * whole.applyAsDouble(boundsFor(value)) : scale * value.number();
    }

    private double coordinate(YamlValue value, ToDoubleFunction<Bounds> min, ToDoubleFunction<Bounds> max) {
        if (!value.isPercentage()) return scale * value.number();
        Bounds box = boundsFor(value);
        // This form gives the ends exactly at 0 and 1.
        return (1 - value.fraction()) * min.applyAsDouble(box) + value.fraction() * max.applyAsDouble(box);
    }

    private Bounds boundsFor(YamlValue percentage) {
        if (bounds == null) throw percentage.mustBe("a number where there are no bounds to take a percentage of");
        return bounds;
    }
}
