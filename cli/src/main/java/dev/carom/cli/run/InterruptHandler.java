package dev.carom.cli.run;

import dev.carom.cli.io.Failure;
import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C, or a polite kill, into a request to stop after the step under way. Java's exit is held back until this
 * is closed, and its status is then the signal's: 130 for Ctrl-C.
 */
final class InterruptHandler implements AutoCloseable {
    /** How long a run that has nothing to save may take to print its summary. */
    private static final long SHORT_WAIT_SECONDS = 2;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final PrintWriter err;
    private final Thread hook;
    private volatile boolean requested;

    InterruptHandler(boolean hasFiles, PrintWriter err) {
        this.err = err;
        hook = new Thread(() -> holdExit(hasFiles), "carom-interruption");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void holdExit(boolean hasFiles) {
        requested = true;
        try {
            if (closed.await(SHORT_WAIT_SECONDS, TimeUnit.SECONDS) || !hasFiles) return;
            err.println("carom: stopping as soon as the step is over and the files are written");
            closed.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    boolean isRequested() {
        return requested;
    }

    /** Does some work. If that fails once the exit has begun, the caller will not get to report it, so this does. */
    void guard(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            if (requested) err.println("carom: " + Failure.describe(e));
            throw e;
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exitHasBegun) {
            awaitExit();
        }
    }

    /** A call of System.exit from here on could put its own status in place of the signal's. */
    private static void awaitExit() {
        try {
            Thread.currentThread().join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
