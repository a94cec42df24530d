package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.SurfaceContact;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Comparator;
import java.util.List;

/** The step's contacts with walls and shapes, in an order that does not depend on who found them. */
public final class SurfaceConstraints {
    private static final Comparator<SurfaceContact> BY_BALL_THEN_SURFACE = Comparator.<SurfaceContact>comparingLong(
                    contact -> contact.key >> 32)
            .thenComparingLong(contact -> contact.order);

    private final Balls balls;
    private final SolverBodies bodies;
    private final Pool<SurfaceConstraint> pool = new Pool<>(SurfaceConstraint::new);
    private final ObjectArrayList<SurfaceContact> found = new ObjectArrayList<>();

    final List<SurfaceConstraint> ofBalls = new ObjectArrayList<>();

    /** Those of free shapes, and then those of balls. */
    public final ObjectArrayList<SurfaceConstraint> solved = new ObjectArrayList<>();

    public boolean anyRough;

    public SurfaceConstraints(Balls balls, SolverBodies bodies) {
        this.bodies = bodies;
        this.balls = balls;
    }

    public void collect(SurfaceContacts[] all, List<SurfaceConstraint> ofShapes) {
        found.clear();
        for (SurfaceContacts some : all) {
            for (int i = 0; i < some.contacts.size(); i++) {
                if (bodies.bodyOf[some.contacts.get(i).slot] > 0) found.add(some.contacts.get(i));
            }
        }
        found.unstableSort(BY_BALL_THEN_SURFACE);
        solved.clear();
        pool.clear();
        ofBalls.clear();
        anyRough = false;
        for (int i = 0; i < ofShapes.size(); i++) solved.add(ofShapes.get(i));
        int from = 0;
        for (int to = 1; to <= found.size(); to++) {
            if (to < found.size() && found.get(to).slot == found.get(from).slot) continue;
            for (int i = from; i < to; i++) {
                if (isWanted(i, from, to)) add(found.get(i));
            }
            from = to;
        }
    }

    /** For one of a range of contacts that are all of one ball. */
    private boolean isWanted(int index, int from, int to) {
        SurfaceContact contact = found.get(index);
        if (index > from && found.get(index - 1).order == contact.order) return false;
        if (!contact.isSolved(balls)) return false;
        for (int i = from; i < to && contact.atEnd; i++) {
            if (!found.get(i).atEnd && liesInFace(contact, found.get(i))) return false;
        }
        return true;
    }

    /** Whether the end of a segment is flush with a face that the ball lies on, like a joint in a floor. */
    private boolean liesInFace(SurfaceContact end, SurfaceContact face) {
        double radius = balls.radius.values[end.slot];
        double depth = (radius + end.gap) * (end.normalX * face.normalX + end.normalY * face.normalY);
        return face.kind != ContactClassifier.NEAR
                && depth >= radius + face.gap - 0.1 * ContactThresholds.TOUCHING * radius;
    }

    private void add(SurfaceContact contact) {
        SurfaceConstraint constraint = pool.add().begin(contact.key, contact.normalX, contact.normalY, contact.gap);
        constraint.kind = contact.kind;
        constraint.record = contact.record;
        constraint.friction = contact.friction;
        constraint.surfaceSpeed = contact.surfaceSpeed;
        constraint.curve.set(contact);
        if (contact.segment != null)
            constraint.setFirst(contact.segment.body, contact.placed.armX, contact.placed.armY);
        constraint.setSecond(bodies, bodies.bodyOf[contact.slot], balls.rollingResistance.get(contact.slot));
        anyRough |= contact.friction > 0;
        ofBalls.add(constraint);
        solved.add(constraint);
    }
}
