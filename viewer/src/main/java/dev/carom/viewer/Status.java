package dev.carom.viewer;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The words of the status line.
 *
 * @param figures the measurements, the most wanted first
 * @param notice why the world is not playing as asked, or nothing
 * @param remark why a click added no ball, or why cells are missing, or nothing
 */
record Status(List<String> figures, String notice, String remark) {
    static final String MAKING = "making the world";

    private static final long SECOND = 1_000_000_000;

    static Status of(Snapshot snapshot, Link link, double framesPerSecond, long now) {
        List<String> figures = new ArrayList<>();
        if (snapshot.filled) {
            figures.add(String.format(Locale.ROOT, "%,d %s", snapshot.count, snapshot.count == 1 ? "ball" : "balls"));
            if (snapshot.running && framesPerSecond > 0) figures.add(number(framesPerSecond, 2) + " fps");
            if (snapshot.stepNanos > 0) figures.add("step " + number(snapshot.stepNanos / 1e6, 2) + " ms");
            figures.add("energy " + number(snapshot.energy, 7));
            boolean asAsked = snapshot.broadphase.equals(snapshot.broadphaseInUse);
            figures.add(snapshot.broadphase + (asAsked ? "" : " (" + snapshot.broadphaseInUse + ")"));
            figures.add("time " + String.format(Locale.ROOT, "%.4g", snapshot.time));
        }
        String complaint = link.activity().complaint(now);
        String remark = complaint.isEmpty() ? snapshot.cells.remark() : complaint;
        return new Status(figures, notice(snapshot, link, now), remark);
    }

    boolean hasSameWords(Status other) {
        return notice.equals(other.notice) && remark.equals(other.remark);
    }

    private static String notice(Snapshot snapshot, Link link, long now) {
        long making = link.activity().nanosAt(Activity.Kind.MAKING, now);
        long stepping = link.activity().nanosAt(Activity.Kind.STEPPING, now);
        if (making >= 0 || !snapshot.filled) return MAKING + (making >= SECOND ? ": " + making / SECOND + " s" : "");
        if (link.requests().isPaused()) return snapshot.running || stepping >= 0 ? "pausing" : "paused";
        if (stepping >= SECOND && stepping > 2 * snapshot.stepNanos) {
            return "cannot keep up: " + stepping / SECOND + " s into a step";
        }
        return snapshot.pace < 1 ? "cannot keep up: " + number(100 * snapshot.pace, 2) + "% speed" : "";
    }

    /** Rounded to so many digits, and written plainly unless that would be long. */
    static String number(double value, int digits) {
        double size = Math.abs(value);
        if (value != 0 && !(size >= 1e-4 && size < 1e10)) {
            return String.format(Locale.ROOT, "%." + (digits - 1) + "e", value);
        }
        BigDecimal rounded =
                new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
}
