package dev.carom.viewer;

import dev.carom.viewer.internal.panels.Numbers;
import dev.carom.viewer.internal.panels.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Puts the state of a viewer into words. */
final class StatusLine {
    private static final String MAKING = "making the world";
    private static final long SECOND = 1_000_000_000;

    private StatusLine() {}

    static Status of(Snapshot snapshot, Link link, double framesPerSecond, long now) {
        List<String> figures = new ArrayList<>();
        if (snapshot.filled) {
            figures.add(String.format(Locale.ROOT, "%,d %s", snapshot.count, snapshot.count == 1 ? "ball" : "balls"));
            if (snapshot.running && framesPerSecond > 0) figures.add(Numbers.text(framesPerSecond, 2) + " fps");
            if (snapshot.stepNanos > 0) figures.add("step " + Numbers.text(snapshot.stepNanos / 1e6, 2) + " ms");
            figures.add("energy " + Numbers.text(snapshot.energy, 7));
            boolean asAsked = snapshot.broadphase.equals(snapshot.broadphaseInUse);
            figures.add(snapshot.broadphase + (asAsked ? "" : " (" + snapshot.broadphaseInUse + ")"));
            figures.add("time " + String.format(Locale.ROOT, "%.4g", snapshot.time));
        }
        String said = link.activity().remark(now);
        String remark = said.isEmpty() ? snapshot.cells.remark() : said;
        return new Status(
                figures, notice(snapshot, link, now), remark, link.activity().mistake());
    }

    private static String notice(Snapshot snapshot, Link link, long now) {
        long making = link.activity().nanosAt(Activity.Kind.MAKING, now);
        long stepping = link.activity().nanosAt(Activity.Kind.STEPPING, now);
        if (making >= 0 || !snapshot.filled) return MAKING + (making >= SECOND ? ": " + making / SECOND + " s" : "");
        if (link.requests().isPaused()) return snapshot.running || stepping >= 0 ? "pausing" : "paused";
        if (stepping >= SECOND && stepping > 2 * snapshot.stepNanos) {
            return "cannot keep up: " + stepping / SECOND + " s into a step";
        }
        return snapshot.pace < 1 ? "cannot keep up: " + Numbers.text(100 * snapshot.pace, 2) + "% speed" : "";
    }
}
