package dev.carom;

import dev.carom.internal.util.SplitMix64;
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

    /** Sets only what was asked for, so that a column that no ball uses stays asleep. */
    void applyTo(Columns columns, int slot, SplitMix64 random) {
        if (restitution != null) columns.setRestitution(slot, restitution.draw(random));
        if (friction != null) columns.setFriction(slot, friction.draw(random));
        if (rollingResistance != null) columns.setRollingResistance(slot, rollingResistance.draw(random));
        if (spin != null && !fixed) columns.setSpin(slot, spin.draw(random));
        if (angle != null) columns.setAngle(slot, angle.draw(random));
        if (layer != 0) columns.setLayer(slot, layer);
        if (fixed) columns.setFixed(slot, true);
        if (forceX != 0 || forceY != 0) columns.setForce(slot, forceX, forceY);
        if (name != null) columns.setName(slot, name);
        if (sprite != null) columns.setSprite(slot, sprite);
    }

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
