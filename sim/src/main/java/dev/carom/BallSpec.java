package dev.carom;

import dev.carom.internal.util.Checks;
import dev.carom.internal.util.Rgb;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes a ball to {@link World#add add}. Start with {@link Ball#at}. It is immutable: each method returns a changed
 * copy, and throws {@link IllegalArgumentException} for a number that no ball can have.
 */
public final class BallSpec {
    final double x;
    final double y;
    double vx;
    double vy;
    double radius = 0.5;
    int color = Rgb.NONE;
    double restitution = 1;
    double friction;
    double rollingResistance;
    double spin;
    double angle;
    int layer;
    boolean fixed;
    boolean mayStartOutside;
    double forceX;
    double forceY;

    @Nullable
    String name;

    @Nullable
    String sprite;

    /** The mass, or if {@link #perArea} the density. */
    private double amount = 1;

    private boolean perArea;

    BallSpec(double x, double y) {
        this.x = Checks.finite("x", x);
        this.y = Checks.finite("y", y);
    }

    private BallSpec copy() {
        return at(x, y);
    }

    /** The same ball at another place. */
    public BallSpec at(double newX, double newY) {
        BallSpec copy = new BallSpec(newX, newY);
        copy.vx = vx;
        copy.vy = vy;
        copy.radius = radius;
        copy.color = color;
        copy.restitution = restitution;
        copy.friction = friction;
        copy.rollingResistance = rollingResistance;
        copy.spin = spin;
        copy.angle = angle;
        copy.layer = layer;
        copy.fixed = fixed;
        copy.mayStartOutside = mayStartOutside;
        copy.forceX = forceX;
        copy.forceY = forceY;
        copy.name = name;
        copy.sprite = sprite;
        copy.amount = amount;
        copy.perArea = perArea;
        return copy;
    }

    /** At rest unless told. */
    public BallSpec velocity(double vx, double vy) {
        BallSpec copy = copy();
        copy.vx = Checks.finite("velocity", vx);
        copy.vy = Checks.finite("velocity", vy);
        return copy;
    }

    /** 0.5 unless told. */
    public BallSpec radius(double radius) {
        BallSpec copy = copy();
        copy.radius = Checks.positive("radius", radius);
        return copy;
    }

    /** 1 unless told. It replaces a density. */
    public BallSpec mass(double mass) {
        BallSpec copy = copy();
        copy.amount = Checks.positive("mass", mass);
        copy.perArea = false;
        return copy;
    }

    /** Mass per area. It replaces a mass. */
    public BallSpec density(double density) {
        BallSpec copy = copy();
        copy.amount = Checks.positive("density", density);
        copy.perArea = true;
        return copy;
    }

    /** As 0xRRGGBB; higher bits are ignored. It is for drawing only. */
    public BallSpec color(int rgb) {
        BallSpec copy = copy();
        copy.color = rgb & 0xFFFFFF;
        return copy;
    }

    /** From 0, which lands dead, to 1, which loses nothing; 1 unless told. Two balls meet with their mean. */
    public BallSpec restitution(double restitution) {
        BallSpec copy = copy();
        copy.restitution = Checks.ballRestitution(restitution);
        return copy;
    }

    /** Coulomb's coefficient; 0 unless told. Two balls meet with their geometric mean. */
    public BallSpec friction(double friction) {
        BallSpec copy = copy();
        copy.friction = Checks.notNegative("friction", friction);
        return copy;
    }

    /** What brings a rolling ball to a stop; 0 unless told. */
    public BallSpec rollingResistance(double resistance) {
        BallSpec copy = copy();
        copy.rollingResistance = Checks.notNegative("rolling resistance", resistance);
        return copy;
    }

    /** In radians per unit time, counterclockwise; 0 unless told. */
    public BallSpec spin(double spin) {
        BallSpec copy = copy();
        copy.spin = Checks.finite("spin", spin);
        return copy;
    }

    /** In radians, counterclockwise; 0 unless told. */
    public BallSpec angle(double angle) {
        BallSpec copy = copy();
        copy.angle = Checks.finite("angle", angle);
        return copy;
    }

    /** Things on different layers pass through each other; 0 unless told. Walls hold every layer. */
    public BallSpec layer(int layer) {
        BallSpec copy = copy();
        copy.layer = layer;
        return copy;
    }

    /** Nothing moves a fixed ball. A world refuses one that has a velocity or a spin. */
    public BallSpec fixed(boolean fixed) {
        BallSpec copy = copy();
        copy.fixed = fixed;
        return copy;
    }

    /**
     * Whether it may be added in or beyond a wall, which a world refuses unless told. It is left there, and can come in
     * but go no further out. Gravity or a force on it has it eased inside.
     */
    public BallSpec mayStartOutside(boolean allowed) {
        BallSpec copy = copy();
        copy.mayStartOutside = allowed;
        return copy;
    }

    /** A constant force, on top of gravity. */
    public BallSpec force(double forceX, double forceY) {
        BallSpec copy = copy();
        copy.forceX = Checks.finite("force", forceX);
        copy.forceY = Checks.finite("force", forceY);
        return copy;
    }

    /** Many balls may share a name. See {@link World#balls(String)}. */
    public BallSpec name(String name) {
        BallSpec copy = copy();
        copy.name = Checks.label("name", name);
        return copy;
    }

    /** Where a picture of it is. It is for drawing only. */
    public BallSpec sprite(String location) {
        BallSpec copy = copy();
        copy.sprite = Checks.label("sprite", location);
        return copy;
    }

    double resolvedMass() {
        return perArea ? Checks.positive("mass", amount * (Math.PI * radius * radius)) : amount;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BallSpec that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    private List<@Nullable Object> values() {
        return Arrays.asList(
                x,
                y,
                vx,
                vy,
                radius,
                color,
                restitution,
                friction,
                rollingResistance,
                spin,
                angle,
                layer,
                fixed,
                mayStartOutside,
                forceX,
                forceY,
                name,
                sprite,
                amount,
                perArea);
    }
}
