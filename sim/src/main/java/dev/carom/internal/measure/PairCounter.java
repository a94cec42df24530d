package dev.carom.internal.measure;

import dev.carom.internal.space.Axis;
import dev.carom.internal.space.Space;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Counts pairs of points by their distance, in linear time. Only the cells that hold a point take any memory. */
public final class PairCounter {
    private static final int END = -1;

    /** Cells along one axis, none of them narrower than the range. */
    private static final class CellAxis {
        private final double start;
        private final double perLength;

        /** How many there are round a period; 0 if the axis is not periodic. */
        private final int periodCells;

        CellAxis(Axis axis, double range) {
            int fitting = (int) (axis.period() / range);
            // With two cells in a period, the one to the left would be the one to the right.
            periodCells = !axis.isPeriodic() ? 0 : fitting < 3 ? 1 : fitting;
            start = axis.start();
            perLength = axis.isPeriodic() ? periodCells / axis.period() : 1 / range;
        }

        /** Distant cells may share a number, which costs time and no more. */
        int of(double position) {
            int cell = (int) (long) Math.floor((position - start) * perLength);
            return periodCells == 0 ? cell : Math.min(cell, periodCells - 1);
        }

        int next(int cell, int step) {
            return periodCells == 0 ? cell + step : Math.floorMod(cell + step, periodCells);
        }
    }

    /** Half of a cell's neighbours, so that each pair of cells comes up once. */
    private static final int[][] NEIGHBOURS = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}};

    private final double[] x;
    private final double[] y;
    private final Space space;
    private final double range;
    private final long[] counts;

    /** Each cell's points are a linked list, from its first through {@link #next}. */
    private final Long2IntOpenHashMap firsts = new Long2IntOpenHashMap();

    private final int[] next;

    public PairCounter(double[] x, double[] y, Space space, double range, int bins) {
        this.x = x;
        this.y = y;
        this.space = space;
        this.range = range;
        counts = new long[bins];
        next = new int[x.length];
        firsts.defaultReturnValue(END);
    }

    public long[] count() {
        CellAxis columns = new CellAxis(space.x, range);
        CellAxis rows = new CellAxis(space.y, range);
        for (int point = 0; point < x.length; point++) {
            next[point] = firsts.put(key(columns.of(x[point]), rows.of(y[point])), point);
        }
        // Each cell is taken up at its oldest point, which keeps to the order of the points in memory.
        for (int point = 0; point < x.length; point++) {
            if (next[point] == END) countAround(columns, columns.of(x[point]), rows, rows.of(y[point]));
        }
        return counts;
    }

    private static long key(int column, int row) {
        return (long) column << 32 | Integer.toUnsignedLong(row);
    }

    private void countAround(CellAxis columns, int column, CellAxis rows, int row) {
        int first = firsts.get(key(column, row));
        for (int point = first; point != END; point = next[point]) countWith(point, next[point]);
        for (int[] step : NEIGHBOURS) {
            if ((columns.periodCells == 1 && step[0] != 0) || (rows.periodCells == 1 && step[1] != 0)) continue;
            int others = firsts.get(key(columns.next(column, step[0]), rows.next(row, step[1])));
            for (int point = first; point != END; point = next[point]) countWith(point, others);
        }
    }

    private void countWith(int point, int chain) {
        for (int other = chain; other != END; other = next[other]) {
            double dx = space.x.nearest(x[other] - x[point]);
            double dy = space.y.nearest(y[other] - y[point]);
            double square = dx * dx + dy * dy;
            if (square >= range * range) continue;
            counts[Math.min(counts.length - 1, (int) (Math.sqrt(square) / range * counts.length))]++;
        }
    }
}
