package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The occupied strips of one or more grids. A strip is 64 cells side by side under one hash key, with a bit for each
 * cell that holds a disc. Strips are numbered from 1 in the order of their first use.
 */
final class StripTable {
    /** The number of every absent strip. It has no occupied cell, so it needs no special case. */
    static final int NONE = 0;

    /** A column, shifted right by this, is its strip's position in the row. */
    static final int SHIFT = 6;

    static final int LAST_CELL = (1 << SHIFT) - 1;

    /** Added to a key, gives the strip to the right. */
    static final long RIGHT = 1;

    /** Added to a key, gives the strip above. One spare bit keeps the left of a row from being another row's end. */
    static final long UP = 1L << (Integer.SIZE - SHIFT);

    private static final long NEXT_LEVEL = UP << Integer.SIZE;

    /** Most look-ups then end at their first probe, as the branch predictor expects. */
    private static final float LOAD_FACTOR = 0.5f;

    /**
     * Dense regions have more discs than this in a strip. The table starts at that size and grows only for scattered
     * ones.
     */
    private static final int USUAL_DISCS_PER_STRIP = 8;

    /** Removing one key costs about as much as clearing this many slots. */
    private static final int REMOVAL_COST = 16;

    private Long2IntOpenHashMap numbers = new Long2IntOpenHashMap(0, LOAD_FACTOR);
    private long[] keys = new long[1];
    private long[] occupied = new long[1];
    private int end = 1;
    private int maxStrips;

    /** Rows and positions are never negative, and there are at most 32 levels. */
    static long key(int level, int row, int position) {
        return level * NEXT_LEVEL + row * UP + position;
    }

    /** Empties the table, to take at most this many discs. */
    void clear(int discCount) {
        // A map never shrinks, and a small build should not clear all the slots that a large one left.
        if (end < keys.length / REMOVAL_COST) {
            for (int strip = 1; strip < end; strip++) numbers.remove(keys[strip]);
        } else {
            numbers.clear();
        }
        end = 1;
        maxStrips = discCount;
        if (keys.length <= discCount / USUAL_DISCS_PER_STRIP) grow(discCount / USUAL_DISCS_PER_STRIP);
    }

    /** The strip with this key, which is added if it is new. */
    int findOrAdd(long key) {
        int strip = numbers.get(key);
        return strip != NONE ? strip : add(key);
    }

    int find(long key) {
        return numbers.get(key);
    }

    void occupy(int strip, int cell) {
        occupied[strip] |= 1L << cell;
    }

    /** One more than the last strip's number. */
    int end() {
        return end;
    }

    /** No strip's number reaches this before the table grows. */
    int capacity() {
        return keys.length;
    }

    long occupied(int strip) {
        return occupied[strip];
    }

    long keyOf(int strip) {
        return keys[strip];
    }

    int row(int strip) {
        return (int) (keys[strip] / UP);
    }

    int firstColumn(int strip) {
        return (int) (keys[strip] % UP) << SHIFT;
    }

    private int add(long key) {
        if (end == keys.length) grow(maxStrips);
        keys[end] = key;
        occupied[end] = 0;
        numbers.put(key, end);
        return end++;
    }

    /** Makes a new map, since one that has grown by itself shrinks, and so allocates, as keys are removed. */
    private void grow(int strips) {
        int capacity = Scratch.above(strips);
        keys = Arrays.copyOf(keys, capacity);
        occupied = Arrays.copyOf(occupied, capacity);
        numbers = new Long2IntOpenHashMap(capacity, LOAD_FACTOR);
        for (int strip = 1; strip < end; strip++) numbers.put(keys[strip], strip);
    }
}
