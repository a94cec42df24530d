package dev.carom.internal.threads;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered parts of a job on the calling thread and some helpers, allocating nothing.
 *
 * <p>The caller takes parts from the front and the helpers from the back, so a part tends to meet the same cache in
 * each phase of a step. Nobody waits for a helper that has claimed nothing, so helpers are free to sleep, and to end
 * when a world is left idle without being closed.
 */
public final class Workers implements AutoCloseable {
    /** About as long as a tile takes, so that threads stay awake while steps follow each other: waking is slow. */
    private static final long SPIN_NANOS = TimeUnit.MICROSECONDS.toNanos(1500);

    /** Past this, a waiting thread offers its core, in case there are more threads than cores. */
    private static final long YIELD_NANOS = TimeUnit.MICROSECONDS.toNanos(20);

    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** A job that comes in independent parts. */
    @FunctionalInterface
    public interface Job {
        /** Does one part. No two threads have the same worker number at once. */
        void run(int worker, int part);
    }

    /** Work on a range of things. */
    @FunctionalInterface
    public interface Range {
        /** Does one share of the range. They are numbered in order, and there are no more than threads. */
        void run(int share, int from, int to);
    }

    private static final Job NO_JOB = (worker, part) -> {};

    /** How long the jobs that were shared among threads have taken, by the clock. */
    public long sharedNanos;

    private final int threads;
    private final @Nullable Thread[] helpers;

    /** The parts that nobody has taken: the first in the high half, and one past the last in the low half. */
    private final AtomicLong unclaimed = new AtomicLong();

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger sleepers = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final Job doShare = (worker, share) -> doShare(share);
    private Range rangeWork = (share, from, to) -> {};
    private int rangeStart;
    private int rangeLength;
    private int shares;
    private volatile Job job = NO_JOB;
    private volatile @Nullable Thread sleepingCaller;
    private volatile boolean closed;

    public Workers(int threads) {
        this.threads = threads;
        // More threads than cores would only take turns, and keep each other waiting.
        helpers = new Thread[Math.min(threads, Math.max(2, Runtime.getRuntime().availableProcessors())) - 1];
    }

    /** How many threads were asked for. Jobs are cut up for so many. */
    public int count() {
        return threads;
    }

    /** Returns when every part is done. If a part throws, on any thread, so does this. */
    public void run(int parts, Job work) {
        if (parts <= 1 || helpers.length == 0) {
            for (int part = 0; part < parts; part++) work.run(0, part);
            return;
        }
        long start = System.nanoTime();
        job = work;
        unfinished.set(parts);
        unclaimed.set(parts);
        wake(Math.min(helpers.length, parts - 1));
        while (doOnePart(0)) Thread.onSpinWait();
        awaitHelpers();
        job = NO_JOB;
        sharedNanos += System.nanoTime() - start;
        Throwable thrown = failure.getAndSet(null);
        if (thrown instanceof Error error) throw error;
        if (thrown instanceof RuntimeException exception) throw exception;
        if (thrown != null) throw new IllegalStateException(thrown);
    }

    /**
     * Splits a range evenly among the threads, into shares that are no smaller than the least unless there is one. The
     * same numbers always give the same shares.
     */
    public void share(Range work, int from, int to, int least) {
        rangeWork = work;
        rangeStart = from;
        rangeLength = to - from;
        shares = shares(rangeLength, least);
        if (from < to) run(shares, doShare);
    }

    /** Into how many shares a range of this length is split. */
    public int shares(int length, int least) {
        return Math.max(1, Math.min(threads, length / least));
    }

    private void doShare(int share) {
        long before = (long) rangeLength * share;
        rangeWork.run(
                share, rangeStart + (int) (before / shares), rangeStart + (int) ((before + rangeLength) / shares));
    }

    private void wake(int wanted) {
        for (int i = 0; i < wanted; i++) {
            Thread helper = helpers[i];
            if (helper == null || !helper.isAlive()) helpers[i] = start(i + 1);
            else if (sleepers.get() > 0) LockSupport.unpark(helper);
        }
    }

    private Thread start(int worker) {
        Thread helper = new Thread(() -> help(worker), "carom-worker-" + worker);
        helper.setDaemon(true);
        helper.start();
        return helper;
    }

    private boolean doOnePart(int worker) {
        long range;
        do {
            range = unclaimed.get();
            if (isEmpty(range)) return false;
        } while (!unclaimed.compareAndSet(range, worker == 0 ? range + (1L << 32) : range - 1));
        try {
            if (failure.get() == null) job.run(worker, worker == 0 ? (int) (range >>> 32) : (int) range - 1);
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
        if (unfinished.decrementAndGet() == 0) LockSupport.unpark(sleepingCaller);
        return true;
    }

    private static boolean isEmpty(long range) {
        return (int) (range >>> 32) == (int) range;
    }

    private void awaitHelpers() {
        long since = System.nanoTime();
        while (unfinished.get() > 0) {
            if (spin(since)) continue;
            sleepingCaller = Thread.currentThread();
            if (unfinished.get() > 0) LockSupport.park(this);
            sleepingCaller = null;
        }
    }

    private void help(int worker) {
        long since = System.nanoTime();
        while (!closed && System.nanoTime() - since < IDLE_NANOS) {
            if (doOnePart(worker)) {
                since = System.nanoTime();
            } else if (!spin(since)) {
                sleepers.incrementAndGet();
                if (isEmpty(unclaimed.get())) LockSupport.parkNanos(this, IDLE_NANOS);
                sleepers.decrementAndGet();
            }
        }
    }

    /** Waits a moment, or returns false if it is time to sleep. */
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on what yielding does.
    private static boolean spin(long since) {
        long waited = System.nanoTime() - since;
        if (waited < YIELD_NANOS) Thread.onSpinWait();
        else if (waited < SPIN_NANOS) Thread.yield();
        return waited < SPIN_NANOS;
    }

    @Override
    public void close() {
        closed = true;
        for (Thread helper : helpers) LockSupport.unpark(helper);
    }
}
