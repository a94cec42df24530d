package dev.carom.internal.solver;

import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.step.ContactThresholds;

/**
 * Position correction for balls that were put inside each other, so that they part and gain no speed. The solver takes
 * the initial depth as the level of contact, and corrections reduce that depth from step to step.
 */
public final class Depenetration {
    public static final int PASSES = 4;

    /** The furthest that a ball is moved in one step along either axis, in radii. */
    private static final double FURTHEST = 0.1;

    /** Going a little too far ends the job, where going just far enough would only approach the end. */
    private static final double OVERSHOOT = 1.5;

    /** Under a load, the springs of the solver can have a depth this small, in radii. */
    private static final double NEGLIGIBLE = 0.001;

    private Depenetration() {}

    /**
     * How much of a contact's depth the springs must not push against. That can grow only among balls that bear no
     * load: in a pile it would ratchet, and the pile would melt.
     */
    static double initialDepth(
            double depth, double radius, boolean initial, boolean unloaded, ImpulseTable table, int record) {
        if (!initial) return unloaded && depth > 0 && depth <= ContactThresholds.OVERLAPPING * radius ? depth : 0;
        if (unloaded || !table.wasSolved(record)) return depth;
        return Math.min(depth, table.read(record, ImpulseTable.INITIAL_DEPTH));
    }

    /** How far to part two things in one pass. */
    static double step(double depth, double radius) {
        return Math.max(0, Math.min(OVERSHOOT * depth, FURTHEST * radius));
    }

    static void correct(SolverBodies bodies, int body, double x, double y) {
        double furthest = FURTHEST * bodies.correctionShare * bodies.radius(SolverBodies.FIELDS * body);
        bodies.correction[2 * body] = Math.max(-furthest, Math.min(furthest, bodies.correction[2 * body] + x));
        bodies.correction[2 * body + 1] = Math.max(-furthest, Math.min(furthest, bodies.correction[2 * body + 1] + y));
    }

    /** The initial depth to carry into the next step, from what it was and what the corrections have made of it. */
    static double carried(double before, double after, double radius, boolean unloaded) {
        double depth = unloaded ? after : Math.min(before, after);
        return depth > (unloaded ? ContactThresholds.OVERLAPPING : NEGLIGIBLE) * radius ? depth : 0;
    }
}
