package dev.carom.internal.solver;

import dev.carom.internal.pairs.PairSchedule;
import dev.carom.internal.threads.Workers;
import java.util.List;

/** Sequential impulses with substeps, as in Box2D 3: each has a warm start, a soft pass, a move and a relax pass. */
public final class SubstepSolver {
    /** A share of the bodies smaller than this costs more to hand over than to do. */
    private static final int SMALLEST_SHARE = 400;

    /** The two points of a side must agree, or the shape rocks. That takes more passes. */
    private static final int SHAPE_PASSES = 6;

    /** In sizes a substep: they end sooner if no impulse changes a speed by more. */
    private static final double SHAPES_AGREE = 1e-7;

    /** Work on a range of bodies. */
    @FunctionalInterface
    public interface Pass {
        void apply(int from, int to);
    }

    final Convergence convergence;

    private final Workers workers;

    private final LineSearch lineSearch;
    private final PairSchedule.Pass scale;
    private double factor;
    private boolean rolls;
    private final SolverBodies bodies;
    private final PairSchedule schedule;
    private final SoftContact soft;
    private final List<SurfaceConstraint> surfaces;
    private final HeldLinks links;
    private final Pass accelerate;
    private final Pass carry;
    private final Pass move;
    private final PairSchedule.Pass push;
    private final PairSchedule.Pass relax;
    private final PairSchedule.Pass resistRolling;
    private final Workers.Job doShare = (worker, share) -> doShare(share);
    private Pass pass;
    private int first;
    private int length;
    private int shares;

    public SubstepSolver(
            Workers workers,
            LineSearch lineSearch,
            SolverBodies bodies,
            PairSchedule schedule,
            PairConstraints pairs,
            RotatingContacts rotating,
            List<SurfaceConstraint> surfaces,
            HeldLinks links,
            SoftContact soft) {
        this.workers = workers;

        this.lineSearch = lineSearch;
        this.bodies = bodies;
        this.schedule = schedule;
        this.soft = soft;
        convergence = new Convergence(bodies);
        this.surfaces = surfaces;
        this.links = links;
        accelerate = (from, to) -> bodies.accelerate(from, to, soft.substep);
        carry = bodies::warmStartSubstep;
        move = (from, to) -> bodies.move(from, to, soft.substep);
        push = (part, from, to) -> pairs.push(part, from);
        relax = (part, from, to) -> {
            rotating.refresh(part, from);
            pairs.relax(part, from);
        };
        resistRolling = (part, from, to) -> pairs.resistRolling(part, from);
        scale = (part, from, to) -> pairs.scaleImpulses(part, from, factor, rolls);
        pass = move;
    }

    /** The pairs have had their first impulses. The first of the surface contacts are those of free shapes. */
    void solve(int substeps, int ofShapes, boolean anyRolls, boolean searches) {
        rolls = anyRolls;
        double[] state = bodies.state;
        links.begin(substeps, soft.substep);
        for (int substep = 0; substep < substeps; substep++) {
            if (searches) lineSearch.begin(substep == 0, soft.substep);
            start(substep);
            links.advance(substep);
            beginPasses(true);
            do {
                schedule.run(push);
                // Walls and shapes have the last word, so that a crowd does not press through them.
                for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).push(state);
            } while (convergence.needsAnotherPass());
            repeatForShapes(ofShapes, true);
            share(move, 1, bodies.count);
            links.afterMove();
            beginPasses(false);
            do {
                schedule.run(relax);
                if (rolls) schedule.run(resistRolling);
                for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).relax(state);
                links.relax();
            } while (convergence.needsAnotherPass());
            repeatForShapes(ofShapes, false);
            if (searches) scaleImpulses(lineSearch.finish(surfaces));
            for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).countImpulses();
        }
    }

    private void beginPasses(boolean pushes) {
        convergence.begin();
        for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).aim(bodies.state, pushes);
    }

    private void repeatForShapes(int ofShapes, boolean pushes) {
        double agreed = SHAPES_AGREE / soft.substep;
        boolean changed = true;
        for (int repeat = 0; repeat < Math.max(SHAPE_PASSES, convergence.mostPasses) && changed; repeat++) {
            changed = false;
            for (int i = 0; i < ofShapes; i++) {
                SurfaceConstraint contact = surfaces.get(i);
                double before = contact.normalImpulse;
                if (pushes) contact.push(bodies.state);
                else contact.relax(bodies.state);
                changed = changed || contact.givesMore(contact.normalImpulse - before, agreed);
            }
        }
    }

    private void scaleImpulses(double newFactor) {
        if (newFactor == 1) return;
        factor = newFactor;
        schedule.run(scale);
        for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).scaleImpulses(factor);
    }

    private void start(int substep) {
        share(substep == 0 ? accelerate : carry, 1, bodies.count);
        for (int i = 0; substep == 0 && i < surfaces.size(); i++)
            surfaces.get(i).warmStart(bodies.state);
        for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).followCurve(bodies.state);
    }

    /** Splits a range evenly among the threads. */
    public void share(Pass work, int from, int to) {
        if (from == to) return;
        pass = work;
        first = from;
        length = to - from;
        shares = Math.max(1, Math.min(workers.count(), length / SMALLEST_SHARE));
        workers.run(shares, doShare);
    }

    private void doShare(int share) {
        pass.apply(
                first + (int) ((long) length * share / shares), first + (int) ((long) length * (share + 1) / shares));
    }
}
