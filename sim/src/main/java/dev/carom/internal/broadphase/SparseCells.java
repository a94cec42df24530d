package dev.carom.internal.broadphase;

import static dev.carom.internal.broadphase.StripTable.LAST_CELL;
import static dev.carom.internal.broadphase.StripTable.RIGHT;
import static dev.carom.internal.broadphase.StripTable.SHIFT;
import static dev.carom.internal.broadphase.StripTable.UP;

import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/**
 * Discs sorted into the occupied cells of one or more unbounded grids.
 *
 * <p>Places run strip by strip, and from left to right within a strip, so adjoining cells of a strip are one run. An
 * empty cell takes no room: counting the occupied bits to the left of a cell tells where its discs start.
 *
 * <p>To build: {@link #clear}, {@link #add} each disc, then {@link #sort}.
 */
final class SparseCells {
    private final StripTable strips = new StripTable();

    // For each disc in the order of adding. Sorting turns its strip into the number of its occupied cell.
    private int[] addedDisc = {};
    private int[] addedBucket = {};
    private byte[] addedCell = {};
    private int count;

    /** For each strip, the number of its first occupied cell. */
    private int[] firstCell = {};

    /** For each occupied cell, its first place. */
    private int[] firstPlace = {};

    private int[] discAt = {};
    private byte[] cellAt = {};

    void clear(int discCount) {
        strips.clear(discCount);
        addedDisc = Scratch.fit(addedDisc, discCount);
        addedBucket = Scratch.fit(addedBucket, discCount);
        addedCell = Scratch.fit(addedCell, discCount);
        firstPlace = Scratch.fit(firstPlace, discCount + 1);
        discAt = Scratch.fit(discAt, discCount);
        cellAt = Scratch.fit(cellAt, discCount);
        count = 0;
    }

    void add(int disc, int level, int row, int column) {
        addedDisc[count] = disc;
        addedBucket[count] = strips.findOrAdd(StripTable.key(level, row, column >> SHIFT));
        addedCell[count] = (byte) (column & LAST_CELL);
        count++;
    }

    /** Gives each disc its place by a counting sort, and returns the disc at each place. */
    int[] sort() {
        // Each step has its own loop: a write to an address that is slow to work out stalls the reads after it.
        for (int i = 0; i < count; i++) strips.occupy(addedBucket[i], addedCell[i]);
        int cells = numberCells();
        for (int i = 0; i < count; i++) addedBucket[i] = cellAfter(addedBucket[i], leftOf(addedCell[i]));
        Arrays.fill(firstPlace, 0, cells + 1, 0);
        for (int i = 0; i < count; i++) firstPlace[addedBucket[i]]++;
        int total = 0;
        for (int bucket = 0; bucket <= cells; bucket++) {
            total += firstPlace[bucket];
            firstPlace[bucket] = total;
        }
        for (int i = 0; i < count; i++) {
            int place = --firstPlace[addedBucket[i]];
            discAt[place] = addedDisc[i];
            cellAt[place] = addedCell[i];
        }
        return discAt;
    }

    StripTable strips() {
        return strips;
    }

    /** Reports the discs of a strip from one cell to another, both included. */
    void visit(int strip, int fromCell, int toCell, RangeConsumer out) {
        out.accept(placeAfter(strip, leftOf(fromCell)), placeAfter(strip, upTo(toCell)));
    }

    /** Adds, once each, the pairs that share a cell or lie in adjoining cells of one grid. */
    void addNeighborPairs(PairFilter filter) {
        for (int strip = 1; strip < strips.end(); strip++) {
            long key = strips.keyOf(strip);
            addPairsWithinAndAbove(strip, strips.find(key + UP), filter);
            long occupied = strips.occupied(strip);
            if ((occupied & 1) != 0) addPairsAcross(strip, 0, key + UP - RIGHT, filter);
            if (occupied >>> LAST_CELL != 0) {
                addPairsAcross(strip, LAST_CELL, key + RIGHT, filter);
                addPairsAcross(strip, LAST_CELL, key + UP + RIGHT, filter);
            }
        }
    }

    private void addPairsWithinAndAbove(int strip, int above, PairFilter filter) {
        long occupied = strips.occupied(strip);
        long occupiedAbove = strips.occupied(above);
        int first = firstCell[strip];
        int firstAbove = firstCell[above];
        int end = firstPlace[first + Long.bitCount(occupied)];
        for (int place = firstPlace[first]; place < end; place++) {
            long leftOfPrevious = leftOf(cellAt[place]) >>> 1;
            long upToNext = upTo(cellAt[place]) << 1 | 1;
            filter.add(place, place + 1, firstPlace[first + Long.bitCount(occupied & upToNext)]);
            filter.add(
                    place,
                    firstPlace[firstAbove + Long.bitCount(occupiedAbove & leftOfPrevious)],
                    firstPlace[firstAbove + Long.bitCount(occupiedAbove & upToNext)]);
        }
    }

    /** Pairs the cell at one end of a strip with the cell at the facing end of another. */
    private void addPairsAcross(int strip, int cell, long otherKey, PairFilter filter) {
        int other = strips.find(otherKey);
        int from = placeAfter(other, leftOf(LAST_CELL - cell));
        int to = placeAfter(other, upTo(LAST_CELL - cell));
        int end = placeAfter(strip, upTo(cell));
        for (int place = placeAfter(strip, leftOf(cell)); place < end; place++) filter.add(place, from, to);
    }

    private int numberCells() {
        firstCell = Scratch.fit(firstCell, strips.capacity());
        int cells = 0;
        for (int strip = 1; strip < strips.end(); strip++) {
            firstCell[strip] = cells;
            cells += Long.bitCount(strips.occupied(strip));
        }
        return cells;
    }

    /** The place that follows the discs in some leftmost cells of a strip. */
    private int placeAfter(int strip, long cells) {
        return firstPlace[cellAfter(strip, cells)];
    }

    private int cellAfter(int strip, long cells) {
        return firstCell[strip] + Long.bitCount(strips.occupied(strip) & cells);
    }

    private static long leftOf(int cell) {
        return (1L << cell) - 1;
    }

    private static long upTo(int cell) {
        return (2L << cell) - 1;
    }
}
