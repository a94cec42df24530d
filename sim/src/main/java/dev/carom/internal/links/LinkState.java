package dev.carom.internal.links;

import dev.carom.Link;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;
import org.jspecify.annotations.Nullable;

/** One link of a world. A pivot's first end is what it pins to, and its second the shape that it pins. */
public final class LinkState implements Stored {
    public final Link.Kind kind;
    public final LinkEnd first;
    public final LinkEnd second;

    /** Counts from 0 in order of creation, and is used again only after a snapshot is restored. */
    public int id;

    public @Nullable String name;

    /** The one public handle on it, once that has been asked for. */
    public @Nullable Link handle;

    /** Whether it is among its world's links. One of its ends may have gone all the same. */
    boolean listed;

    public double length;
    public double stiffness;
    public double damping;

    /** Zero if it never breaks. */
    public double breakForce;

    /** Of a pivot: the angle between its ends when it was made, and the limits from there. */
    public double firstAngle;

    public boolean limited;
    public double lower;
    public double upper;
    public double motorSpin;
    public double motorTorque;

    /** Its force is in here, so that an island can keep those of many springs side by side. */
    private double[] forces = new double[2];

    private int forceAt;

    /** What the springs of its island have yet to give back. */
    double energyOwed;

    public LinkState(Link.Kind kind, LinkEnd first, LinkEnd second) {
        this.kind = kind;
        this.first = first;
        this.second = second;
    }

    /** On the second end, as a mean over the last step that it was awake in. */
    double forceX() {
        return forces[forceAt];
    }

    double forceY() {
        return forces[forceAt + 1];
    }

    public double force() {
        return Math.sqrt(forceX() * forceX() + forceY() * forceY());
    }

    void setForce(double x, double y) {
        forces[forceAt] = x;
        forces[forceAt + 1] = y;
    }

    void storeForceIn(double[] others, int at) {
        System.arraycopy(forces, forceAt, others, at, 2);
        forces = others;
        forceAt = at;
    }

    /** That which a spring holds when its ends are so far apart. */
    double energyAt(double distance) {
        return 0.5 * stiffness * (distance - length) * (distance - length);
    }

    /** How far the second end has turned against the first. */
    public double angle() {
        return second.angle() - first.angle() - firstAngle;
    }

    @Override
    public void visit(FieldVisitor fields) {
        length = fields.number(
                "length", length, kind == Link.Kind.PIVOT ? ValueRange.NOT_NEGATIVE : ValueRange.POSITIVE);
        stiffness = fields.number("stiffness", stiffness, ValueRange.NOT_NEGATIVE);
        damping = fields.number("damping", damping, ValueRange.NOT_NEGATIVE);
        breakForce = fields.number("break_force", breakForce, ValueRange.NOT_NEGATIVE);
        firstAngle = fields.number("first_angle", firstAngle);
        limited = fields.flag("limited", limited);
        lower = fields.number("lower", lower);
        upper = fields.number("upper", upper);
        motorSpin = fields.number("motor_spin", motorSpin);
        motorTorque = fields.number("motor_torque", motorTorque, ValueRange.NOT_NEGATIVE);
        setForce(fields.number("force_x", forceX()), fields.number("force_y", forceY()));
        energyOwed = fields.number("energy_owed", energyOwed);
    }
}
