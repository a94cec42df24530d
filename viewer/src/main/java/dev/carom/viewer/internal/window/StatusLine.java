package dev.carom.viewer.internal.window;

import dev.carom.internal.util.NumberText;
import dev.carom.viewer.internal.panels.Status;
import dev.carom.viewer.internal.playback.PlaybackActivity;
import dev.carom.viewer.internal.playback.PlaybackFrame;
import dev.carom.viewer.internal.playback.SharedState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Formats a viewer's state for the status line. */
public final class StatusLine {
    private static final String MAKING = "making the world";
    private static final long SECOND = 1_000_000_000;

    private StatusLine() {}

    public static Status of(PlaybackFrame frame, SharedState shared, double framesPerSecond, long now) {
        List<String> figures = new ArrayList<>();
        if (frame.filled) {
            figures.add(NumberText.count(frame.count, "ball"));
            if (frame.running && framesPerSecond > 0) figures.add(NumberText.grouped(framesPerSecond, 2, 10) + " fps");
            if (frame.stepNanos > 0) figures.add("step " + NumberText.grouped(frame.stepNanos / 1e6, 2, 10) + " ms");
            figures.add("energy " + NumberText.grouped(frame.energy, 7, 10));
            boolean asAsked = frame.broadphase.equals(frame.broadphaseInUse);
            figures.add(frame.broadphase + (asAsked ? "" : " (" + frame.broadphaseInUse + ")"));
            figures.add("time " + String.format(Locale.ROOT, "%.4g", frame.time));
        }
        String message = shared.activity.toast(now);
        String toast = message.isEmpty() ? frame.cells.hint() : message;
        return new Status(figures, notice(frame, shared, now), toast, shared.activity.error());
    }

    private static String notice(PlaybackFrame frame, SharedState shared, long now) {
        long making = shared.activity.nanosIn(PlaybackActivity.Kind.MAKING, now);
        long stepping = shared.activity.nanosIn(PlaybackActivity.Kind.STEPPING, now);
        if (making >= 0 || !frame.filled) return MAKING + (making >= SECOND ? ": " + making / SECOND + " s" : "");
        if (shared.requests.isPaused()) return frame.running || stepping >= 0 ? "pausing" : "paused";
        if (stepping >= SECOND && stepping > 2 * frame.stepNanos) {
            return "cannot keep up: " + stepping / SECOND + " s into a step";
        }
        return frame.pace < 1 ? "cannot keep up: " + NumberText.grouped(100 * frame.pace, 2, 10) + "% speed" : "";
    }
}
