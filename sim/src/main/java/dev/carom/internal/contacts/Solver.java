package dev.carom.internal.contacts;

import dev.carom.internal.threads.Workers;
import java.util.List;

/**
 * Moves what rests through one step, in substeps of one pushing pass and one relaxing pass each. Contacts of one
 * colour share no ball, so threads can split a colour in any way and get the same bits.
 */
final class Solver {
    /** A share of a pass smaller than this costs more to hand over than to do. */
    private static final int SMALLEST_SHARE = 192;

    /** The two points of a side that lands flat must agree, or the shape leaves spinning. That takes more passes. */
    private static final int SHAPE_PASSES = 12;

    /** Work on a range of movers or of contacts. */
    @FunctionalInterface
    interface Pass {
        void apply(int from, int to);
    }

    private final Workers workers;
    private final Movers movers;
    private final ContactGraph graph;
    private final Softness softness;
    private final List<SurfaceContact> surfaces;
    private final Pass accelerate;
    private final Pass move;
    private final Pass warmStart;
    private final Pass push;
    private final Pass relax;
    private final Workers.Job doShare = (worker, share) -> doShare(share);
    private Pass pass;
    private int first;
    private int length;
    private int shares;

    Solver(
            Workers workers,
            Movers movers,
            ContactGraph graph,
            PairContacts pairs,
            List<SurfaceContact> surfaces,
            Softness softness) {
        this.workers = workers;
        this.movers = movers;
        this.graph = graph;
        this.softness = softness;
        this.surfaces = surfaces;
        accelerate = (from, to) -> movers.accelerate(from, to, softness.substep);
        move = (from, to) -> movers.move(from, to, softness.substep);
        warmStart = pairs::warmStart;
        push = pairs::push;
        relax = pairs::relax;
        pass = move;
    }

    /** The first of the surface contacts are those of free shapes. */
    void solve(int substeps, int ofShapes) {
        double[] state = movers.state;
        for (int substep = 0; substep < substeps; substep++) {
            share(accelerate, 1, movers.count);
            byColour(warmStart);
            for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).warmStart(state);
            byColour(push);
            // Walls and shapes have the last word, so that a crowd does not press through them.
            for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).push(state, softness);
            for (int again = 0; again < SHAPE_PASSES * ofShapes; again++)
                surfaces.get(again % ofShapes).push(state, softness);
            share(move, 1, movers.count);
            byColour(relax);
            for (int i = 0; i < surfaces.size(); i++) surfaces.get(i).relax(state, softness);
            for (int again = 0; again < SHAPE_PASSES * ofShapes; again++)
                surfaces.get(again % ofShapes).relax(state, softness);
        }
        for (int again = 0; again < SHAPE_PASSES * ofShapes; again++)
            surfaces.get(again % ofShapes).bounce(state);
    }

    private void byColour(Pass work) {
        int[] starts = graph.colourStarts;
        work.apply(starts[ContactGraph.OVERFLOW], starts[ContactGraph.OVERFLOW + 1]);
        for (int colour = 0; colour < ContactGraph.OVERFLOW; colour++) share(work, starts[colour], starts[colour + 1]);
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
