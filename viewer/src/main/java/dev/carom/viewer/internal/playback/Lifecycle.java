package dev.carom.viewer.internal.playback;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** How a viewer ends: any thread may end it, and the first failure is kept for whoever waits. */
public final class Lifecycle {
    private final List<Signal> signals;
    private final CountDownLatch windowClosed = new CountDownLatch(1);
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean ending;

    public Lifecycle(Signal... signals) {
        this.signals = List.of(signals);
    }

    public void end() {
        ending = true;
        signals.forEach(Signal::signal);
    }

    public void fail(Throwable cause) {
        failure.compareAndSet(null, cause);
        end();
    }

    public boolean isEnding() {
        return ending;
    }

    public void markWindowClosed() {
        windowClosed.countDown();
    }

    public void awaitWindowClosed() throws InterruptedException {
        windowClosed.await();
    }

    public void rethrow() {
        Throwable cause = failure.get();
        if (cause instanceof RuntimeException exception) throw exception;
        if (cause instanceof Error error) throw error;
        if (cause != null) throw new UndeclaredThrowableException(cause);
    }
}
