package dev.carom.internal.threads;

import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Refuses a thread that comes to a world while another is using it, before it can do any harm. */
public final class ThreadGuard {
    private final OwnedLock lock = new OwnedLock();
    private volatile boolean stepping;
    private volatile boolean advancing;

    @SuppressWarnings("serial") // It is never serialised.
    private static final class OwnedLock extends ReentrantLock {
        String ownerName() {
            Thread owner = getOwner();
            return owner == null ? "another thread" : "the thread \"" + owner.getName() + "\"";
        }
    }

    /** Runs a query that works in the engine's own scratch space or caches. */
    public <T> T alone(Supplier<T> query) {
        boolean stepWaits = lock.hasQueuedThreads() && !lock.isHeldByCurrentThread();
        if (stepWaits || !lock.tryLock()) throw refusal();
        try {
            return query.get();
        } finally {
            lock.unlock();
        }
    }

    public void alone(Runnable query) {
        alone(() -> {
            query.run();
            return this;
        });
    }

    /** A step waits for another thread's query to end, so that it is never the step that is refused for one. */
    public void beginStep() {
        if (!lock.tryLock()) {
            if (stepping) throw refusal();
            lock.lock();
        }
        stepping = true;
    }

    public void endStep() {
        stepping = false;
        lock.unlock();
    }

    /** Whether this thread is inside a step, as in a hook. */
    public boolean isInStep() {
        return stepping && lock.isHeldByCurrentThread();
    }

    /** Marks the part of a step that runs none of the caller's code, so any call then is from another thread. */
    public void setAdvancing(boolean now) {
        advancing = now;
    }

    /** For edits, which are too frequent to take the lock. */
    public void check() {
        if (advancing) throw refusal();
    }

    private IllegalStateException refusal() {
        return new IllegalStateException("one thread at a time may use a world, but the thread \""
                + Thread.currentThread().getName() + "\" called it while " + lock.ownerName()
                + " was using it; call it between steps, on the thread that steps");
    }
}
