package dev.carom.internal.broadphase;

/** Receives the results of a search, as runs of consecutive places in a {@link SortedDiscs}. */
interface RangeConsumer {
    /** The places from {@code from} up to but not including {@code to}, which may be none. */
    void accept(int from, int to);
}
