package dev.carom.internal.solver;

import dev.carom.internal.util.Scratch;

/**
 * Says when to repeat a pass of the solver. One is enough among like masses. But a pass takes only a light ball's share
 * of the speed of a heavy one that pins it, so passes are repeated, in proportion to the ratio, until they change
 * little.
 */
final class Convergence {
    /** Up to this ratio of masses, a pass is never repeated. */
    private static final double LIKE_MASSES = 4;

    /** For each unit of the ratio beyond that. */
    private static final double PASSES_PER_RATIO = 0.5;

    /** Up to so many, a line search costs little. */
    private static final int FEW_BODIES = 64;

    /** Repeats may visit about so many bodies in a step. A large pile gets none, and relies on its substeps. */
    private static final double MOST_VISITS = 20_000;

    /** A pass changes little if its largest impulse would move the lightest ball by this many radii in a step. */
    private static final double TOLERANCE = 1e-5;

    private final SolverBodies bodies;
    private double[] before = {};
    int mostPasses;
    private int passes;

    private double leastImpulse;

    Convergence(SolverBodies bodies) {
        this.bodies = bodies;
    }

    void prepare(double lightestMass, double massRatio, double radiusPerStep, int substeps, int visited) {
        mostPasses =
                (int) Math.min(PASSES_PER_RATIO * (massRatio - LIKE_MASSES), MOST_VISITS / (2.0 * substeps * visited));

        leastImpulse = TOLERANCE * lightestMass * radiusPerStep;
    }

    /**
     * Whether substeps need a {@link LineSearch}. Unlike masses may end one far from converged, and so may a ball that
     * is wedged between surfaces, which shows when few bodies share the energy.
     */
    static boolean needsLineSearch(double massRatio, int bodies) {
        return massRatio > LIKE_MASSES || bodies <= FEW_BODIES;
    }

    void begin() {
        passes = 0;
        if (mostPasses < 2) return;
        before = Scratch.fit(before, 2 * bodies.count);
        largestImpulse();
    }

    boolean needsAnotherPass() {
        return ++passes < mostPasses && largestImpulse() > leastImpulse;
    }

    /** That a body has taken since the last call. */
    private double largestImpulse() {
        double largest = 0;
        for (int body = 1; body < bodies.count; body++) {
            int at = SolverBodies.FIELDS * body;
            double vx = bodies.state[at + SolverBodies.VX];
            double vy = bodies.state[at + SolverBodies.VY];
            double inverseMass = bodies.state[at + SolverBodies.INVERSE_MASS];
            double change = Math.abs(vx - before[2 * body]) + Math.abs(vy - before[2 * body + 1]);
            if (inverseMass > 0) largest = Math.max(largest, change / inverseMass);
            before[2 * body] = vx;
            before[2 * body + 1] = vy;
        }
        return largest;
    }
}
