package dev.carom;

import dev.carom.internal.geometry.Crossings;
import dev.carom.internal.geometry.Moments;
import dev.carom.internal.geometry.Outline;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the description of a shape into a body, or says what is wrong with it. */
final class ShapeMaker {
    private final ShapeSpec spec;
    private final String kind;
    private final boolean free;
    private final Outline outline;

    private ShapeMaker(ShapeSpec spec) {
        this.spec = spec;
        kind = (spec.kind == Shape.Kind.CHAIN && spec.closed ? "closed " : "")
                + spec.kind.name().toLowerCase(Locale.ROOT);
        free = spec.amount > 0;
        Outline given = new Outline(
                spec.points.stream().mapToDouble(Vec2::x).toArray(),
                spec.points.stream().mapToDouble(Vec2::y).toArray(),
                spec.closed);
        outline = free && spec.closed ? given.counterclockwise() : given;
    }

    static Body make(int id, ShapeSpec spec, Space space) {
        ShapeMaker maker = new ShapeMaker(spec);
        maker.checkPoints();
        maker.checkOutline();
        maker.checkRole();
        if (maker.free) maker.checkFree(space);
        return maker.body(id);
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) throw new IllegalArgumentException(message);
    }

    private String point(int index) {
        return NumberText.point(outline.x[index], outline.y[index]);
    }

    private String piece(int index) {
        return "from " + point(index) + " to " + point(outline.next(index));
    }

    private void checkPoints() {
        int count = outline.x.length;
        int least = spec.closed ? 3 : 2;
        refuseIf(count < least, "a " + kind + " needs at least " + least + " points, but has " + count);
        Set<Vec2> seen = new HashSet<>();
        Box box = new Box();
        for (int index = 0; index < count; index++) {
            // Adding zero turns -0 into 0.
            if (!seen.add(new Vec2(outline.x[index] + 0.0, outline.y[index] + 0.0))) throw repeated(index);
            box.include(outline.x[index], outline.y[index]);
        }
        double shortest = Math.max(Checks.SMALLEST, Box.ROUNDING * box.magnitude());
        for (int index = 0; index < outline.pieces(); index++) {
            if (outline.length(index) >= shortest) continue;
            throw new IllegalArgumentException("the " + kind + " has next to zero length " + piece(index)
                    + "; leave out one of those points, or move them apart");
        }
    }

    private IllegalArgumentException repeated(int index) {
        if (outline.x.length == 2) {
            return new IllegalArgumentException(
                    "the " + kind + " has zero length: both ends are at " + point(index) + "; move them apart");
        }
        boolean loop = index == outline.x.length - 1 && point(index).equals(point(0));
        String cure = spec.closed ? ", since the last point joins the first anyway" : " and make the chain closed";
        return new IllegalArgumentException(
                "the " + kind + " repeats the point " + point(index) + "; give it once" + (loop ? cure : ""));
    }

    private void checkOutline() {
        refuseIf(
                spec.closed && outline.isFlat(),
                "the " + kind + " has zero area, as its points are on one line; use a segment");
        Crossings.find(outline).ifPresent(pair -> {
            throw new IllegalArgumentException("the " + kind + " crosses itself: the side " + piece(pair.first())
                    + " meets that " + piece(pair.second()) + "; put the points in order, or split it in two");
        });
    }

    private void checkRole() {
        refuseIf(spec.sensor && !spec.closed, "a sensor needs an inside; use a polygon or a closed chain");
        refuseIf(spec.sensor && free, "a sensor cannot be free; leave out its mass or density");
        refuseIf(spec.removing && !spec.sensor, "only a sensor can remove balls; make the " + kind + " a sensor");
        refuseIf(!free && spec.slide != null, "only a free shape can slide; give the " + kind + " a mass or a density");
        refuseIf(
                !free && (spec.forceX != 0 || spec.forceY != 0),
                "a force moves only a free shape; give the " + kind + " a mass or a density");
    }

    private void checkFree(Space space) {
        refuseIf(
                spec.kind == Shape.Kind.CHAIN,
                "a chain cannot be free; use a segment or a convex polygon, or leave out its mass or density");
        refuseIf(space.isPeriodic(), "a shape cannot be free with periodic edges; use walls, or leave out its mass");
        refuseIf(spec.period > 0, "a free shape cannot oscillate; leave out the oscillation, or its mass or density");
        refuseIf(
                spec.perArea && !spec.closed && spec.thickness == 0,
                "a segment with no thickness has no area for a density; give it a thickness, or a mass");
        int dent = spec.closed ? outline.dent() : -1;
        if (dent >= 0) {
            throw new IllegalArgumentException("a free polygon must be convex, but this one is concave at "
                    + point(dent) + "; leave out that corner, or its mass or density");
        }
        checkSlide(spec.slide, spec.vx, spec.vy, spec.spin);
    }

    static void checkSlide(Shape.@Nullable Slide slide, double vx, double vy, double spin) {
        if (slide == null || (spin == 0 && (slide == Shape.Slide.X ? vy : vx) == 0)) return;
        throw new IllegalArgumentException("a shape that slides along "
                + slide.name().toLowerCase(Locale.ROOT) + " cannot spin or move across that axis; make those 0");
    }

    private Body body(int id) {
        double radius = spec.thickness / 2;
        Moments moments = free
                ? Moments.ofSolid(outline, radius)
                : spec.closed ? Moments.ofArea(outline) : Moments.ofLength(outline);
        Outline centred = outline.from(moments.centreX(), moments.centreY());
        Body body = new Body(id, centred.x, centred.y, spec.closed, radius);
        body.x = moments.centreX();
        body.y = moments.centreY();
        body.surface.restitution = spec.restitution;
        body.surface.friction = spec.friction;
        body.layer = spec.layer;
        body.sensor = spec.sensor;
        body.vx = spec.vx;
        body.vy = spec.vy;
        body.spin = spec.spin;
        body.amplitudeX = spec.amplitudeX;
        body.amplitudeY = spec.amplitudeY;
        body.frequency = spec.period > 0 ? 2 * Math.PI / spec.period : 0;
        if (free) giveMass(body, moments);
        return body;
    }

    private void giveMass(Body body, Moments moments) {
        double mass = Checks.positive("mass", spec.perArea ? spec.amount * moments.size() : spec.amount);
        body.inverseMassX = spec.slide == Shape.Slide.Y ? 0 : 1 / mass;
        body.inverseMassY = spec.slide == Shape.Slide.X ? 0 : 1 / mass;
        body.inverseInertia = spec.slide == null ? 1 / (mass * moments.inertia()) : 0;
        body.forceX = spec.forceX;
        body.forceY = spec.forceY;
    }
}
