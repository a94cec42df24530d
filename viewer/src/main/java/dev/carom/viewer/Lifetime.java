package dev.carom.viewer;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** How a viewer ends: any thread may end it, and the first failure is kept for whoever waits. */
final class Lifetime {
    private final List<Bell> sleepers;
    private final CountDownLatch windowGone = new CountDownLatch(1);
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean ending;

    Lifetime(Bell... sleepers) {
        this.sleepers = List.of(sleepers);
    }

    void end() {
        ending = true;
        sleepers.forEach(Bell::ring);
    }

    void fail(Throwable cause) {
        failure.compareAndSet(null, cause);
        end();
    }

    boolean isEnding() {
        return ending;
    }

    void windowIsGone() {
        windowGone.countDown();
    }

    void awaitWindowGone() throws InterruptedException {
        windowGone.await();
    }

    void rethrow() {
        Throwable cause = failure.get();
        if (cause instanceof RuntimeException exception) throw exception;
        if (cause instanceof Error error) throw error;
        if (cause != null) throw new UndeclaredThrowableException(cause);
    }
}
