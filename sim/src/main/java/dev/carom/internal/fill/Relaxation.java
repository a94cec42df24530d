package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Parts balls that overlap.
 *
 * <p>The balls are pushed as if they had grown by a gap, and are done once all keep a part of that gap, which comes
 * long before the pushing would converge. When they jam, the gap shrinks. When that does not help, those that are
 * wedged worst are thrown again, which frees balls caught between fixed ones and lets a small crowd try other patterns.
 */
final class Relaxation {
    /** Gaps are fractions of the smaller radius. */
    private static final double WIDEST_GAP = 0.08;

    private static final double KEPT_OF_GAP = 0.25;
    private static final double NARROWEST_GAP = Discs.CLEARANCE / KEPT_OF_GAP;

    /** Few enough that the list of neighbours stays good; a pair that it misses is caught in the next round. */
    private static final int SWEEPS_IN_ROUND = 12;

    /** The balls have jammed when so many rounds have not brought the strain down to this share. */
    private static final int ROUNDS_TO_JAM = 3;

    private static final double PROGRESS = 0.9;

    /** Work is counted in cells, balls and pairs visited. A small crowd gets a second or two of it. */
    private static final long LEAST_WORK = 200_000_000;

    private static final long WORK_FOR_BALL = 5_000;

    /** A jam that holds more balls than this, and most of the crowd, is not the kind that luck undoes. */
    private static final int LARGEST_LUCKY_JAM = 2_000;

    /** With a fixed ball for every so many others, and enough to close one in, a jam is many small ones. */
    private static final int MOVING_FOR_CAGE = 20;

    private static final int BARS_OF_CAGE = 10;

    /** A ball whose shortfall is less than this share of the worst will come free when its neighbours have moved. */
    private static final float WEDGED = 1f / 16;

    private final Room room;
    private final Grid grid;
    private final SplitMix64 dice;
    private final int count;
    private final Neighbours neighbours;
    private final Pusher pusher;
    private long pushes;

    /** For the first so many balls of a grid. */
    Relaxation(Room room, Grid grid, int count, SplitMix64 dice) {
        this.room = room;
        this.grid = grid;
        this.dice = dice;
        this.count = count;
        neighbours = new Neighbours(room, grid, count);
        pusher = new Pusher(room, grid.discs, neighbours);
    }

    /** Whether all overlaps went, within a bounded amount of work. If so, the grid holds the balls where they are. */
    boolean run() {
        int fixed = room.fixed.discs.count();
        boolean caged = fixed > count / MOVING_FOR_CAGE && fixed >= BARS_OF_CAGE;
        long deadline = work() + LEAST_WORK + WORK_FOR_BALL * (count + (long) Math.min(fixed, count));
        double gap = caged ? NARROWEST_GAP : WIDEST_GAP;
        while (!settle(gap, deadline)) {
            if (work() > deadline) return false;
            boolean widespread = !caged && neighbours.crowded() > count / 4;
            if (gap == NARROWEST_GAP && widespread && neighbours.crowded() > LARGEST_LUCKY_JAM) return false;
            if ((gap == NARROWEST_GAP || !widespread) && !throwAgain(widespread)) return false;
            gap = Math.max(NARROWEST_GAP, gap / 2);
        }
        return true;
    }

    /** Pushes until the balls are clear, or else jammed or out of time. */
    private boolean settle(double gap, long deadline) {
        double mark = Double.POSITIVE_INFINITY;
        for (int idle = 0; ; idle++) {
            neighbours.rebuild(gap, gap * KEPT_OF_GAP);
            if (neighbours.crowded() == 0) return true;
            if (neighbours.strain() < PROGRESS * mark) {
                mark = neighbours.strain();
                idle = 0;
            }
            if (idle == ROUNDS_TO_JAM || work() > deadline) return false;
            for (int sweep = 0; sweep < SWEEPS_IN_ROUND; sweep++) pusher.sweep(gap);
            pushes += SWEEPS_IN_ROUND * ((long) count + neighbours.partners.size());
        }
    }

    /** In a widespread jam only the worst ball moves, so that what order the others have found is kept. */
    private boolean throwAgain(boolean widespread) {
        float worst = 0;
        for (float shortfall : neighbours.shortfall) worst = Math.max(worst, shortfall);
        float threshold = widespread ? worst : WEDGED * worst;
        IntArrayList wedged = new IntArrayList();
        grid.clear();
        for (int ball = 0; ball < count; ball++) {
            if (neighbours.shortfall[ball] >= threshold) wedged.add(ball);
            else grid.add(ball);
        }
        int patience = widespread ? Scatter.HASTY : Scatter.PATIENT / 2;
        Scatter.Outcome outcome = new Scatter(room, grid, dice).place(wedged.size(), wedged::getInt, patience);
        pusher.halt();
        return outcome != Scatter.Outcome.NO_PLACE;
    }

    private long work() {
        return pushes + grid.work() + room.fixed.work() + room.barriers.work();
    }
}
