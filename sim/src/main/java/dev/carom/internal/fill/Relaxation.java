package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Removes overlaps by relaxation.
 *
 * <p>The balls are pushed as if they had grown by a gap, and are done once all keep a part of that gap, which comes
 * long before the pushing would converge. When they jam, the gap shrinks. When that does not help, those that are
 * wedged worst are placed afresh, which frees balls caught between fixed ones and lets a few balls try other patterns.
 */
final class Relaxation {
    /** Gaps are fractions of the smaller radius. */
    private static final double MAX_GAP = 0.08;

    private static final double REQUIRED_SHARE = 0.25;
    private static final double MIN_GAP = Discs.CLEARANCE / REQUIRED_SHARE;

    /** Few enough that the list of neighbours stays good; a pair that it misses is caught in the next round. */
    private static final int SWEEPS_PER_ROUND = 12;

    /** The balls have jammed when so many rounds have not brought the energy down to this share. */
    private static final int ROUNDS_TO_JAM = 3;

    private static final double PROGRESS = 0.9;

    /** Work is counted in cells, balls and pairs visited. A small fill gets a second or two of it. */
    private static final long BASE_WORK = 200_000_000;

    private static final long WORK_PER_BALL = 5_000;

    /** A jam of more balls than this, and over a quarter of all, is not undone by placing some afresh. */
    private static final int MAX_RETRIED_JAM = 2_000;

    /** With a fixed ball for every so many others, and enough to close one in, a jam is many small ones. */
    private static final int MOVING_PER_FIXED = 20;

    private static final int MIN_ENCLOSING = 10;

    /** A ball whose shortfall is less than this share of the worst will come free when its neighbours have moved. */
    private static final float WEDGED = 1f / 16;

    private final FreeSpace space;
    private final PlacementGrid grid;
    private final SplitMix64 random;
    private final int count;
    private final PlacementPairs pairs;
    private final OverlapProjection projection;
    private long projections;

    /** For the first so many balls of a grid. */
    Relaxation(FreeSpace space, PlacementGrid grid, int count, SplitMix64 random) {
        this.space = space;
        this.grid = grid;
        this.random = random;
        this.count = count;
        pairs = new PlacementPairs(space, grid, count);
        projection = new OverlapProjection(space, grid.discs, pairs);
    }

    /** Whether all overlaps went, within a bounded amount of work. If so, the grid holds the balls where they are. */
    boolean run() {
        int fixed = space.fixed.discs.count();
        boolean caged = fixed > count / MOVING_PER_FIXED && fixed >= MIN_ENCLOSING;
        long workLimit = work() + BASE_WORK + WORK_PER_BALL * (count + (long) Math.min(fixed, count));
        double gap = caged ? MIN_GAP : MAX_GAP;
        while (!relax(gap, workLimit)) {
            if (work() > workLimit) return false;
            boolean widespread = !caged && pairs.overlapping > count / 4;
            if (gap == MIN_GAP && widespread && pairs.overlapping > MAX_RETRIED_JAM) return false;
            if ((gap == MIN_GAP || !widespread) && !reinsertWorst(widespread)) return false;
            gap = Math.max(MIN_GAP, gap / 2);
        }
        return true;
    }

    /** Pushes until the balls are clear, or else jammed or over the limit of work. */
    private boolean relax(double gap, long workLimit) {
        double lowestEnergy = Double.POSITIVE_INFINITY;
        for (int idle = 0; ; idle++) {
            pairs.rebuild(gap, gap * REQUIRED_SHARE);
            if (pairs.overlapping == 0) return true;
            if (pairs.energy < PROGRESS * lowestEnergy) {
                lowestEnergy = pairs.energy;
                idle = 0;
            }
            if (idle == ROUNDS_TO_JAM || work() > workLimit) return false;
            for (int sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) projection.sweep(gap);
            projections += SWEEPS_PER_ROUND * ((long) count + pairs.partners.size());
        }
    }

    /** In a widespread jam only the worst ball moves, so that what order the others have found is kept. */
    private boolean reinsertWorst(boolean widespread) {
        float worst = 0;
        for (float shortfall : pairs.shortfall) worst = Math.max(worst, shortfall);
        float threshold = widespread ? worst : WEDGED * worst;
        IntArrayList wedged = new IntArrayList();
        grid.clear();
        for (int ball = 0; ball < count; ball++) {
            if (pairs.shortfall[ball] >= threshold) wedged.add(ball);
            else grid.add(ball);
        }
        int trials = widespread ? RandomSequentialAddition.FEW_TRIALS : RandomSequentialAddition.MANY_TRIALS / 2;
        boolean placed = new RandomSequentialAddition(space, grid, random).place(wedged.size(), wedged::getInt, trials);
        projection.resetMomentum();
        return placed;
    }

    private long work() {
        return projections + grid.work + space.fixed.work + space.shapes.work;
    }
}
