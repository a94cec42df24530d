package dev.carom;

import dev.carom.internal.space.Surface;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.Rgb;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Describes a shape to {@link World#add(ShapeSpec) add}. Start with {@link Shape#segment}, {@link Shape#chain} or
 * {@link Shape#polygon}. It is immutable: each method returns a changed copy, and throws {@link
 * IllegalArgumentException} for a number that no shape can have. The world checks the rest when it is added.
 *
 * <p>A shape is <em>fixed</em> unless told. With a velocity, a spin or an oscillation it is <em>driven</em>, and
 * nothing stops it. With a mass or a density it is <em>free</em>, and its velocity and spin are only how it starts.
 */
public final class ShapeSpec {
    final Shape.Kind kind;
    final List<Vec2> points;
    boolean closed;
    double thickness;
    double restitution = Surface.UNSTATED;
    double friction = Surface.UNSTATED;
    int layer;

    @Nullable
    String name;

    int color = Rgb.NONE;
    double vx;
    double vy;
    double spin;
    double amplitudeX;
    double amplitudeY;

    /** Zero unless it oscillates. */
    double period;

    /** The mass, or if {@link #perArea} the density; zero unless it is free. */
    double amount;

    boolean perArea;
    Shape.@Nullable Slide slide;
    double forceX;
    double forceY;
    boolean sensor;
    boolean removing;

    private ShapeSpec(Shape.Kind kind, List<Vec2> points) {
        this.kind = kind;
        this.points = points;
        closed = kind == Shape.Kind.POLYGON;
    }

    static ShapeSpec of(Shape.Kind kind, List<Vec2> points) {
        ShapeSpec spec = new ShapeSpec(kind, List.copyOf(points));
        for (Vec2 point : spec.points) {
            Checks.finite("a point's x", point.x());
            Checks.finite("a point's y", point.y());
        }
        return spec;
    }

    private ShapeSpec copy() {
        ShapeSpec copy = new ShapeSpec(kind, points);
        copy.closed = closed;
        copy.thickness = thickness;
        copy.restitution = restitution;
        copy.friction = friction;
        copy.layer = layer;
        copy.name = name;
        copy.color = color;
        copy.vx = vx;
        copy.vy = vy;
        copy.spin = spin;
        copy.amplitudeX = amplitudeX;
        copy.amplitudeY = amplitudeY;
        copy.period = period;
        copy.amount = amount;
        copy.perArea = perArea;
        copy.slide = slide;
        copy.forceX = forceX;
        copy.forceY = forceY;
        copy.sensor = sensor;
        copy.removing = removing;
        return copy;
    }

    /** Whether a chain's last point joins its first; false unless told. */
    public ShapeSpec closed(boolean closed) {
        if (kind != Shape.Kind.CHAIN && closed != this.closed) {
            throw new IllegalArgumentException("a segment is always open and a polygon always closed; use a chain");
        }
        ShapeSpec copy = copy();
        copy.closed = closed;
        return copy;
    }

    /** It reaches half of this to each side of its lines, with round ends; 0 unless told. */
    public ShapeSpec thickness(double thickness) {
        ShapeSpec copy = copy();
        copy.thickness = Checks.notNegative("thickness", thickness);
        return copy;
    }

    /** At least 0; above 1, it is a bumper. Unless told, each ball's own holds. */
    public ShapeSpec restitution(double restitution) {
        ShapeSpec copy = copy();
        copy.restitution = Checks.notNegative("restitution", restitution);
        return copy;
    }

    /** Coulomb's coefficient. Unless told, each ball's own holds. */
    public ShapeSpec friction(double friction) {
        ShapeSpec copy = copy();
        copy.friction = Checks.notNegative("friction", friction);
        return copy;
    }

    /** Things on different layers pass through each other; 0 unless told. */
    public ShapeSpec layer(int layer) {
        ShapeSpec copy = copy();
        copy.layer = layer;
        return copy;
    }

    /** Several shapes may share a name. See {@link World#shape}. */
    public ShapeSpec name(String name) {
        ShapeSpec copy = copy();
        copy.name = Checks.label("name", name);
        return copy;
    }

    /** As 0xRRGGBB; higher bits are ignored. It is for drawing only. */
    public ShapeSpec color(int rgb) {
        ShapeSpec copy = copy();
        copy.color = rgb & 0xFFFFFF;
        return copy;
    }

    /** At rest unless told. */
    public ShapeSpec velocity(double vx, double vy) {
        ShapeSpec copy = copy();
        copy.vx = Checks.finite("velocity", vx);
        copy.vy = Checks.finite("velocity", vy);
        return copy;
    }

    /** About its {@linkplain Shape#x centre}, in radians per unit time, counterclockwise. */
    public ShapeSpec spin(double spin) {
        ShapeSpec copy = copy();
        copy.spin = Checks.finite("spin", spin);
        return copy;
    }

    /** Swings it by amplitude × sin(2π t / period), where t is the time since it was added. */
    public ShapeSpec oscillate(double amplitudeX, double amplitudeY, double period) {
        ShapeSpec copy = copy();
        copy.amplitudeX = Checks.finite("amplitude", amplitudeX);
        copy.amplitudeY = Checks.finite("amplitude", amplitudeY);
        copy.period = Checks.positive("period", period);
        return copy;
    }

    /** Makes a segment or a convex polygon free. It replaces a density. */
    public ShapeSpec mass(double mass) {
        ShapeSpec copy = copy();
        copy.amount = Checks.positive("mass", mass);
        copy.perArea = false;
        return copy;
    }

    /** The same by mass per area, thickness included. It replaces a mass. */
    public ShapeSpec density(double density) {
        ShapeSpec copy = copy();
        copy.amount = Checks.positive("density", density);
        copy.perArea = true;
        return copy;
    }

    /** Holds a free shape to one axis, and keeps it from turning: a piston. */
    public ShapeSpec slide(Shape.Slide axis) {
        ShapeSpec copy = copy();
        copy.slide = Objects.requireNonNull(axis, "axis");
        return copy;
    }

    /** A constant force on the centre of a free shape, on top of gravity. */
    public ShapeSpec force(double forceX, double forceY) {
        ShapeSpec copy = copy();
        copy.forceX = Checks.finite("force", forceX);
        copy.forceY = Checks.finite("force", forceY);
        return copy;
    }

    /** Nothing collides with a sensor: it counts the balls of its layer whose centres enter. It must be closed. */
    public ShapeSpec sensor(boolean sensor) {
        ShapeSpec copy = copy();
        copy.sensor = sensor;
        return copy;
    }

    /** Whether a sensor removes the balls that enter it. */
    public ShapeSpec removing(boolean removing) {
        ShapeSpec copy = copy();
        copy.removing = removing;
        return copy;
    }
}
