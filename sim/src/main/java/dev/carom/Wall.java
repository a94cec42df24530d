package dev.carom;

import dev.carom.internal.space.Surface;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a side of the {@link Bounds} is made of. What it states wins; where it states nothing, the ball's own value
 * holds. It is immutable: each method returns a changed copy.
 */
public final class Wall {
    private static final Wall PLAIN = new Wall(Surface.UNSTATED, Surface.UNSTATED, Surface.UNSTATED);

    private final double restitution;
    private final double friction;
    private final double temperature;

    private Wall(double restitution, double friction, double temperature) {
        this.restitution = restitution;
        this.friction = friction;
        this.temperature = temperature;
    }

    /** A wall that states nothing. */
    public static Wall plain() {
        return PLAIN;
    }

    /** At least 0. Above 1, it is a bumper. */
    public Wall restitution(double value) {
        return new Wall(Checks.notNegative("restitution", value), friction, temperature);
    }

    /** Coulomb's coefficient. */
    public Wall friction(double value) {
        return new Wall(restitution, Checks.notNegative("friction", value), temperature);
    }

    /** Balls leave it with velocities drawn for this temperature. */
    public Wall temperature(double value) {
        return new Wall(restitution, friction, Checks.positive("temperature", value));
    }

    void applyTo(Surface surface) {
        surface.restitution = restitution;
        surface.friction = friction;
        surface.temperature = temperature;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wall wall
                && Double.compare(restitution, wall.restitution) == 0
                && Double.compare(friction, wall.friction) == 0
                && Double.compare(temperature, wall.temperature) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(restitution, friction, temperature);
    }

    @Override
    public String toString() {
        return "wall" + text("restitution", restitution) + text("friction", friction)
                + text("temperature", temperature);
    }

    private static String text(String name, double value) {
        return Double.isNaN(value) ? "" : ", " + name + " " + NumberText.exact(value);
    }
}
