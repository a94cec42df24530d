package dev.carom.internal.broadphase;

/** Takes what a search turns up, as runs of consecutive places in a {@link SortedDiscs}. */
interface Runs {
    /** The places from {@code from} up to but not including {@code to}, which may be none. */
    void take(int from, int to);
}
