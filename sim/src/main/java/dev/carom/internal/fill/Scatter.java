package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;
import java.util.function.IntUnaryOperator;

/** Throws balls one by one at random places. Each takes the first that is free, or else the best that it has seen. */
final class Scatter {
    enum Outcome {
        CLEAR,
        OVERLAPPING,
        /** A ball found no place at all that relaxing could start from. */
        NO_PLACE
    }

    /** Darts for a ball while there is hope of doing without relaxation: enough up to a packing of about 0.45. */
    static final int PATIENT = 512;

    /** Darts for a ball when relaxation will follow anyway. */
    static final int HASTY = 12;

    /** Darts that miss the zone or are buried in balls or shapes cost no patience, so all draw on one store as well. */
    private static final long LEAST_DARTS = 10_000_000;

    private static final long DARTS_FOR_BALL = 2_000;

    private final Room room;
    private final Grid placed;
    private final Darts darts;
    private long dartsLeft;

    Scatter(Room room, Grid placed, SplitMix64 dice) {
        this.room = room;
        this.placed = placed;
        darts = new Darts(room.zone, dice);
    }

    /** Places so many balls, and adds them to the grid. */
    Outcome place(int count, IntUnaryOperator ballAtIndex, int patience) {
        Outcome outcome = Outcome.CLEAR;
        dartsLeft = LEAST_DARTS + DARTS_FOR_BALL * count;
        int tries = patience;
        for (int index = 0; index < count; index++) {
            int ball = ballAtIndex.applyAsInt(index);
            double depth = aim(ball, count - index, tries);
            if (isBuried(ball, depth)) return Outcome.NO_PLACE;
            placed.add(ball);
            if (depth > 0) {
                outcome = Outcome.OVERLAPPING;
                tries = Math.max(HASTY, tries - 1);
            }
        }
        return outcome;
    }

    /** Moves a ball to the best place found, and returns its overlap there. */
    private double aim(int ball, int left, int patience) {
        Discs discs = placed.discs;
        double radius = discs.radius[ball];
        double best = Double.POSITIVE_INFINITY;
        for (int tried = 0; tried < patience && best > 0 && dartsLeft > 0; dartsLeft--) {
            if (!darts.next(radius, left)) continue;
            double depth = room.depth(darts.x, darts.y, radius, Discs.CLEARANCE);
            if (depth < best) depth = Math.max(depth, placed.depth(darts.x, darts.y, radius, Discs.CLEARANCE));
            if (!isBuried(ball, depth)) tried++;
            if (depth < best) {
                best = depth;
                discs.x[ball] = darts.x;
                discs.y[ball] = darts.y;
            }
        }
        return best;
    }

    private boolean isBuried(int ball, double depth) {
        return depth >= 2 * placed.discs.radius[ball];
    }
}
