package dev.carom.internal.step;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/**
 * The pairs that a link lets pass through each other. A ball goes by its id, and a shape by the complement of its own.
 */
public final class JoinedPairs {
    private final LongOpenHashSet keys = new LongOpenHashSet();

    public void clear() {
        keys.clear();
    }

    public void add(int a, int b) {
        keys.add(key(a, b));
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    public boolean has(int a, int b) {
        return !isEmpty() && keys.contains(key(a, b));
    }

    private static long key(int a, int b) {
        return (long) Math.min(a, b) << 32 | Integer.toUnsignedLong(Math.max(a, b));
    }
}
