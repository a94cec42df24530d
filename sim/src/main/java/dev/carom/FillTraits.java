package dev.carom;

import org.jspecify.annotations.Nullable;

/** The keys that a fill hands on to its balls as they are. Null stands for a ball's own default. */
final class FillTraits {
    @Nullable
    FillRange restitution;

    @Nullable
    FillRange friction;

    @Nullable
    FillRange rollingResistance;

    @Nullable
    FillRange spin;

    @Nullable
    FillRange angle;

    int layer;
    boolean fixed;
    double forceX;
    double forceY;

    @Nullable
    String name;

    @Nullable
    String sprite;

    FillTraits copy() {
        FillTraits copy = new FillTraits();
        copy.restitution = restitution;
        copy.friction = friction;
        copy.rollingResistance = rollingResistance;
        copy.spin = spin;
        copy.angle = angle;
        copy.layer = layer;
        copy.fixed = fixed;
        copy.forceX = forceX;
        copy.forceY = forceY;
        copy.name = name;
        copy.sprite = sprite;
        return copy;
    }
}
