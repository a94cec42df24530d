package dev.carom.viewer.internal.playback;

import java.util.concurrent.TimeUnit;

/** An auto-reset event for one waiting thread: a signal is kept until it is awaited. Neither side allocates. */
public final class Signal {
    static final long FOREVER = Long.MAX_VALUE;

    private boolean signalled;

    public synchronized void signal() {
        signalled = true;
        notifyAll();
    }

    /** Sleeps until it is signalled, or for that long. */
    public synchronized void await(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long left = nanos; !signalled && left > 0; left = nanos - (System.nanoTime() - start)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        signalled = false;
    }
}
