package dev.carom.internal.fill;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;

/** The relaxation's neighbour list, and how deeply its pairs overlap now. */
final class PlacementPairs {
    /** How far apart a listed pair may be, as a fraction of the smaller radius. */
    private static final double SKIN = 0.7;

    /** The gap of a ball that is wholly inside a shape, however deep. */
    private static final double INSIDE_SHAPE = -2;

    /** Each ball's partners, one run after another. A pair is listed once; fixed ball k appears as ~k. */
    final IntArrayList partners;
    /** Where each ball's run ends. */
    final int[] ends;
    /** The balls that are close enough to a shape to be pushed by it soon. */
    final IntArrayList nearShapes = new IntArrayList();
    /** For each ball, its deepest shortfall from the clearance, as a fraction of the smaller radius. */
    final float[] shortfall;

    /** The sum of the squares of all shortfalls from the gap: the energy that relaxation brings down. */
    double energy;

    /** How many balls have a shortfall. With none, the placement is done. */
    int overlapping;

    private final IntComparator byPosition = this::compareFixed;
    private final Discs discs;
    private final FreeSpace space;
    private final PlacementGrid grid;

    /** For the first so many balls of a grid. */
    PlacementPairs(FreeSpace space, PlacementGrid grid, int count) {
        this.space = space;
        this.grid = grid;
        partners = new IntArrayList(3 * count);
        ends = new int[count];
        shortfall = new float[count];
        discs = grid.discs;
    }

    private int compareFixed(int a, int b) {
        Discs fixed = space.fixed.discs;
        int order = Double.compare(fixed.x[~a], fixed.x[~b]);
        if (order == 0) order = Double.compare(fixed.y[~a], fixed.y[~b]);
        return order != 0 ? order : Double.compare(fixed.radius[~a], fixed.radius[~b]);
    }

    /** Lists the pairs afresh, and updates the grid. Gap and clearance are fractions of the smaller radius. */
    void rebuild(double gap, double clearance) {
        grid.clear();
        for (int ball = 0; ball < ends.length; ball++) grid.add(ball);
        partners.clear();
        nearShapes.clear();
        energy = 0;
        overlapping = 0;
        for (int ball = 0; ball < ends.length; ball++) {
            shortfall[ball] = space.zone.holds(discs.x[ball], discs.y[ball], discs.radius[ball]) ? 0 : (float) gap;
            listMoving(ball, gap, clearance);
            if (space.fixed.discs.count() > 0) listFixed(ball, gap, clearance);
            if (!space.shapes.isEmpty()) listShapes(ball, gap, clearance);
            ends[ball] = partners.size();
            if (shortfall[ball] > 0) overlapping++;
        }
    }

    /** A pair belongs to its smaller ball, whose search is the short one; or, between equals, to the later. */
    private void listMoving(int ball, double gap, double clearance) {
        double radius = discs.radius[ball];
        grid.search(discs.x[ball], discs.y[ball], radius * (1 + SKIN), radius);
        for (int index = 0; index < grid.found.size(); index++) {
            int other = grid.found.getInt(index);
            if (discs.radius[other] < radius || (discs.radius[other] == radius && other >= ball)) continue;
            double apart = gapBetween(ball, discs, other);
            if (apart >= SKIN) continue;
            partners.add(other);
            addOverlap(ball, apart, gap, clearance);
        }
    }

    private void listFixed(int ball, double gap, double clearance) {
        PlacementGrid fixed = space.fixed;
        fixed.search(discs.x[ball], discs.y[ball], discs.radius[ball] * (1 + SKIN), 0);
        int start = partners.size();
        for (int index = 0; index < fixed.found.size(); index++) {
            int other = fixed.found.getInt(index);
            if (gapBetween(ball, fixed.discs, other) < SKIN) partners.add(~other);
        }
        // The order in which the world stores its balls must not show in the result.
        IntArrays.quickSort(partners.elements(), start, partners.size(), byPosition);
        for (int index = start; index < partners.size(); index++) {
            addOverlap(ball, gapBetween(ball, fixed.discs, ~partners.getInt(index)), gap, clearance);
        }
    }

    private void listShapes(int ball, double gap, double clearance) {
        double radius = discs.radius[ball];
        double depth = space.shapes.depth(discs.x[ball], discs.y[ball], radius, SKIN);
        if (depth == 0) return;
        nearShapes.add(ball);
        addOverlap(ball, Math.max(INSIDE_SHAPE, SKIN - depth / radius), gap, clearance);
    }

    /** The gap between two balls, as a fraction of the smaller radius. */
    private double gapBetween(int ball, Discs others, int other) {
        double dx = space.zone.x().shortest(others.x[other] - discs.x[ball]);
        double dy = space.zone.y().shortest(others.y[other] - discs.y[ball]);
        double radius = discs.radius[ball];
        return (Zone.length(dx, dy) - radius - others.radius[other]) / Math.min(radius, others.radius[other]);
    }

    private void addOverlap(int ball, double apart, double gap, double clearance) {
        if (apart < gap) energy += (gap - apart) * (gap - apart);
        if (apart < clearance) shortfall[ball] = Math.max(shortfall[ball], (float) (clearance - apart));
    }
}
