package dev.carom.viewer;

import dev.carom.StepException;
import dev.carom.scenes.SceneException;
import dev.carom.viewer.internal.panels.Status;
import org.jspecify.annotations.Nullable;

/** What the stepping thread is doing and has to say, for the drawing thread to report even while no snapshots come. */
final class Activity {
    enum Kind {
        MAKING,
        STEPPING,
        OTHER
    }

    private static final long REMARK_NANOS = 3_000_000_000L;

    private String remark = "";
    private long remarkedAt;
    private Status.@Nullable Mistake mistake;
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

    /** Says how a request went. */
    synchronized void say(String words, long now) {
        remark = words;
        remarkedAt = now;
    }

    /** What was last said, while it is recent, or nothing. */
    synchronized String remark(long now) {
        return now - remarkedAt < REMARK_NANOS ? remark : "";
    }

    /** Notes a failure that leaves the window open. */
    synchronized void report(String heading, Throwable failure) {
        String message = failure.getMessage();
        boolean forUsers = failure instanceof SceneException
                || failure instanceof StepException
                || failure instanceof IllegalArgumentException;
        mistake = new Status.Mistake(heading, forUsers && message != null ? message : failure.toString());
    }

    synchronized Status.@Nullable Mistake mistake() {
        return mistake;
    }

    synchronized void forgetMistake() {
        mistake = null;
    }
}
