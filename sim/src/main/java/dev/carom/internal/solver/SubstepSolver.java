package dev.carom.internal.solver;

import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.threads.Workers;

/** Sequential impulses with substeps, as in Box2D 3: each has a warm start, a soft pass, a move and a relax pass. */
public final class SubstepSolver {
    /** A share of the bodies smaller than this costs more to hand over than to do. */
    private static final int SMALLEST_SHARE = 400;

    /** The two points of a side must agree, or the shape rocks. That takes more passes. */
    private static final int SHAPE_PASSES = 6;

    final Convergence convergence;

    private final Workers workers;

    private final LineSearch lineSearch;
    private final PairSchedule.Pass scale;
    private double factor;
    private boolean rolls;

    /** Zero in a substep that keeps the gaps of the last. */
    private double closingShare;

    private final SolverBodies bodies;
    private final PairSchedule schedule;
    private final SoftContact soft;
    private final SurfacePasses ofShapes;
    private final SurfacePasses ofBalls;
    private final HeldLinks links;
    private final Workers.Range accelerate;
    private final Workers.Range carry;
    private final Workers.Range move;
    private final PairSchedule.Pass push;
    private final PairSchedule.Pass relax;
    private final PairSchedule.Pass resistRolling;

    SubstepSolver(
            Workers workers,
            LineSearch lineSearch,
            SolverBodies bodies,
            PairSchedule schedule,
            PairConstraints pairs,
            RotatingContacts rotating,
            SurfacePasses ofShapes,
            SurfacePasses ofBalls,
            HeldLinks links,
            SoftContact soft) {
        this.workers = workers;

        this.lineSearch = lineSearch;
        this.bodies = bodies;
        this.schedule = schedule;
        this.soft = soft;
        convergence = new Convergence(bodies);
        this.ofShapes = ofShapes;
        this.ofBalls = ofBalls;
        this.links = links;
        accelerate = (share, from, to) -> bodies.accelerate(from, to, soft.substep);
        carry = (share, from, to) -> bodies.warmStartSubstep(from, to);
        move = (share, from, to) -> bodies.move(from, to, soft.substep);
        push = (part, from, to) -> pairs.push(part, from);
        relax = (part, from, to) -> {
            if (closingShare > 0) pairs.aim(part, from, closingShare);
            rotating.refresh(part, from);
            pairs.relax(part, from);
        };
        resistRolling = (part, from, to) -> pairs.resistRolling(part, from);
        scale = (part, from, to) -> pairs.scaleImpulses(part, from, factor, rolls);
    }

    /** The pairs have had their first impulses. */
    void solve(int substeps, Relaxation relaxation, boolean anyRolls, boolean searches) {
        rolls = anyRolls;
        int shapePasses = Math.max(SHAPE_PASSES, convergence.mostPasses);
        links.begin(substeps, soft.substep);
        for (int substep = 0; substep < substeps; substep++) {
            if (searches) lineSearch.begin(substep == 0, soft.substep);
            start(substep);
            links.advance(substep);
            convergence.begin();
            do {
                schedule.run(push);
                // Walls and shapes have the last word, so that a crowd does not press through them.
                ofShapes.solve(true);
                ofBalls.solve(true);
            } while (convergence.needsAnotherPass());
            ofShapes.repeat(true, shapePasses);
            share(move, 1, bodies.count);
            links.afterMove();
            closingShare =
                    relaxation.renewsGaps(substep + 1, substeps) ? relaxation.closingShare(substeps - substep - 1) : 0;
            convergence.begin();
            do {
                schedule.run(relax);
                if (rolls) schedule.run(resistRolling);
                ofShapes.solve(false);
                ofBalls.solve(false);
                links.relax();
            } while (convergence.needsAnotherPass());
            ofShapes.repeat(false, shapePasses);
            factor = searches ? lineSearch.finish(ofShapes.workOfCurves() + ofBalls.workOfCurves()) : 1;
            if (factor != 1) schedule.run(scale);
            ofShapes.finish(factor);
            ofBalls.finish(factor);
        }
    }

    private void start(int substep) {
        share(substep == 0 ? accelerate : carry, 1, bodies.count);
        if (substep == 0) {
            ofShapes.warmStart();
            ofBalls.warmStart();
        }
        ofShapes.followCurves();
        ofBalls.followCurves();
    }

    /** How many threads share the bodies. */
    int owners() {
        return workers.shares(bodies.count, SMALLEST_SHARE);
    }

    /** Splits a range of bodies among the threads. */
    void share(Workers.Range work, int from, int to) {
        workers.share(work, from, to, SMALLEST_SHARE);
    }
}
