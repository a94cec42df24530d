package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.PlacedSegment;
import dev.carom.internal.shapes.Segment;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.PairRules;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.util.Pool;
import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** Finds where free shapes can meet walls and other shapes in this step. The solver handles all such meetings. */
public final class ShapeContacts {
    /** Between two shapes that state none. They have no ball to take a value from, and a box should come to rest. */
    private static final double PLAIN_FRICTION = 0.5;

    /** As a fraction of a shape's extent. */
    private static final double TOLERANCE = 0.004;

    private final Shapes shapes;
    private final Space space;
    private final ContactThresholds thresholds;
    private final ContactCache cache;
    private final SolverBodies bodies;
    private final Hull own = new Hull();
    private final Hull other = new Hull();
    private final Manifold manifold = new Manifold();
    private final PlacedSegment placed = new PlacedSegment();
    private final Box box = new Box();
    private final IntArrayList found = new IntArrayList();

    public final Pool<SurfaceConstraint> contacts = new Pool<>(SurfaceConstraint::new);

    ShapeContacts(StepContext step, ContactCache cache, SolverBodies bodies) {
        shapes = step.shapes;
        space = step.space;
        thresholds = step.thresholds;
        this.cache = cache;
        this.bodies = bodies;
    }

    public void find() {
        contacts.clear();
        for (int i = 0; i < shapes.free.size(); i++) {
            Body body = shapes.free.get(i);
            own.set(body);
            meetWall(body, 0, space.x.lowWall, 1, 0, space.x.lowSurface);
            meetWall(body, 1, -space.x.highWall, -1, 0, space.x.highSurface);
            meetWall(body, 2, space.y.lowWall, 0, 1, space.y.lowSurface);
            meetWall(body, 3, -space.y.highWall, 0, -1, space.y.highSurface);
            meetSegments(body);
            for (int j = 0; j < i; j++) meetFree(shapes.free.get(j), body);
        }
    }

    /** How far any point of a body may move in the step, with room for what the solver may do to it. */
    private double travel(Body body) {
        int at = 2 * body.sweep.solverIndex;
        double acceleration = Math.abs(bodies.acceleration[at]) + Math.abs(bodies.acceleration[at + 1]);
        return (body.sweep.topSpeed() + acceleration * thresholds.dt) * thresholds.dt
                + (body.isFree() ? 0.05 * body.extent : 0);
    }

    private void meetWall(Body body, int side, double wall, double normalX, double normalY, Surface surface) {
        for (int corner = 0; corner < own.corners; corner++) {
            double gap = own.x[corner] * normalX + own.y[corner] * normalY - wall - body.radius;
            if (gap > travel(body)) continue;
            SurfaceConstraint contact = contacts.add().begin(key(body, side, corner), normalX, normalY, gap);
            double armX = own.x[corner] - body.radius * normalX - body.x;
            contact.setSecond(body, armX, own.y[corner] - body.radius * normalY - body.y);
            finish(
                    contact,
                    body,
                    surface.restitutionOr(body.surface.restitutionOr(0)),
                    surface.frictionOr(body.surface.frictionOr(PLAIN_FRICTION)));
        }
    }

    private void meetSegments(Body body) {
        shapes.findUnfree(box.setAround(body.x, body.y, body.extent + travel(body)), found);
        IntArrays.quickSort(found.elements(), 0, found.size());
        for (int i = 0; i < found.size(); i++) {
            Segment segment = shapes.segment(found.getInt(i));
            other.set(placed.place(segment, 0), segment.body.radius);
            meet(segment.body, segment.key, body);
        }
    }

    private void meetFree(Body first, Body second) {
        double reach = first.extent + second.extent + travel(first) + travel(second);
        if (Math.abs(first.x - second.x) > reach || Math.abs(first.y - second.y) > reach) return;
        other.set(first);
        meet(first, -1 - first.id, second);
    }

    private void meet(Body first, int firstKey, Body second) {
        if (first.layer != second.layer) return;
        manifold.find(other, own, travel(first) + travel(second), TOLERANCE * second.extent);
        Surface a = first.surface;
        Surface b = second.surface;
        double restitution =
                PairRules.restitution(a.restitutionOr(b.restitutionOr(0)), b.restitutionOr(a.restitutionOr(0)));
        double friction = PairRules.friction(
                a.frictionOr(b.frictionOr(PLAIN_FRICTION)), b.frictionOr(a.frictionOr(PLAIN_FRICTION)));
        for (int point = 0; point < manifold.count; point++) {
            long key = key(second, firstKey, 2 * manifold.feature + point);
            SurfaceConstraint contact =
                    contacts.add().begin(key, manifold.normalX, manifold.normalY, manifold.gap[point]);
            contact.setFirst(first, manifold.x[point] - other.centreX, manifold.y[point] - other.centreY);
            contact.setSecond(second, manifold.x[point] - own.centreX, manifold.y[point] - own.centreY);
            finish(contact, second, restitution, friction);
        }
    }

    private void finish(SurfaceConstraint contact, Body body, double restitution, double friction) {
        contact.record = cache.surfaces.find(contact.key);
        contact.friction = friction;
        contact.addTo(body.sweep.supports, thresholds.dt);
        double closing = -contact.partingSpeed(bodies.state);
        if (closing > 2 * thresholds.restingSpeed(body.extent, true, 0)) contact.rebound = restitution * closing;
    }

    /** Below zero, unlike the keys of balls. */
    private static long key(Body body, int otherKey, int feature) {
        return SplitMix64.scramble(SplitMix64.scramble(ImpulseTable.key(body.id, otherKey)) + feature) | Long.MIN_VALUE;
    }
}
