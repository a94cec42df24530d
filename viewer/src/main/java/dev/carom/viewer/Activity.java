package dev.carom.viewer;

/** What the stepping thread is doing, for the drawing thread to report while no snapshots come. */
final class Activity {
    enum Kind {
        MAKING,
        STEPPING,
        OTHER
    }

    private static final long COMPLAINT_NANOS = 3_000_000_000L;

    private String complaint = "";
    private long complainedAt;
    private Kind kind = Kind.OTHER;
    private long since;

    synchronized void begin(Kind next, long now) {
        kind = next;
        since = now;
    }

    /** Says why a request was not met, or with no words that it was. */
    synchronized void complain(String words, long now) {
        complaint = words;
        complainedAt = now;
    }

    /** The last complaint while it is recent, or nothing. */
    synchronized String complaint(long now) {
        return now - complainedAt < COMPLAINT_NANOS ? complaint : "";
    }

    /** For how many nanoseconds it has been at that, or -1 if it is not. */
    synchronized long nanosAt(Kind asked, long now) {
        return kind == asked ? Math.max(0, now - since) : -1;
    }
}
