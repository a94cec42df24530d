package dev.carom.internal.contacts;

import dev.carom.internal.impacts.Closeness;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Rest;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;

/** Decides whether two things that are close are in lasting contact. Any thread may ask. */
final class Judge {
    /** Close, and no more. It is solved only within a crowd, to stop the gap from closing too far. */
    static final int NEAR = 0;

    static final int LASTING = 1;

    /** Lasting, because one was put inside the other. */
    static final int BORN = 2;

    final Balls balls;
    final Rest rest;

    final Past past;

    /** Balls from this id on have been put where they are by hand, and not by a step. */
    int firstPlacedId;

    /** Whether balls can rest on each other, and not only on walls and shapes. */
    boolean pairsRest;

    final Closeness closeness = new Closeness();

    Judge(Balls balls, Rest rest) {
        this.balls = balls;
        this.rest = rest;
        past = new Past(balls);
    }

    /** How two things meet. One is reused by each thread. */
    static final class Meeting {
        double normalX;
        double normalY;
        double gap;

        /** Along the normal; below zero when they approach. */
        double partingSpeed;

        double radius;
        double restitution;

        /** From the last step. */
        double load;

        double bornDepth;

        void recall(Memory memory, int record) {
            load = memory.read(record, Memory.NORMAL);
            bornDepth = memory.read(record, Memory.BORN_DEPTH);
        }
    }

    /** For a ball and another, or with {@code other} below zero, a ball and a wall or a shape. */
    int judge(Meeting meeting, int slot, int other) {
        double rounding = rounding(slot);
        if (meeting.gap < -(Rest.OVERLAPPING * meeting.radius + rounding)) {
            boolean born =
                    meeting.bornDepth > 0 || (meeting.load == 0 && (isPlaced(slot) || (other >= 0 && isPlaced(other))));
            return born ? BORN : LASTING;
        }
        if (meeting.gap > Rest.TOUCHING * meeting.radius) return NEAR;
        int footing = balls.footing.get(slot);
        int otherFooting = other < 0 ? Footing.FIXED : balls.footing.get(other);
        boolean held = footing != Footing.FLYING || otherFooting != Footing.FLYING;
        double slow = rest.speed(meeting.radius, held, balls.arePulled() ? pull(held, slot, other) : 0);
        boolean parting = meeting.partingSpeed > Math.max(slow, rest.creep(meeting.radius));
        if (!parting && meeting.load > 0) return LASTING;
        if (!parting && wasStopped(footing, otherFooting)) return LASTING;
        boolean eitherRests = rests(footing) || rests(otherFooting);
        slow *= rest.share(meeting.restitution, eitherRests, meeting.normalX, meeting.normalY);
        return meeting.gap < slow * rest.dt + rounding && Math.abs(meeting.partingSpeed) < slow ? LASTING : NEAR;
    }

    /** The commonest way to be lasting: two balls overlap under a load. */
    boolean bearsPlainly(int slot, double gap, double radius, int record) {
        return gap < -(Rest.OVERLAPPING * radius + rounding(slot))
                && past.pairs.read(record, Memory.NORMAL) > 0
                && past.pairs.read(record, Memory.BORN_DEPTH) == 0;
    }

    private double rounding(int slot) {
        return Box.ROUNDING * (Math.abs(balls.x.values[slot]) + Math.abs(balls.y.values[slot]));
    }

    private double pull(boolean held, int slot, int other) {
        if (other < 0) return Rest.pull(balls.pullX(slot), balls.pullY(slot));
        return Rest.pull(held, balls.pullX(slot), balls.pullY(slot), balls.pullX(other), balls.pullY(other));
    }

    private boolean isPlaced(int slot) {
        return balls.id.values[slot] >= firstPlacedId || balls.footing.get(slot) == Footing.PARTING;
    }

    private static boolean rests(int footing) {
        return footing != Footing.FLYING && footing != Footing.FIXED;
    }

    /** A ball that was caught still has the speed that it came with, which the solver must now take. */
    private static boolean wasStopped(int footing, int otherFooting) {
        return (footing == Footing.CAUGHT && otherFooting != Footing.FLYING)
                || (otherFooting == Footing.CAUGHT && footing != Footing.FLYING);
    }
}
