package dev.carom.internal.storage;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The description of a ball, behind a {@code BallSpec}. It is not changed once a spec or an emitter has it. */
@SuppressWarnings("EnumOrdinal") // The order is never stored.
public final class BallDef {
    private final double[] values;

    /** Whether {@link BallProperty#MASS} holds a mass per area. */
    public boolean hasDensity;

    public @Nullable String name;
    public @Nullable String sprite;

    public BallDef() {
        values = new double[BallProperty.ALL.size()];
        for (BallProperty property : BallProperty.ALL) set(property, property.initial);
    }

    public BallDef(BallDef other) {
        values = other.values.clone();
        hasDensity = other.hasDensity;
        name = other.name;
        sprite = other.sprite;
    }

    /** With a density turned into a mass. */
    public double get(BallProperty property) {
        double value = values[property.ordinal()];
        return property == BallProperty.MASS && hasDensity ? value * (Math.PI * radius() * radius()) : value;
    }

    public BallDef set(BallProperty property, double value) {
        values[property.ordinal()] = value;
        return this;
    }

    public double x() {
        return get(BallProperty.X);
    }

    public double y() {
        return get(BallProperty.Y);
    }

    public double radius() {
        return get(BallProperty.RADIUS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BallDef that
                && Arrays.equals(values, that.values)
                && hasDensity == that.hasDensity
                && Objects.equals(name, that.name)
                && Objects.equals(sprite, that.sprite);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(values), name, sprite);
    }
}
