package dev.carom.internal.flight;

import org.jspecify.annotations.Nullable;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.VectorSupport;
import java.util.Arrays;

/** Gathers pairs of legs that may meet into columns, and has the kernel make the twins that would follow each pair. */
final class ImpactBatch {
    private static final int MOST = ImpactKernel.BATCH / 2;

    private final StepContext step;
    private final Balls balls;
    private final TileBalls tileBalls;
    private final PathDiscs discs;
    private final Legs legs;
    private final ImpactKernel plain;
    private @Nullable ImpactKernel vectors;
    private ImpactKernel kernel;

    /** The proposed legs, in the order of the twins that follow them. */
    private final int[] proposed = new int[ImpactKernel.BATCH];

    private int waiting;
    private int from;
    private double commonRadius;
    private double commonMass;

    ImpactBatch(StepContext step, TileBalls tileBalls, PathDiscs discs, Legs legs) {
        this.discs = discs;
        this.step = step;
        balls = step.balls;
        this.tileBalls = tileBalls;
        this.legs = legs;
        plain = new ImpactKernel(step, discs, legs);
        kernel = plain;
    }

    void reset() {
        if (vectors == null && step.simd && VectorSupport.isWarm()) vectors = new VectorImpactKernel(step, discs, legs);
        kernel = vectors == null || step.grows ? plain : vectors;
        waiting = 0;
        commonRadius = step.blocks.whole().commonRadius;
        commonMass = step.blocks.whole().commonMass;
        Arrays.fill(kernel.mass, commonMass);
    }

    /** Says whether the batch is now full. */
    boolean propose(int leg, int other) {
        int place = ImpactKernel.place(waiting);
        proposed[place + Legs.GROUP] = other;
        proposed[place] = leg;
        return ++waiting == MOST;
    }

    /** Makes the twins of all that were proposed, and returns how many pairs there were. */
    int flush() {
        int pairs = waiting;
        while (waiting % Legs.GROUP != 0) propose(proposed[0], proposed[Legs.GROUP]);
        int count = 2 * waiting;
        waiting = 0;
        from = legs.count;
        legs.add(count);
        System.arraycopy(proposed, 0, legs.previous, from, count);
        gatherMotion(count);
        gatherSizes(count);
        kernel.run(from, count);
        return pairs;
    }

    /** For a pair of the last flush, the leg that follows the one that was given first. */
    int leg(int pair) {
        return from + ImpactKernel.place(pair);
    }

    private void gatherMotion(int count) {
        ImpactKernel into = kernel;
        for (int place = 0; place < count; place++) {
            int leg = proposed[place];
            if (Legs.isFirst(leg)) {
                int slot = tileBalls.slots[~leg];
                legs.entry[from + place] = ~leg;
                into.x[place] = balls.x.values[slot];
                into.y[place] = balls.y.values[slot];
                into.vx[place] = balls.vx.values[slot];
                into.vy[place] = balls.vy.values[slot];
                into.start[place] = 0;
                legs.firstX[from + place] = balls.x.values[slot];
                legs.firstY[from + place] = balls.y.values[slot];
            } else {
                legs.entry[from + place] = legs.entry[leg];
                into.x[place] = legs.x[leg];
                into.y[place] = legs.y[leg];
                into.vx[place] = legs.vx[leg];
                into.vy[place] = legs.vy[leg];
                into.start[place] = legs.start[leg];
                legs.firstX[from + place] = legs.firstX[leg];
                legs.firstY[from + place] = legs.firstY[leg];
            }
        }
    }

    private void gatherSizes(int count) {
        int[] slots = tileBalls.slots;
        if (commonRadius > 0) Arrays.fill(legs.radius, from, from + count, commonRadius);
        for (int leg = from; leg < from + count && commonRadius == 0; leg++)
            legs.radius[leg] = balls.radius.values[slots[legs.entry[leg]]];
        for (int place = 0; place < count && commonMass == 0; place++)
            kernel.mass[place] = balls.mass.values[slots[legs.entry[from + place]]];
        for (int leg = from; leg < from + count && step.grows; leg++)
            legs.growth[leg] = balls.growthSpeed(slots[legs.entry[leg]]);
    }
}
