package dev.carom.internal.solver;

import dev.carom.internal.broadphase.RadixSort;
import dev.carom.internal.contacts.ContactCounts;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.Shapes;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;

/**
 * Keeps a substep that has not converged from adding energy. Warm starting then applies impulses that are out of date,
 * and they throw balls apart. If the bodies end a substep with more energy than with no contacts at all, every impulse
 * is scaled by the one factor that leaves the least. For a converged substep that factor is 1.
 */
final class LineSearch {
    private static final int FIELDS = 3;

    /** Of the energy that the bodies would have at the resting speed, doubled. */
    private static final double TOLERANCE = 0.3;

    private final Balls balls;
    private final Shapes shapes;
    private final ContactThresholds thresholds;
    private final ContactCounts counts;
    private final SolverBodies bodies;
    private final RadixSort byId = new RadixSort();

    /** The velocities that each body would end the substep with if it touched nothing. */
    private double[] free = {};

    /** With the impulses scaled by f, the energy is that of free motion plus f × slope + f² × curvature / 2. */
    private double slope;

    private double curvature;
    private double mass;

    LineSearch(StepContext step, ContactCounts counts, SolverBodies bodies) {
        thresholds = step.thresholds;
        this.counts = counts;
        balls = step.balls;
        shapes = step.shapes;
        this.bodies = bodies;
    }

    /** Before a substep. In the first, the pairs' warm start is in the state already. */
    void begin(boolean first, double substep) {
        free = Scratch.fit(free, FIELDS * bodies.count);
        if (first) sortById();
        for (int body = 1; body < bodies.count; body++) {
            for (int field = 0; field < FIELDS; field++) {
                double velocity =
                        first ? bodies.velocityBefore(body, field) : bodies.state[SolverBodies.FIELDS * body + field];
                free[FIELDS * body + field] =
                        velocity + (field == SolverBodies.SPIN ? 0 : bodies.acceleration[2 * body + field] * substep);
            }
        }
    }

    /** So that slots do not show in the sums. */
    private void sortById() {
        int count = bodies.firstStatic - bodies.firstBall;
        long[] keys = byId.keysFor(count);
        for (int i = 0; i < count; i++) keys[i] = balls.directoryIndex.values[bodies.slots[bodies.firstBall + i]];
        byId.sort(count, balls.directorySize());
    }

    /**
     * After it: scales the velocities' changes if need be, and returns the factor for the impulses. A gain as small as
     * springs give when they push overlaps out is let pass, since to scale it away would take a pile's support too.
     */
    double finish(double workOfCurves) {
        // The smallest radius is infinite if only shapes touch.
        double restingSpeed = thresholds.gravity() == 0 ? 0 : thresholds.restingSpeed(counts.smallestRadius, true, 0);
        mass = 0;
        slope = -workOfCurves;
        curvature = 0;
        for (int i = 0; i < shapes.free.size(); i++) {
            Body shape = shapes.free.get(i);
            add(shape.solverIndex, shape.inverseInertia);
        }
        for (int i = 0; i < bodies.firstStatic - bodies.firstBall; i++) {
            int body = bodies.firstBall + byId.order()[i];
            add(body, 2 * bodies.state[SolverBodies.FIELDS * body + SolverBodies.INVERSE_MASS]);
        }
        if (slope + 0.5 * curvature <= TOLERANCE * mass * restingSpeed * restingSpeed) return 1;
        double factor = Math.max(0, -slope / curvature);
        for (int body = 1; body < bodies.count; body++) {
            for (int field = 0; field < FIELDS; field++) {
                int at = SolverBodies.FIELDS * body + field;
                bodies.state[at] += (factor - 1) * (bodies.state[at] - free[FIELDS * body + field]);
            }
        }
        return factor;
    }

    private void add(int body, double inverseInertia) {
        for (int field = 0; field < FIELDS; field++) {
            double inverse = field == SolverBodies.SPIN
                    ? inverseInertia
                    : bodies.state[SolverBodies.FIELDS * body + SolverBodies.INVERSE_MASS];
            if (inverse == 0) continue;
            if (field == SolverBodies.VX) mass += 1 / inverse;
            double change = bodies.state[SolverBodies.FIELDS * body + field] - free[FIELDS * body + field];
            slope += change * free[FIELDS * body + field] / inverse;
            curvature += change * change / inverse;
        }
    }
}
