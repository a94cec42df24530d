package dev.carom.viewer.internal.playback;

import dev.carom.StepException;
import dev.carom.scenes.SceneException;
import dev.carom.viewer.internal.panels.Status;
import org.jspecify.annotations.Nullable;

/** What the stepping thread is doing and has to say, for the drawing thread to report even while no snapshots come. */
public final class PlaybackActivity {
    public enum Kind {
        MAKING,
        STEPPING,
        OTHER
    }

    private static final long TOAST_NANOS = 3_000_000_000L;

    private String toast = "";
    private long toastAt;
    private Status.@Nullable ErrorReport error;
    private Kind kind = Kind.OTHER;
    private long since;

    synchronized void begin(Kind next, long now) {
        kind = next;
        since = now;
    }

    /** For how many nanoseconds it has been at that, or -1 if it is not. */
    public synchronized long nanosIn(Kind asked, long now) {
        return kind == asked ? Math.max(0, now - since) : -1;
    }

    /** Says how a request went. */
    public synchronized void showToast(String text, long now) {
        toast = text;
        toastAt = now;
    }

    /** What was last said, while it is recent, or nothing. */
    public synchronized String toast(long now) {
        return now - toastAt < TOAST_NANOS ? toast : "";
    }

    /** Notes a failure that leaves the window open. */
    synchronized void showError(String heading, Throwable failure) {
        String message = failure.getMessage();
        boolean forUsers = failure instanceof SceneException
                || failure instanceof StepException
                || failure instanceof IllegalArgumentException;
        error = new Status.ErrorReport(heading, forUsers && message != null ? message : failure.toString());
    }

    public synchronized Status.@Nullable ErrorReport error() {
        return error;
    }

    public synchronized void clearError() {
        error = null;
    }
}
