package dev.carom.internal.contacts;

import dev.carom.internal.threads.Workers;
import java.util.List;

/** Moves what rests through one step, in substeps of one pushing pass and one relaxing pass each. */
final class Solver {
    /** A share of the movers smaller than this costs more to hand over than to do. */
    private static final int SMALLEST_SHARE = 400;

    /** The two points of a side that lands flat must agree, or the shape leaves spinning. That takes more passes. */
    private static final int SHAPE_PASSES = 12;

    /** Work on a range of movers. */
    @FunctionalInterface
    interface Pass {
        void apply(int from, int to);
    }

    private final Workers workers;
    private final Movers movers;
    private final Rota rota;
    private final Softness softness;
    private final List<SurfaceContact> surfaces;
    private final Pass accelerate;
    private final Pass carry;
    private final Pass move;
    private final Rota.Pass push;
    private final Rota.Pass relax;
    private final Rota.Pass resistRolling;
    private final Workers.Job doShare = (worker, share) -> doShare(share);
    private Pass pass;
    private int first;
    private int length;
    private int shares;

    Solver(
            Workers workers,
            Movers movers,
            Rota rota,
            PairContacts pairs,
            Turning turning,
            List<SurfaceContact> surfaces,
            Softness softness) {
        this.workers = workers;
        this.movers = movers;
        this.rota = rota;
        this.softness = softness;
        this.surfaces = surfaces;
        accelerate = (from, to) -> movers.accelerate(from, to, softness.substep);
        carry = movers::carry;
        move = (from, to) -> movers.move(from, to, softness.substep);
        push = (part, from, to) -> pairs.push(part, from);
        relax = (part, from, to) -> {
            turning.refresh(part, from);
            pairs.relax(part, from);
        };
        resistRolling = (part, from, to) -> pairs.resistRolling(part, from);
        pass = move;
    }

    /** The pairs have had their first impulses. The first of the surface contacts are those of free shapes. */
    void solve(int substeps, int ofShapes, boolean rolls) {
        double[] state = movers.state;
        for (int substep = 0; substep < substeps; substep++) {
            start(substep);
            rota.run(push);
            // Walls and shapes have the last word, so that a crowd does not press through them.
            for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).push(state, softness);
            for (int again = 0; again < SHAPE_PASSES * ofShapes; again++)
                surfaces.get(again % ofShapes).push(state, softness);
            share(move, 1, movers.count);
            rota.run(relax);
            if (rolls) rota.run(resistRolling);
            for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).relax(state, softness);
            for (int again = 0; again < SHAPE_PASSES * ofShapes; again++)
                surfaces.get(again % ofShapes).relax(state, softness);
        }
        for (int again = 0; again < SHAPE_PASSES * ofShapes; again++)
            surfaces.get(again % ofShapes).bounce(state);
    }

    private void start(int substep) {
        share(substep == 0 ? accelerate : carry, 1, movers.count);
        for (int i = 0; i < surfaces.size(); i++) {
            if (substep == 0) surfaces.get(i).warmStart(movers.state);
            else surfaces.get(i).carry();
        }
    }

    /** Splits a range evenly among the threads. */
    void share(Pass work, int from, int to) {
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
