package dev.carom.internal.shapes;

import dev.carom.Shape;
import dev.carom.internal.space.Surface;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** A rigid shape: a line through some points, with a thickness. Its geometry never changes. */
public final class Body implements Stored {
    /** Counts from 0 in order of creation, and is used again only after a snapshot is restored. */
    public final int id;

    public final ShapeDef def;

    /** The one public handle on it, once that has been asked for. */
    public @Nullable Shape handle;

    /** Whether it is in its world. */
    boolean alive;

    /** The points, from the centre at angle zero. Those of a free polygon are convex and run counterclockwise. */
    public final double[] pointsX;

    public final double[] pointsY;

    /** Whether the last point joins the first. */
    public final boolean closed;

    /** Half of the thickness. */
    public final double radius;

    /** No part of it is further than this from the centre. */
    public final double extent;

    public final Surface surface = new Surface();
    public final int layer;

    /** Nothing collides with a sensor. It can still be driven. */
    public final boolean sensor;

    /** For a sensor: how many balls have entered it, and the ids of those that are in it, ascending. */
    public long entries;

    public final IntArrayList inside = new IntArrayList();

    /** The centre, about which it turns: for a free body, the centre of mass. */
    public double x;

    public double y;
    public double angle;

    /** The velocity, leaving out that of the oscillation. */
    public double vx;

    public double vy;
    public double spin;

    /** A driven body also oscillates, by amplitude × sin(phase). The phase grows at the frequency, in radians. */
    public final double amplitudeX;

    public final double amplitudeY;
    public final double frequency;
    public double phase;

    /** Zero unless it is free. A free body that slides has zero for the other axis, and for turning. */
    public double inverseMassX;

    public double inverseMassY;
    public double inverseInertia;

    /** A constant force on the centre of a free body. */
    public double forceX;

    public double forceY;

    /** A force and a torque for the next step only. */
    public double pushX;

    public double pushY;
    public double pushTorque;

    /** Within a step: where it is going. The engine sets this up. */
    public final BodySweep sweep = new BodySweep(this);

    private double knownAngle;
    private double cos = 1;
    private double sin;

    Body(int id, ShapeDef def, double[] pointsX, double[] pointsY) {
        this.id = id;
        this.def = def;
        this.pointsX = pointsX;
        this.pointsY = pointsY;
        closed = def.closed;
        radius = def.thickness / 2;
        layer = def.layer;
        sensor = def.sensor;
        amplitudeX = def.amplitudeX;
        amplitudeY = def.amplitudeY;
        frequency = def.period > 0 ? 2 * Math.PI / def.period : 0;
        double furthest = 0;
        for (int i = 0; i < pointsX.length; i++)
            furthest = Math.max(furthest, StrictMath.hypot(pointsX[i], pointsY[i]));
        extent = furthest + radius;
    }

    @Override
    public void visit(FieldVisitor fields) {
        x = fields.number("x", x);
        y = fields.number("y", y);
        angle = fields.number("angle", angle);
        vx = fields.number("vx", vx);
        vy = fields.number("vy", vy);
        spin = fields.number("spin", spin);
        phase = fields.number("phase", phase);
        forceX = fields.number("force_x", forceX);
        forceY = fields.number("force_y", forceY);
        pushX = fields.number("push_x", pushX);
        pushY = fields.number("push_y", pushY);
        pushTorque = fields.number("push_torque", pushTorque);
        surface.restitution = fields.number("restitution", surface.restitution, ValueRange.MATERIAL);
        surface.friction = fields.number("friction", surface.friction, ValueRange.MATERIAL);
        entries = fields.count("entries", entries);
    }

    public boolean isAlive() {
        return alive;
    }

    /** How many straight pieces it has. */
    public int pieces() {
        return closed ? pointsX.length : pointsX.length - 1;
    }

    /** The centre, oscillation included. */
    public double centreX() {
        return frequency == 0 ? x : x + amplitudeX * StrictMath.sin(phase);
    }

    public double centreY() {
        return frequency == 0 ? y : y + amplitudeY * StrictMath.sin(phase);
    }

    /** Where a point is in the world, between steps. */
    public double pointX(int index) {
        return centreX() + (cos() * pointsX[index] - sin() * pointsY[index]);
    }

    public double pointY(int index) {
        return centreY() + (sin() * pointsX[index] + cos() * pointsY[index]);
    }

    public double cos() {
        updateRotation();
        return cos;
    }

    public double sin() {
        updateRotation();
        return sin;
    }

    private void updateRotation() {
        if (knownAngle == angle) return;
        knownAngle = angle;
        cos = StrictMath.cos(angle);
        sin = StrictMath.sin(angle);
    }

    /** How fast a unit impulse in a direction, with this lever, moves the point that takes it. */
    public double inverseMassAt(double unitX, double unitY, double lever) {
        return inverseMassX * unitX * unitX + inverseMassY * unitY * unitY + inverseInertia * lever * lever;
    }

    public boolean isFree() {
        return inverseMassX > 0 || inverseMassY > 0;
    }

    /** Whether it is neither free nor driven. */
    public boolean isStill() {
        return !isFree() && vx == 0 && vy == 0 && spin == 0 && frequency == 0;
    }
}
