package dev.carom.internal.shapes;

import dev.carom.Shape;
import dev.carom.internal.geometry.Polyline;
import dev.carom.internal.geometry.Rotation;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.BoxTree;
import dev.carom.internal.space.DynamicTree;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import dev.carom.internal.util.ValueRange;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rigid shape: a line through some points, or a curve, with a thickness. Its geometry never changes. */
public final class Body implements Stored {
    /** A curve has points too, so many to a turn, for whatever can do with nearly its outline. */
    public static final int POINTS_IN_CIRCLE = 512;

    /** And a multiple of this many between its ends. */
    public static final int POINTS_IN_CHORD = 16;

    private static final int FEW_PIECES = 8;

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

    /** In the same frame: a curve's centre, and a box round the lines. */
    public final double curveX;

    public final double curveY;
    public final Box outline = new Box();

    /** Its pieces, in one periodic image after another, and a tree of those in the first. */
    public Segment[] segments = {};

    final BoxTree pieceTree = new BoxTree();

    /** Its place in the tree of all bodies. */
    public final DynamicTree.Node<Body> leaf = new DynamicTree.Node<>(this);

    /** The bodies whose leaves meet its own, where one of the two is free. The order means nothing. */
    public final List<Body> neighbors = new ObjectArrayList<>(8);

    /** One more than its place among the bodies that move; zero for one that is still. */
    public int solverIndex;

    /** Whether the last step {@linkplain BodySweep caught} it. */
    public boolean caught;

    /** Whether a free body sleeps. Change it through {@link Shapes#setAsleep}. */
    public boolean asleep;

    /** How far the last step moved its centre, whatever periodic edges it crossed. Whoever asks clears it first. */
    public double movedX;

    public double movedY;

    public int color;

    /** Whether the last point joins the first. */
    public final boolean closed;

    /** Half of the thickness. */
    public final double radius;

    /** No part of it is further than this from the centre. */
    public final double extent;

    /** The least that a free body's centre is from its surface. */
    public final double inradius;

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

    /** That of the force fields on its centre. */
    public double fieldX;

    public double fieldY;

    /** Within a step: where it is going. The engine sets this up. */
    public final BodySweep sweep = new BodySweep(this);

    private final int pieces;
    private final Rotation rotation = new Rotation();

    Body(int id, ShapeDef def, Polyline points, double curveX, double curveY) {
        this.id = id;
        this.def = def;
        this.curveX = curveX;
        this.curveY = curveY;
        pointsX = points.x;
        pointsY = points.y;
        color = def.color;
        closed = def.closed;
        pieces = def.curveRadius > 0 ? (closed ? 1 : 3) : pointsX.length - (closed ? 0 : 1);
        radius = def.thickness / 2;
        layer = def.layer;
        sensor = def.sensor;
        amplitudeX = def.amplitudeX;
        amplitudeY = def.amplitudeY;
        frequency = def.period > 0 ? 2 * Math.PI / def.period : 0;
        double furthest = 0;
        for (int i = 0; i < pointsX.length; i++) {
            furthest = Math.max(furthest, StrictMath.hypot(pointsX[i], pointsY[i]));
            outline.include(pointsX[i], pointsY[i]);
        }
        outline.grow(bulge(1));
        extent = furthest + bulge(1) + radius;
        inradius = closed ? points.distanceFromOrigin() + radius : Math.max(radius, Hull.THINNEST * extent);
    }

    void cutIntoSegments(Space space) {
        segments = new Segment[space.images() * pieces()];
        int rows = space.y.isPeriodic() ? 3 : 1;
        for (int index = 0; index < segments.length; index++) {
            int image = index / pieces();
            int column = image / rows;
            segments[index] =
                    new Segment(this, index, (column - 1) * space.x.period(), (image % rows - 1) * space.y.period());
        }
        pieceTree.hold(Arrays.asList(segments).subList(0, pieces()), piece -> true);
    }

    /** Whether its segments are shifted by the periods that a space has now. */
    boolean isCutFor(Space space) {
        return segments[0].shiftX == -space.x.period() && segments[0].shiftY == -space.y.period();
    }

    /** Whether it has so few pieces that it is cheaper to test them all than to search among them. */
    public boolean hasFewPieces() {
        return pieces() <= FEW_PIECES;
    }

    /** How far a curve can lie outside the line between two of its points that are so many apart. */
    public double bulge(int points) {
        double halfAngle = Math.PI * points / POINTS_IN_CIRCLE;
        return 0.5 * def.curveRadius * halfAngle * halfAngle;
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
        color = fields.integer("color", color, ValueRange.COLOR);
    }

    /** The fields that few shapes need. */
    public void visitDetails(FieldVisitor fields) {
        surface.speed = fields.number("surface_speed", surface.speed);
        caught = fields.flag("caught", caught);
        fieldX = fields.number("field_x", fieldX);
        fieldY = fields.number("field_y", fieldY);
    }

    /** Whether it or its description needs those. */
    public boolean hasDetails() {
        return surface.speed != 0 || caught || def.curveRadius > 0 || def.hinged || fieldX != 0 || fieldY != 0;
    }

    public boolean isAlive() {
        return alive;
    }

    /** How many segments each image has. */
    public int pieces() {
        return pieces;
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
        return centreX() + rotation().x(pointsX[index], pointsY[index]);
    }

    public double pointY(int index) {
        return centreY() + rotation().y(pointsX[index], pointsY[index]);
    }

    public Rotation rotation() {
        return rotation.set(angle);
    }

    void turnTo(Rotation other) {
        angle = other.angle;
        rotation.set(other);
    }

    /** Times the amplitude, this is the mean velocity of its oscillation over the coming time, which may be zero. */
    public double meanSwingRate(double time) {
        if (frequency == 0) return 0;
        if (time == 0) return frequency * StrictMath.cos(phase);
        return (StrictMath.sin(phase + frequency * time) - StrictMath.sin(phase)) / time;
    }

    /** The most that its oscillation accelerates it. */
    public double topOscillation() {
        return (Math.abs(amplitudeX) + Math.abs(amplitudeY)) * frequency * frequency;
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
