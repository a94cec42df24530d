package dev.carom;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A handle on one ball, which stays true however the world stores it. Once the ball is removed, everything but {@link
 * #id} and {@link #isAlive} throws {@link IllegalStateException}. Setters check as those of {@link Columns} do.
 *
 * <p>Two handles on the same ball are equal. To work on many balls, use {@link World#columns()}.
 */
public final class Ball {
    final Columns columns;
    private final int id;

    Ball(Columns columns, int id) {
        this.columns = columns;
        this.id = id;
    }

    /** Starts to describe a ball, by its centre. */
    public static BallSpec at(double x, double y) {
        return new BallSpec(x, y);
    }

    /** Ids count from 0 in order of creation, and are never used again. */
    public int id() {
        return id;
    }

    /** False once it has been removed. */
    public boolean isAlive() {
        return columns.contains(id);
    }

    int slot() {
        if (!isAlive()) throw new IllegalStateException("ball " + id + " has been removed");
        return columns.slotOf(id);
    }

    /** Of the centre. */
    public double x() {
        return columns.x(slot());
    }

    /** Of the centre. */
    public double y() {
        return columns.y(slot());
    }

    /** Velocity to the right. */
    public double vx() {
        return columns.vx(slot());
    }

    /** Velocity upwards. */
    public double vy() {
        return columns.vy(slot());
    }

    /** The radius. */
    public double radius() {
        return columns.radius(slot());
    }

    /** The mass. */
    public double mass() {
        return columns.mass(slot());
    }

    /** As 0xRRGGBB, if it was given one. */
    public OptionalInt color() {
        int color = columns.color(slot());
        return color == Columns.NO_COLOR ? OptionalInt.empty() : OptionalInt.of(color);
    }

    /** Moves the centre. */
    public void setPosition(double x, double y) {
        columns.setPosition(slot(), x, y);
    }

    /** Sets the velocity. */
    public void setVelocity(double vx, double vy) {
        columns.setVelocity(slot(), vx, vy);
    }

    /** Sets the radius, and leaves the mass. */
    public void setRadius(double radius) {
        columns.setRadius(slot(), radius);
    }

    /** Sets the mass. */
    public void setMass(double mass) {
        columns.setMass(slot(), mass);
    }

    /** As 0xRRGGBB; higher bits are ignored. */
    public void setColor(int rgb) {
        columns.setColor(slot(), rgb);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ball ball && ball.columns == columns && ball.id == id;
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return "ball " + id + (isAlive() ? " at " + Checks.point(x(), y()) : " (removed)");
    }
}
