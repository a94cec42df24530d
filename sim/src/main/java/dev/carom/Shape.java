package dev.carom;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodyFactory;
import dev.carom.internal.shapes.ShapeDef;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.Rgb;
import dev.carom.internal.world.WorldState;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A handle on one shape of a world. Once the shape is removed, it can still be read as it last was, but changing it
 * throws {@link IllegalStateException}. A setter that is given bad input throws {@link IllegalArgumentException} and
 * changes nothing.
 */
public final class Shape {
    /** How it was described. */
    public enum Kind {
        /** One straight line. */
        SEGMENT,
        /** Lines through some points, open or closed. */
        CHAIN,
        /** A closed outline. */
        POLYGON
    }

    /** The only axis that a free shape may move along. */
    public enum Slide {
        /** Left and right. */
        X,
        /** Up and down. */
        Y
    }

    final WorldState owner;
    final Body body;
    private final Optional<String> name;
    private final OptionalInt color;

    private Shape(WorldState owner, Body body) {
        this.owner = owner;
        this.body = body;
        name = Optional.ofNullable(body.def.name);
        color = body.def.color == Rgb.NONE ? OptionalInt.empty() : OptionalInt.of(Rgb.opaque(body.def.color));
    }

    static Shape of(WorldState owner, Body body) {
        if (body.handle == null) body.handle = new Shape(owner, body);
        return body.handle;
    }

    /** Starts to describe a straight line between two points. */
    public static ShapeSpec segment(double x1, double y1, double x2, double y2) {
        return new ShapeSpec(new ShapeDef(Kind.SEGMENT, List.of(new Vec2(x1, y1), new Vec2(x2, y2))));
    }

    /** Starts to describe a line through two or more points, which must not cross itself. */
    public static ShapeSpec chain(List<Vec2> points) {
        return new ShapeSpec(new ShapeDef(Kind.CHAIN, points));
    }

    /** Starts to describe a polygon by three or more corners, in either direction. It must not cross itself. */
    public static ShapeSpec polygon(List<Vec2> corners) {
        return new ShapeSpec(new ShapeDef(Kind.POLYGON, corners));
    }

    /** Ids count from 0 in order of creation, apart from those of balls. */
    public int id() {
        return body.id;
    }

    /** False once it has been removed. */
    public boolean isAlive() {
        return body.isAlive();
    }

    /** If it was given one. */
    public Optional<String> name() {
        return name;
    }

    /** As opaque 0xFFRRGGBB, if it was given one. */
    public OptionalInt color() {
        return color;
    }

    /** How it was described. */
    public Kind kind() {
        return body.def.kind;
    }

    /** Whether its last point joins its first. */
    public boolean isClosed() {
        return body.closed;
    }

    /** See {@link ShapeSpec#sensor}. */
    public boolean isSensor() {
        return body.sensor;
    }

    /** Whether it has a mass. */
    public boolean isFree() {
        return body.isFree();
    }

    /** See {@link ShapeSpec#thickness}. */
    public double thickness() {
        return body.def.thickness;
    }

    /** See {@link ShapeSpec#layer}. */
    public int layer() {
        return body.layer;
    }

    /** Of the centre: that of its mass if it is free, else of its area if it is closed, else of its length. */
    public double x() {
        return body.centreX();
    }

    /** Of the centre. */
    public double y() {
        return body.centreY();
    }

    /** How far it has turned from how it was described, in radians, counterclockwise. */
    public double angle() {
        return body.angle;
    }

    /** Velocity to the right, oscillation included. */
    public double vx() {
        return body.vx + body.amplitudeX * body.frequency * StrictMath.cos(body.phase);
    }

    /** Velocity upwards, oscillation included. */
    public double vy() {
        return body.vy + body.amplitudeY * body.frequency * StrictMath.cos(body.phase);
    }

    /** In radians per unit time, counterclockwise. */
    public double spin() {
        return body.spin;
    }

    /** How many points it has. They are in the order given, but those of a free polygon run counterclockwise. */
    public int pointCount() {
        return body.pointsX.length;
    }

    /** Where a point is in the world now. */
    public double pointX(int index) {
        return body.pointX(index);
    }

    /** Where a point is in the world now. */
    public double pointY(int index) {
        return body.pointY(index);
    }

    /** How many times a ball has entered it, if it is a sensor. */
    public long entries() {
        return body.entries;
    }

    /** Moves the centre, without pushing what is on the way. */
    public void setPosition(double x, double y) {
        checkAlive();
        Checks.finite("x", x);
        Checks.finite("y", y);
        if (isFree()) owner.shapes.checkInsideWalls(x, y);
        wake();
        body.x = x - body.amplitudeX * StrictMath.sin(body.phase);
        body.y = y - body.amplitudeY * StrictMath.sin(body.phase);
        owner.shapes.moved(body);
    }

    /** Turns it about the centre, without pushing what is on the way. */
    public void setAngle(double angle) {
        wake();
        body.angle = Checks.finite("angle", angle);
        owner.shapes.moved(body);
    }

    /** Sets the velocity, to which an oscillation adds. A fixed shape becomes a driven one. */
    public void setVelocity(double vx, double vy) {
        setMotion(Checks.finite("velocity", vx), Checks.finite("velocity", vy), body.spin);
    }

    /** Sets the spin. A fixed shape becomes a driven one. */
    public void setSpin(double spin) {
        setMotion(body.vx, body.vy, Checks.finite("spin", spin));
    }

    private void setMotion(double vx, double vy, double spin) {
        checkAlive();
        BodyFactory.checkSlide(body.def.slide, vx, vy, spin);
        owner.stepper.hookUndo.beforeVelocityChange(body);
        if (vx != body.vx || vy != body.vy || spin != body.spin) wake();
        boolean wasStill = body.isStill();
        body.vx = vx;
        body.vy = vy;
        body.spin = spin;
        if (wasStill != body.isStill()) owner.shapes.changed();
    }

    /** See {@link ShapeSpec#restitution}. */
    public void setRestitution(double restitution) {
        wake();
        body.surface.restitution = Checks.notNegative("restitution", restitution);
    }

    /** See {@link ShapeSpec#friction}. */
    public void setFriction(double friction) {
        wake();
        body.surface.friction = Checks.notNegative("friction", friction);
    }

    /** Sets the constant force on a free shape. */
    public void setForce(double x, double y) {
        checkPush("force", x, y);
        if (x != body.forceX || y != body.forceY) wake();
        body.forceX = x;
        body.forceY = y;
    }

    /** Changes the momentum of a free shape at once. */
    public void applyImpulse(double x, double y) {
        applyImpulse(x, y, x(), y());
    }

    /** The same, as a vector, such as one from {@link Vec2#polar}. */
    public void applyImpulse(Vec2 impulse) {
        applyImpulse(impulse.x(), impulse.y());
    }

    /** Strikes a free shape at a point in the world, which turns it too. */
    public void applyImpulse(double x, double y, double atX, double atY) {
        checkPush("impulse", x, y);
        double torque = (Checks.finite("x", atX) - x()) * y - (Checks.finite("y", atY) - y()) * x;
        setMotion(
                Checks.finite("velocity", body.vx + body.inverseMassX * x),
                Checks.finite("velocity", body.vy + body.inverseMassY * y),
                Checks.finite("spin", body.spin + body.inverseInertia * torque));
    }

    /** The same, as vectors. */
    public void applyImpulse(Vec2 impulse, Vec2 at) {
        applyImpulse(impulse.x(), impulse.y(), at.x(), at.y());
    }

    /** Adds a force on the centre of a free shape, for the next step only. */
    public void applyForce(double x, double y) {
        checkPush("force", x, y);
        owner.stepper.hookUndo.beforePush(body);
        if (x != 0 || y != 0) wake();
        body.pushX += x;
        body.pushY += y;
    }

    /** The same, as a vector. */
    public void applyForce(Vec2 force) {
        applyForce(force.x(), force.y());
    }

    /** Whether it is free, and sleeps. Free shapes sleep only while everything else does. */
    public boolean isAsleep() {
        return isFree() && owner.engine.sleep.waker.shapesAsleep;
    }

    /** Wakes it, and the balls that touch it. Any change to it does so by itself. */
    public void wake() {
        checkAlive();
        owner.shapes.wake(body);
    }

    private void checkPush(String what, double x, double y) {
        checkAlive();
        Checks.finite(what, x);
        Checks.finite(what, y);
        if (!isFree())
            throw new IllegalArgumentException(this + " has no mass, so no " + what + " moves it; give it one");
    }

    void checkAlive() {
        owner.guard.check();
        if (!isAlive()) throw new IllegalStateException(this + " has been removed");
    }

    @Override
    public String toString() {
        return kind().name().toLowerCase(Locale.ROOT) + " " + (name.isPresent() ? '"' + name.get() + '"' : id());
    }
}
