package dev.carom.internal.broadphase;

import dev.carom.internal.util.Scratch;
import java.util.Arrays;

/** Sorts discs by whole-number keys, lowest digit first, in as few passes as the largest key allows. */
public final class RadixSort {
    /** The counters, and the ends of the runs that they point to, then fit in the L1 and L2 caches. */
    private static final int MAX_DIGIT_BITS = 12;

    /** This many counters cost little even for a few discs. */
    private static final int MIN_DIGIT_BITS = 6;

    private final int[] next = new int[1 << MAX_DIGIT_BITS];
    private long[] keys = {};
    private long[] spareKeys = {};
    private int[] order = {};
    private int[] spareOrder = {};

    /** The array to write the key of each disc into. None may be negative. */
    public long[] keysFor(int count) {
        keys = Scratch.fit(keys, count);
        spareKeys = Scratch.fit(spareKeys, count);
        order = Scratch.fit(order, count);
        spareOrder = Scratch.fit(spareOrder, count);
        return keys;
    }

    /** Sorts keys of which none has more bits than {@code largest}. */
    public void sort(int count, long largest) {
        for (int disc = 0; disc < count; disc++) order[disc] = disc;
        int bits = bitLength(largest);
        int widestDigit = Math.max(MIN_DIGIT_BITS, Math.min(MAX_DIGIT_BITS, bitLength(count)));
        int passes = Math.max(1, (bits + widestDigit - 1) / widestDigit);
        int digitBits = (bits + passes - 1) / passes;
        for (int shift = 0; shift < bits; shift += digitBits) {
            findStarts(count, shift, (1 << digitBits) - 1);
            distribute(count, shift, (1 << digitBits) - 1);
        }
    }

    /** The keys in ascending order. */
    public long[] keys() {
        return keys;
    }

    /** The disc of each sorted key. */
    public int[] order() {
        return order;
    }

    static int bitLength(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    private void findStarts(int count, int shift, int mask) {
        Arrays.fill(next, 0, mask + 1, 0);
        long[] from = keys;
        for (int i = 0; i < count; i++) next[(int) (from[i] >>> shift) & mask]++;
        int total = 0;
        for (int digit = 0; digit <= mask; digit++) {
            int size = next[digit];
            next[digit] = total;
            total += size;
        }
    }

    private void distribute(int count, int shift, int mask) {
        long[] fromKeys = keys;
        long[] toKeys = spareKeys;
        int[] fromOrder = order;
        int[] toOrder = spareOrder;
        for (int i = 0; i < count; i++) {
            long key = fromKeys[i];
            int to = next[(int) (key >>> shift) & mask]++;
            toKeys[to] = key;
            toOrder[to] = fromOrder[i];
        }
        keys = toKeys;
        spareKeys = fromKeys;
        order = toOrder;
        spareOrder = fromOrder;
    }
}
