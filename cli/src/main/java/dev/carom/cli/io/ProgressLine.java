package dev.carom.cli.io;

import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that shows on a terminal only, and leaves no trace when it is closed. */
public final class ProgressLine implements AutoCloseable {
    /** The launcher sets this to the terminal's width, if standard error is one; Java cannot tell by itself. */
    private static final String COLUMNS = "carom.columns";

    private static final int USUAL_WIDTH = 80;
    private static final int MAX_WIDTH = 100;
    private static final int REDRAW_MILLIS = 200;

    private final PrintWriter err;
    private final @Nullable ProgressBar bar;

    public ProgressLine(PrintWriter err, String task, long total) {
        this.err = err;
        this.bar = System.getProperty(COLUMNS) == null || total == 0
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(REDRAW_MILLIS)
                        .setConsumer(new Line(err))
                        .continuousUpdate()
                        .build();
    }

    public void advance() {
        if (bar != null) bar.step();
    }

    /** Says what is under way: beside the bar, or else on a line of its own. */
    public void announce(String stage) {
        if (bar != null) bar.setExtraMessage(stage);
        else err.println(stage);
    }

    @Override
    public void close() {
        if (bar != null) bar.close();
    }

    private static final class Line implements ProgressBarConsumer {
        private final PrintWriter err;
        private boolean closed;

        Line(PrintWriter err) {
            this.err = err;
        }

        @Override
        public int getMaxRenderedLength() {
            int columns = Integer.getInteger(COLUMNS, 0);
            // The last column stays empty, since some terminals wrap on reaching it.
            return Math.min(columns > 1 ? columns : USUAL_WIDTH, MAX_WIDTH) - 1;
        }

        @Override
        public synchronized void accept(String rendered) {
            if (closed) return;
            err.print("\r" + rendered);
            err.flush();
        }

        @Override
        public synchronized void close() {
            accept(" ".repeat(getMaxRenderedLength()) + "\r");
            closed = true;
        }
    }
}
