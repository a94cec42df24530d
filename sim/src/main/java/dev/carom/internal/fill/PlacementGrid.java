package dev.carom.internal.fill;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A hierarchical grid that takes balls one at a time, which the broadphases cannot, and finds those near a point.
 *
 * <p>Each class of size has a level of its own, whose cells are as wide as its balls or as their mean spacing,
 * whichever is more. So neither a huge ball nor a vast zone costs anything. A thin ring still has far more cells in its
 * box than balls; there the cells, in reading order, are folded onto a table of about one bucket a ball.
 */
final class PlacementGrid {
    private static final int NONE = -1;

    final Discs discs;
    /** What the last search found. */
    final IntArrayList found = new IntArrayList();

    private final Zone zone;
    private final double largest;

    /** One for each class of size, from the largest to the smallest that has balls. */
    private final Level[] levels;

    private final int[] next;

    /** How many cells and balls all searches have visited: a measure of time that is the same on every machine. */
    long work;

    PlacementGrid(Zone zone, double area, Discs discs) {
        this.zone = zone;
        this.discs = discs;
        largest = discs.largest();
        next = new int[discs.count()];
        int classes =
                Arrays.stream(discs.radius).mapToInt(this::sizeClass).max().orElse(-1) + 1;
        int[] counts = new int[classes];
        double[] radii = new double[classes];
        for (double radius : discs.radius) {
            int sizeClass = sizeClass(radius);
            counts[sizeClass]++;
            radii[sizeClass] = Math.max(radii[sizeClass], radius);
        }
        levels = new Level[classes];
        Arrays.setAll(levels, sizeClass -> new Level(radii[sizeClass], counts[sizeClass], area));
    }

    /** Balls of one class differ in radius by less than a factor of two. The largest are in class 0. */
    int sizeClass(double radius) {
        return Math.getExponent(largest / radius);
    }

    int sizeClasses() {
        return levels.length;
    }

    void clear() {
        for (Level level : levels) level.clear();
    }

    void add(int ball) {
        levels[sizeClass(discs.radius[ball])].add(ball);
    }

    /** Finds, once each, at least the balls of radius {@code least} or more that come within reach of a point. */
    void search(double x, double y, double reach, double least) {
        found.clear();
        for (Level level : levels) {
            if (!level.empty && level.radius >= least) level.search(x, y, reach + level.radius);
        }
        work += found.size();
    }

    /**
     * How deep a ball would lie in the one that it overlaps most, or zero if it is clear of all.
     *
     * @param gap counted as overlap; a fraction of the smaller radius
     */
    double depth(double x, double y, double radius, double gap) {
        search(x, y, radius * (1 + gap), 0);
        double deepest = 0;
        for (int index = 0; index < found.size(); index++) {
            int other = found.getInt(index);
            double dx = zone.x().shortest(discs.x[other] - x);
            double dy = zone.y().shortest(discs.y[other] - y);
            double wanted = separation(radius, discs.radius[other], gap);
            double squared = dx * dx + dy * dy;
            if (squared < wanted * wanted) deepest = Math.max(deepest, wanted - Math.sqrt(squared));
        }
        return deepest;
    }

    /** The distance between the centres of two balls that have that gap, as a fraction of the smaller radius. */
    static double separation(double radius, double other, double gap) {
        return radius + other + gap * (radius < other ? radius : other);
    }

    private final class Level {
        private final double radius;
        private final GridAxis columns;
        private final GridAxis rows;
        private final boolean folded;
        private final int[] first;
        private boolean empty;

        Level(double radius, int balls, double area) {
            this.radius = radius;
            double size = Math.max(2 * radius, GridAxis.spacing(zone, area, Math.max(1, balls)));
            columns = new GridAxis(zone.x(), size);
            rows = new GridAxis(zone.y(), size);
            long cells = (long) columns.count * rows.count;
            folded = cells > 2L * balls;
            first = new int[folded ? HashCommon.nextPowerOfTwo(balls) : (int) cells];
            clear();
        }

        void clear() {
            if (!empty) Arrays.fill(first, NONE);
            empty = true;
        }

        void add(int ball) {
            int bucket = bucket(columns.of(discs.x[ball]), rows.of(discs.y[ball]));
            next[ball] = first[bucket];
            first[bucket] = ball;
            empty = false;
        }

        void search(double x, double y, double reach) {
            int left = columns.first(x, reach);
            int right = columns.last(x, reach, left);
            int bottom = rows.first(y, reach);
            int top = rows.last(y, reach, bottom);
            for (int row = bottom; row <= top; row++) {
                for (int column = left; column <= right; column++) gather(columns.wrap(column), rows.wrap(row));
            }
            work += (right - left + 1L) * (top - bottom + 1);
        }

        private void gather(int column, int row) {
            for (int ball = first[bucket(column, row)]; ball != NONE; ball = next[ball]) {
                if (!folded || (columns.of(discs.x[ball]) == column && rows.of(discs.y[ball]) == row)) found.add(ball);
            }
        }

        /** An odd stride spreads a column of cells over the whole table. */
        private int bucket(int column, int row) {
            return folded ? (row * (columns.count | 1) + column) & (first.length - 1) : row * columns.count + column;
        }
    }
}
