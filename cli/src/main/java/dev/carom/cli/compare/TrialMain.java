package dev.carom.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.carom.cli.io.Failure;
import dev.carom.internal.util.NumberText;
import dev.carom.cli.io.VectorModule;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Writer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * The child JVM of a trial. It reads the {@link Trial} as a line of JSON, prints a marked {@link TrialOutcome} for each
 * mode, and stops after the first that has no figures.
 */
final class TrialMain {
    /** Tells an outcome from whatever else a strategy or the JVM prints. */
    static final String PREFIX = "carom-outcome:";

    private static final int WATCH_MILLIS = 50;

    private TrialMain() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        VectorModule.load();
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Trial trial = JSON.std.beanFrom(Trial.class, in.readLine());
        haltWithParent(in);
        for (TilingMode mode : TilingMode.values()) {
            if (mode == TilingMode.ALONE && trial.skipAlone()) break;
            TrialOutcome outcome = measure(trial, mode);
            out.println(PREFIX + JSON.std.asString(outcome));
            if (outcome.metrics() == null) break;
        }
        Runtime.getRuntime().halt(0);
    }

    /** The parent holds standard input open for as long as it lives, however it dies. */
    private static void haltWithParent(BufferedReader in) {
        Thread watcher = new Thread(() -> {
            try {
                in.transferTo(Writer.nullWriter());
            } catch (IOException e) {
                System.err.println(e.getMessage());
            }
            Runtime.getRuntime().halt(1);
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    private static TrialOutcome measure(Trial trial, TilingMode mode) throws InterruptedException {
        Watchdog watchdog = new Watchdog(trial.budget());
        FutureTask<TrialMetrics> task =
                new FutureTask<>(() -> new RoundTimer(trial, trial.config().load(), mode, watchdog).take());
        new Thread(task, "carom-trial").start();
        while (!task.isDone() && !watchdog.overdue()) Thread.sleep(WATCH_MILLIS);
        if (watchdog.overdue()) {
            return TrialOutcome.skip("a round takes over " + NumberText.rounded(trial.budget(), 3) + " s (--budget)");
        }
        try {
            return TrialOutcome.measured(task.get());
        } catch (ExecutionException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (Boolean.getBoolean("carom.trace")) cause.printStackTrace(System.err);
            return TrialOutcome.fail(Failure.describe(cause));
        }
    }
}
