package dev.carom.internal.flight;

import dev.carom.internal.broadphase.PathBounds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.tiles.TileBalls;
import dev.carom.internal.util.VectorSupport;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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
        this.step = step;
        balls = step.balls;
        this.tileBalls = tileBalls;
        this.discs = discs;
        this.legs = legs;
        plain = new ImpactKernel(step, discs, legs);
        kernel = plain;
    }

    /** Starts a window. Only the plain kernel knows of growth. */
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
        int place = PathBounds.lowerTwin(waiting);
        proposed[place + Legs.GROUP] = other;
        proposed[place] = leg;
        waiting++;
        return isFull();
    }

    /** Proposes pairs of balls from one on, until the batch is full, and returns where it stopped. */
    int proposeFirstLegs(int[] entries, int[] others, int start, int end) {
        int many = Math.min(end - start, MOST - waiting);
        for (int i = 0; i < many; i++) {
            int place = PathBounds.lowerTwin(waiting + i);
            proposed[place + Legs.GROUP] = Legs.first(others[start + i]);
            proposed[place] = Legs.first(entries[start + i]);
        }
        waiting += many;
        return start + many;
    }

    boolean isFull() {
        return waiting == MOST;
    }

    /**
     * Makes the twins of all that were proposed, and returns how many pairs there were.
     *
     * @param anyLater whether some of the proposed legs may be later than their balls' first
     */
    int flush(boolean anyLater) {
        int pairs = waiting;
        // The kernel takes whole groups.
        while (waiting % Legs.GROUP != 0) propose(proposed[0], proposed[Legs.GROUP]);
        int count = 2 * waiting;
        waiting = 0;
        from = legs.count;
        legs.add(count);
        System.arraycopy(proposed, 0, legs.previous, from, count);
        gatherFirstLegs(count);
        if (anyLater) gatherLaterLegs(count);
        gatherSizes(count);
        kernel.run(from, count);
        return pairs;
    }

    /** For a pair of the last flush, the leg that follows the one that was given first. */
    int leg(int pair) {
        return from + PathBounds.lowerTwin(pair);
    }

    private void gatherFirstLegs(int count) {
        for (int place = 0; place < count; place++) {
            int entry = legs.entryOf(proposed[place]);
            legs.entry[from + place] = entry;
            legs.slot[from + place] = tileBalls.slots[entry];
        }
        FirstLegs firsts = legs.firsts;
        int[] rows = firsts.copied ? legs.entry : legs.slot;
        gather(firsts.x, rows, count, legs.firstX, from);
        gather(firsts.y, rows, count, legs.firstY, from);
        gather(firsts.vx, rows, count, kernel.vx, 0);
        gather(firsts.vy, rows, count, kernel.vy, 0);
        System.arraycopy(legs.firstX, from, kernel.x, 0, count);
        System.arraycopy(legs.firstY, from, kernel.y, 0, count);
        if (firsts.copied) gather(firsts.start, rows, count, kernel.start, 0);
        else Arrays.fill(kernel.start, 0, count, 0);
    }

    /** In a loop this short, many cache misses are under way at once. */
    private void gather(double[] column, int[] rows, int count, double[] into, int at) {
        for (int place = 0; place < count; place++) into[at + place] = column[rows[from + place]];
    }

    private void gatherLaterLegs(int count) {
        for (int place = 0; place < count; place++) {
            int leg = proposed[place];
            if (Legs.isFirst(leg)) continue;
            kernel.x[place] = legs.x[leg];
            kernel.y[place] = legs.y[leg];
            kernel.vx[place] = legs.vx[leg];
            kernel.vy[place] = legs.vy[leg];
            kernel.start[place] = legs.start[leg];
        }
    }

    private void gatherSizes(int count) {
        if (commonRadius > 0) Arrays.fill(legs.radius, from, from + count, commonRadius);
        else gather(balls.radius.values, legs.slot, count, legs.radius, from);
        if (commonMass == 0) gather(balls.mass.values, legs.slot, count, kernel.mass, 0);
        for (int leg = from; leg < from + count && step.grows; leg++)
            legs.growth[leg] = balls.growthSpeed(legs.slot[leg]);
    }
}
