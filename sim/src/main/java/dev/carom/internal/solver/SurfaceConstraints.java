package dev.carom.internal.solver;

import dev.carom.internal.contacts.ContactClassifier;
import dev.carom.internal.contacts.ContactCounts;
import dev.carom.internal.contacts.SurfaceContacts;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Pool;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Comparator;

/** The step's contacts with walls and shapes, in an order that does not depend on who found them. */
public final class SurfaceConstraints {
    private static final Comparator<SurfaceConstraint> BY_BALL_THEN_SURFACE =
            Comparator.<SurfaceConstraint>comparingLong(contact -> contact.key >> 32)
                    .thenComparingInt(contact -> contact.order);

    private final Balls balls;
    private final ObjectArrayList<SurfaceConstraint> found = new ObjectArrayList<>();

    public final ObjectArrayList<SurfaceConstraint> solved = new ObjectArrayList<>();
    public boolean anyRough;

    public SurfaceConstraints(Balls balls) {
        this.balls = balls;
    }

    public void collect(
            SurfaceContacts[] all, ContactCounts counts, SolverBodies bodies, Pool<SurfaceConstraint> ofShapes) {
        found.clear();
        for (SurfaceContacts finds : all) {
            for (int i = 0; i < finds.contacts.size(); i++) {
                if (counts.bodyOf[finds.contacts.get(i).slot] > 0) found.add(finds.contacts.get(i));
            }
        }
        found.unstableSort(BY_BALL_THEN_SURFACE);
        solved.clear();
        anyRough = false;
        for (int i = 0; i < ofShapes.size(); i++) solved.add(ofShapes.get(i));
        int from = 0;
        for (int to = 1; to <= found.size(); to++) {
            if (to < found.size() && found.get(to).slot == found.get(from).slot) continue;
            for (int i = from; i < to; i++) {
                if (isWanted(i, from, to)) take(found.get(i), counts, bodies);
            }
            from = to;
        }
    }

    /** For one of a range of contacts that are all of one ball. */
    private boolean isWanted(int index, int from, int to) {
        SurfaceConstraint contact = found.get(index);
        if (index > from && found.get(index - 1).order == contact.order) return false;
        if (contact.kind == ContactClassifier.NEAR && !needsGuard(contact)) return false;
        for (int i = from; i < to && contact.atEnd; i++) {
            if (!found.get(i).atEnd && liesInFace(contact, found.get(i))) return false;
        }
        return true;
    }

    /** Impacts keep a lone ball out of what it nears. They do not guard a crowd, nor a free shape from a fixed ball. */
    private boolean needsGuard(SurfaceConstraint contact) {
        int motionState = balls.motionState.values[contact.slot];
        return MotionState.isInCrowd(motionState) || motionState == MotionState.FIXED;
    }

    /** Whether the end of a segment is flush with a face that the ball lies on, like a joint in a floor. */
    private boolean liesInFace(SurfaceConstraint end, SurfaceConstraint face) {
        double radius = balls.radius.values[end.slot];
        double depth = (radius + end.gap) * (end.normalX * face.normalX + end.normalY * face.normalY);
        return face.kind != ContactClassifier.NEAR
                && depth >= radius + face.gap - 0.1 * ContactThresholds.TOUCHING * radius;
    }

    private void take(SurfaceConstraint contact, ContactCounts counts, SolverBodies bodies) {
        contact.setSecond(bodies, counts.bodyOf[contact.slot], balls.rollingResistance.get(contact.slot));
        anyRough |= contact.friction > 0;
        solved.add(contact);
    }
}
