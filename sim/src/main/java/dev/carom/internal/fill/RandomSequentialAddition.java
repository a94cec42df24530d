package dev.carom.internal.fill;

import dev.carom.internal.util.SplitMix64;
import java.util.function.IntUnaryOperator;

/** Adds balls one by one. Each takes the first random place that is free, or else the one that overlaps least. */
final class RandomSequentialAddition {

    /** Trials for a ball while relaxation may not be needed: enough up to a packing of about 0.45. */
    static final int MANY_TRIALS = 512;

    /** Trials for a ball when relaxation will follow anyway. */
    static final int FEW_TRIALS = 12;

    /** A point outside the zone or deep in an obstacle is no trial, so all points also count against a budget. */
    private static final long BASE_BUDGET = 10_000_000;

    private static final long BUDGET_PER_BALL = 2_000;

    private final FreeSpace space;
    private final PlacementGrid placed;
    private final StratifiedSampler sampler;
    private long budget;
    boolean leftOverlaps;

    RandomSequentialAddition(FreeSpace space, PlacementGrid placed, SplitMix64 random) {
        this.space = space;
        this.placed = placed;
        sampler = new StratifiedSampler(space.zone, random);
    }

    /** Places so many balls, and adds them to the grid. False if one found no place that relaxing could start from. */
    boolean place(int count, IntUnaryOperator ballAtIndex, int maxTrials) {

        budget = BASE_BUDGET + BUDGET_PER_BALL * count;
        int trials = maxTrials;
        for (int index = 0; index < count; index++) {
            int ball = ballAtIndex.applyAsInt(index);
            double depth = moveToBestTrial(ball, count - index, trials);
            if (isCovered(ball, depth)) return false;
            placed.add(ball);
            if (depth > 0) {
                leftOverlaps = true;
                trials = Math.max(FEW_TRIALS, trials - 1);
            }
        }
        return true;
    }

    /** Moves a ball to the best place found, and returns its overlap there. */
    private double moveToBestTrial(int ball, int left, int maxTrials) {
        Discs discs = placed.discs;
        double radius = discs.radius[ball];
        double best = Double.POSITIVE_INFINITY;
        for (int tried = 0; tried < maxTrials && best > 0 && budget > 0; budget--) {
            if (!sampler.next(radius, left)) continue;
            double depth = space.depth(sampler.x, sampler.y, radius, Discs.CLEARANCE);
            if (depth < best) depth = Math.max(depth, placed.depth(sampler.x, sampler.y, radius, Discs.CLEARANCE));
            if (!isCovered(ball, depth)) tried++;
            if (depth < best) {
                best = depth;
                discs.moveTo(ball, sampler.x, sampler.y);
            }
        }
        return best;
    }

    private boolean isCovered(int ball, double depth) {
        return depth >= 2 * placed.discs.radius[ball];
    }
}
