package dev.carom;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.BodyFactory;
import dev.carom.internal.shapes.ShapeDef;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.Rgb;
import dev.carom.internal.world.Moves;
import dev.carom.internal.world.WorldState;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * A handle on one shape of a world. Once the shape is removed, it can still be read as it last was, but changing it
 * throws {@link IllegalStateException}. A setter that is given bad input throws {@link IllegalArgumentException} and
 * changes nothing.
 */
public final class Shape implements Anchor {
    /** How it was described. */
    public enum Kind {
        /** One straight line. */
        SEGMENT,
        /** Lines through some points, open or closed. */
        CHAIN,
        /** A closed outline, or a box. */
        POLYGON,
        /** A true circle. It is a line, so balls may be inside it or outside. */
        CIRCLE,
        /** A part of one. */
        ARC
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

    private Shape(WorldState owner, Body body) {
        this.owner = owner;
        this.body = body;
        name = Optional.ofNullable(body.def.name);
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

    /** Starts to describe a rectangular polygon, by its centre and its size. {@link ShapeSpec#angle} tilts it. */
    public static ShapeSpec box(double x, double y, double width, double height) {
        double dx = Checks.positive("width", width) / 2;
        double dy = Checks.positive("height", height) / 2;
        return polygon(List.of(
                new Vec2(x - dx, y - dy),
                new Vec2(x + dx, y - dy),
                new Vec2(x + dx, y + dy),
                new Vec2(x - dx, y + dy)));
    }

    /** Starts to describe a circle, by its centre and its radius. It is a line, and cannot be free. */
    public static ShapeSpec circle(double x, double y, double radius) {
        return curve(Kind.CIRCLE, x, y, radius, 0, 0);
    }

    /** Starts to describe the part of a circle that runs counterclockwise from one angle to another, in radians. */
    public static ShapeSpec arc(double x, double y, double radius, double from, double to) {
        double span = Checks.finite("to", to) - Checks.finite("from", from);
        if (span == 0 || Math.abs(span) > 2 * Math.PI) {
            throw new IllegalArgumentException(
                    "an arc's two angles must differ by more than 0 and at most 2π, but are " + NumberText.exact(from)
                            + " and " + NumberText.exact(to) + "; give them in radians, or use a circle");
        }
        return curve(Kind.ARC, x, y, radius, from, span < 0 ? to + 2 * Math.PI : to);
    }

    private static ShapeSpec curve(Kind kind, double x, double y, double radius, double from, double to) {
        ShapeDef def = new ShapeDef(kind, List.of(new Vec2(x, y)));
        def.curveRadius = Checks.positive("radius", radius);
        def.from = from;
        def.to = to;
        return new ShapeSpec(def);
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
        return body.color == Rgb.NONE ? OptionalInt.empty() : OptionalInt.of(Rgb.opaque(body.color));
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

    /** If it states one. */
    public OptionalDouble restitution() {
        return stated(body.surface.restitution);
    }

    /** If it states any. */
    public OptionalDouble friction() {
        return stated(body.surface.friction);
    }

    private static OptionalDouble stated(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** Infinite unless it is free. */
    public double mass() {
        return body.def.mass > 0 ? body.def.mass : 1 / Math.max(body.inverseMassX, body.inverseMassY);
    }

    /** See {@link ShapeSpec#surfaceSpeed}. */
    public double surfaceSpeed() {
        return body.surface.speed;
    }

    /**
     * Of the centre, which it turns about: the point given as {@link ShapeSpec#about about}, or that of its circle;
     * or else that of its mass if it is free, of its area if it is closed, or of its length.
     */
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

    /**
     * How many points it has. They are in the order given, but those of a free polygon run counterclockwise. Those of a
     * circle or an arc lie along it, for drawing.
     */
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

    /** Its point that is at this place in the world, as an end for a {@link Link}. */
    public Anchor.OnShape at(double x, double y) {
        return new Anchor.OnShape(this, x, y);
    }

    /** How many times a ball or a free shape has entered it, if it is a sensor. */
    public long entries() {
        return body.entries;
    }

    /** Moves the centre, without pushing what is on the way. {@link #moveTo} does push. */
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

    /**
     * Sends a fixed or driven shape's centre to a place within the next step, at an even speed, striking what is in its
     * way. There it stops. Call it before each step, and a paddle follows the mouse.
     */
    public void moveTo(double x, double y) {
        send(x, y, false, 0);
    }

    /** The same, turning it to an {@link #angle} on the way. */
    public void moveTo(double x, double y, double angle) {
        send(x, y, true, Checks.finite("angle", angle));
    }

    private void send(double x, double y, boolean turns, double angle) {
        checkAlive();
        if (isFree())
            throw new IllegalArgumentException(
                    this + " is free, so only forces and impacts move it; set its velocity, or leave out its mass");
        owner.moves.add(new Moves.Move(~id(), Checks.finite("x", x), Checks.finite("y", y), turns, angle));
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
        owner.shapes.setMotion(body, vx, vy, spin, body.surface.speed);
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

    /** See {@link ShapeSpec#surfaceSpeed}. */
    public void setSurfaceSpeed(double speed) {
        checkAlive();
        BodyFactory.checkSurfaceSpeed(isFree(), Checks.finite("surface speed", speed));
        owner.shapes.setMotion(body, body.vx, body.vy, body.spin, speed);
    }

    /** As 0xRRGGBB; higher bits are ignored. */
    public void setColor(int rgb) {
        checkAlive();
        body.color = rgb & 0xFFFFFF;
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

    /** Whether it is free, and sleeps. Free shapes that touch each other sleep and wake together. */
    public boolean isAsleep() {
        return body.asleep;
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
