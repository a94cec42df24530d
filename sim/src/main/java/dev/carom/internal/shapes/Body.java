package dev.carom.internal.shapes;

import dev.carom.internal.space.Surface;

/** A rigid shape: a line through some points, with a thickness. Its geometry never changes. */
public final class Body {
    /** Counts from 0 in order of creation, and is used again only after a snapshot is restored. */
    public final int id;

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
    public int layer;

    /** Nothing collides with a sensor. It can still be driven. */
    public boolean sensor;

    /** The centre, about which it turns: for a free body, the centre of mass. */
    public double x;

    public double y;
    public double angle;

    /** The velocity, leaving out that of the oscillation. */
    public double vx;

    public double vy;
    public double spin;

    /** A driven body also swings, by amplitude × sin(phase). The phase grows at the frequency, in radians. */
    public double amplitudeX;

    public double amplitudeY;
    public double frequency;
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

    public Body(int id, double[] pointsX, double[] pointsY, boolean closed, double radius) {
        this.id = id;
        this.pointsX = pointsX;
        this.pointsY = pointsY;
        this.closed = closed;
        this.radius = radius;
        double furthest = 0;
        for (int i = 0; i < pointsX.length; i++)
            furthest = Math.max(furthest, StrictMath.hypot(pointsX[i], pointsY[i]));
        extent = furthest + radius;
    }

    /** How many straight pieces it has. */
    public int pieces() {
        return closed ? pointsX.length : pointsX.length - 1;
    }

    /** The centre, swing included. */
    public double centreX() {
        return frequency == 0 ? x : x + amplitudeX * StrictMath.sin(phase);
    }

    public double centreY() {
        return frequency == 0 ? y : y + amplitudeY * StrictMath.sin(phase);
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
