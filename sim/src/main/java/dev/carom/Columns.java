package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import java.util.Objects;

/**
 * All of a world's balls, by slot, with no object made for any. It is a live view.
 *
 * <p>Slots run from 0 to {@code count() - 1} in no fixed order, and a ball's slot changes when the world steps, or a
 * ball is removed; its {@link #id} does not. A setter that is given a number that no ball can have, or a place outside
 * the walls, throws {@link IllegalArgumentException} and changes nothing.
 *
 * <pre>{@code
 * Columns balls = world.columns();
 * for (int slot = 0; slot < balls.count(); slot++) {
 *     balls.setVelocity(slot, 0.99 * balls.vx(slot), 0.99 * balls.vy(slot));
 * }
 * }</pre>
 */
public final class Columns {
    /** The {@link #color} of a ball that was given none. */
    public static final int NO_COLOR = -1;

    private final Engine engine;
    private final Balls balls;
    private final Admission admission;
    private final Column.Ints colors;

    Columns(Engine engine, Admission admission) {
        this.engine = engine;
        this.admission = admission;
        balls = engine.balls;
        colors = balls.ints(false, NO_COLOR);
    }

    /** How many balls, and so slots, there are. */
    public int count() {
        return balls.count();
    }

    private int checked(int slot) {
        return Objects.checkIndex(slot, balls.count());
    }

    boolean contains(int id) {
        return balls.slotOf(id) != Balls.ABSENT;
    }

    /**
     * Where the ball with this id is now.
     *
     * @throws IllegalArgumentException if there is none
     */
    public int slotOf(int id) {
        int slot = balls.slotOf(id);
        if (slot == Balls.ABSENT) throw new IllegalArgumentException("there is no ball with id " + id);
        return slot;
    }

    /** See {@link Ball#id}. */
    public int id(int slot) {
        return balls.id.values[checked(slot)];
    }

    /** Of the centre. */
    public double x(int slot) {
        return balls.x.values[checked(slot)];
    }

    /** Of the centre. */
    public double y(int slot) {
        return balls.y.values[checked(slot)];
    }

    /** Velocity to the right. */
    public double vx(int slot) {
        return balls.vx.values[checked(slot)];
    }

    /** Velocity upwards. */
    public double vy(int slot) {
        return balls.vy.values[checked(slot)];
    }

    /** The radius. */
    public double radius(int slot) {
        return balls.radius.values[checked(slot)];
    }

    /** The mass. */
    public double mass(int slot) {
        return balls.mass.values[checked(slot)];
    }

    /** As 0xRRGGBB, or {@link #NO_COLOR}. */
    public int color(int slot) {
        return colors.get(checked(slot));
    }

    /** Moves the centre. Past a periodic edge, it comes in at the other side. */
    public void setPosition(int slot, double x, double y) {
        admission.checkPlace(Checks.finite("x", x), Checks.finite("y", y), radius(slot));
        balls.x.values[slot] = engine.space.x.wrap(x);
        balls.y.values[slot] = engine.space.y.wrap(y);
        engine.ballsMoved();
    }

    /** Sets the velocity. */
    public void setVelocity(int slot, double vx, double vy) {
        Checks.finite("velocity", vx);
        Checks.finite("velocity", vy);
        balls.vx.values[checked(slot)] = vx;
        balls.vy.values[slot] = vy;
        engine.ballsChanged();
    }

    /** Sets the radius, and leaves the mass. */
    public void setRadius(int slot, double radius) {
        admission.checkPlace(x(slot), y(slot), Checks.positive("radius", radius));
        balls.radius.values[slot] = radius;
        engine.ballsChanged();
    }

    /** Sets the mass. */
    public void setMass(int slot, double mass) {
        balls.mass.values[checked(slot)] = Checks.positive("mass", mass);
    }

    /** As 0xRRGGBB; higher bits are ignored. */
    public void setColor(int slot, int rgb) {
        colors.set(checked(slot), rgb & 0xFFFFFF);
    }

    /** Adds a column of your own: a number for each ball, 0 at first, that follows it from slot to slot. */
    public Custom addColumn() {
        return new Custom(balls.doubles(false, 0));
    }

    /** A column of your own, such as a tag or an age. It is no part of the physics, or of the hash. */
    public final class Custom {
        private final Column.Doubles column;

        private Custom(Column.Doubles column) {
            this.column = column;
        }

        /** The number of the ball in this slot. */
        public double get(int slot) {
            return column.get(checked(slot));
        }

        /** Sets the number of the ball in this slot. */
        public void set(int slot, double value) {
            column.set(checked(slot), value);
        }
    }
}
