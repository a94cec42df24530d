package dev.carom.internal.contacts;

import dev.carom.internal.space.Rest;

/**
 * Parts balls that were put inside each other, by position alone, so that they gain no speed. The solver takes the
 * depth that they were born with as the level of contact, and nudges wear that depth away.
 */
final class Easing {
    static final int PASSES = 4;

    /** The furthest that a ball is nudged in one step along either axis, in radii. */
    private static final double FURTHEST = 0.1;

    /** Going a little too far ends the job, where going just far enough would only approach the end. */
    private static final double OVERSHOOT = 1.5;

    /** Under a load, the springs of the solver can have a depth this small, in radii. */
    private static final double NEGLIGIBLE = 0.001;

    private Easing() {}

    /**
     * How much of a contact's depth the springs must not push against. That can grow only among balls that bear no
     * load: in a pile it would ratchet, and the pile would melt.
     */
    static double bornDepth(double depth, double radius, boolean born, boolean unloaded, Memory memory, int record) {
        if (!born) return unloaded && depth > 0 && depth <= Rest.OVERLAPPING * radius ? depth : 0;
        if (unloaded || !memory.wasSolved(record)) return depth;
        return Math.min(depth, memory.read(record, Memory.BORN_DEPTH));
    }

    /** How far to part two things in one pass. */
    static double step(double depth, double radius) {
        return Math.max(0, Math.min(OVERSHOOT * depth, FURTHEST * radius));
    }

    static void nudge(Movers movers, int mover, double x, double y) {
        double furthest = FURTHEST * movers.nudgeShare * movers.state[Movers.FIELDS * mover + Movers.RADIUS];
        movers.nudge[2 * mover] = Math.max(-furthest, Math.min(furthest, movers.nudge[2 * mover] + x));
        movers.nudge[2 * mover + 1] = Math.max(-furthest, Math.min(furthest, movers.nudge[2 * mover + 1] + y));
    }

    /** The born depth to carry into the next step, from what it was and what the nudges have made of it. */
    static double carried(double before, double after, double radius, boolean unloaded) {
        double depth = unloaded ? after : Math.min(before, after);
        return depth > (unloaded ? Rest.OVERLAPPING : NEGLIGIBLE) * radius ? depth : 0;
    }
}
