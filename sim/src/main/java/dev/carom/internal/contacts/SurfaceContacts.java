package dev.carom.internal.contacts;

import dev.carom.internal.space.Rest;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;
import dev.carom.internal.storage.Pool;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Comparator;

/** The step's contacts with walls and shapes, in an order that does not depend on who found them. */
final class SurfaceContacts {
    private static final Comparator<SurfaceContact> BY_BALL_THEN_SURFACE = Comparator.<SurfaceContact>comparingLong(
                    contact -> contact.key >> 32)
            .thenComparingInt(contact -> contact.order);

    private final Balls balls;
    private final ObjectArrayList<SurfaceContact> found = new ObjectArrayList<>();

    final ObjectArrayList<SurfaceContact> solved = new ObjectArrayList<>();
    boolean anyRough;

    SurfaceContacts(Balls balls) {
        this.balls = balls;
    }

    void collect(SurfaceFinds[] all, Holds holds, Movers movers, Pool<SurfaceContact> ofShapes) {
        found.clear();
        for (SurfaceFinds finds : all) {
            for (int i = 0; i < finds.contacts.size(); i++) {
                if (holds.moverOf[finds.contacts.get(i).slot] > 0) found.add(finds.contacts.get(i));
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
                if (isWanted(i, from, to)) take(found.get(i), holds, movers);
            }
            from = to;
        }
    }

    /** For one of a range of contacts that are all of one ball. */
    private boolean isWanted(int index, int from, int to) {
        SurfaceContact contact = found.get(index);
        if (index > from && found.get(index - 1).order == contact.order) return false;
        if (contact.verdict == Judge.NEAR && !needsGuard(contact)) return false;
        for (int i = from; i < to && contact.atEnd; i++) {
            if (!found.get(i).atEnd && liesInFace(contact, found.get(i))) return false;
        }
        return true;
    }

    /** Impacts keep a lone ball out of what it nears. They do not guard a crowd, nor a free shape from a fixed ball. */
    private boolean needsGuard(SurfaceContact contact) {
        int footing = balls.footing.values[contact.slot];
        return Footing.isInCrowd(footing) || footing == Footing.FIXED;
    }

    /** Whether the end of a segment is flush with a face that the ball lies on, like a joint in a floor. */
    private boolean liesInFace(SurfaceContact end, SurfaceContact face) {
        double radius = balls.radius.values[end.slot];
        double depth = (radius + end.gap) * (end.normalX * face.normalX + end.normalY * face.normalY);
        return face.verdict != Judge.NEAR && depth >= radius + face.gap - 0.1 * Rest.TOUCHING * radius;
    }

    private void take(SurfaceContact contact, Holds holds, Movers movers) {
        contact.setSecond(movers, holds.moverOf[contact.slot], balls.rollingResistance.get(contact.slot));
        anyRough |= contact.friction > 0;
        solved.add(contact);
    }
}
