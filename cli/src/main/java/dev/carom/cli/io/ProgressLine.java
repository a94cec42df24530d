package dev.carom.cli.io;

import dev.carom.internal.util.NumberText;
import java.time.Duration;
import java.util.Locale;

/** A line of progress on standard error. It shows on a terminal only, and is erased when it is closed. */
public final class ProgressLine implements AutoCloseable {
    /** The launcher sets this to the terminal's width, if standard error is one; Java cannot tell by itself. */
    private static final String COLUMNS = "carom.columns";

    private static final int BAR_WIDTH = 20;
    private static final long REDRAW_NANOS = Duration.ofMillis(200).toNanos();

    private final boolean onTerminal = System.getProperty(COLUMNS) != null;
    private final long startNanos = System.nanoTime();
    private final long total;
    private String task;
    private long done;
    private long drawnNanos;

    public ProgressLine(String task, long total) {
        this.task = task;
        this.total = Math.max(1, total);
        draw();
    }

    public void advance() {
        done++;
        if (onTerminal && System.nanoTime() - drawnNanos >= REDRAW_NANOS) draw();
    }

    /** Names the task under way, and returns whether that shows. */
    public boolean rename(String task) {
        this.task = TerminalWriter.escape(task);
        draw();
        return onTerminal;
    }

    private void draw() {
        drawnNanos = System.nanoTime();
        int filled = (int) (BAR_WIDTH * ((double) done / total));
        String line = "[" + "=".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + NumberText.count(done) + "/"
                + NumberText.count(total) + " " + task;
        if (done > 0) {
            long left = (long) ((drawnNanos - startNanos) / 1e9 / done * (total - done));
            line += String.format(Locale.ROOT, ", %d:%02d:%02d left", left / 3600, left / 60 % 60, left % 60);
        }
        replaceLine(line);
    }

    private void replaceLine(String line) {
        if (!onTerminal) return;
        int columns = Integer.getInteger(COLUMNS, 0);
        // The last column stays empty, since some terminals wrap on reaching it.
        int width = (columns > 1 ? columns : 80) - 1;
        System.err.print("\r" + (line + " ".repeat(width)).substring(0, width) + "\r");
    }

    @Override
    public void close() {
        replaceLine("");
    }
}
