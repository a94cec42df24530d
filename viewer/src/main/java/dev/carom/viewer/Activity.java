package dev.carom.viewer;

/** What the stepping thread is doing, for the drawing thread to report while no snapshots come. */
final class Activity {
    enum Kind {
        MAKING,
        STEPPING,
        OTHER
    }

    private Kind kind = Kind.OTHER;
    private long since;

    synchronized void begin(Kind next, long now) {
        kind = next;
        since = now;
    }

    /** For how many nanoseconds it has been at that, or -1 if it is not. */
    synchronized long nanosAt(Kind asked, long now) {
        return kind == asked ? Math.max(0, now - since) : -1;
    }
}
