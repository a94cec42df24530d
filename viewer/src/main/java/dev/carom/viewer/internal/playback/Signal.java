package dev.carom.viewer.internal.playback;

import java.util.concurrent.TimeUnit;

/** Wakes one sleeping thread. A ring is kept until it is heard, and neither side allocates. */
public final class Signal {
    static final long FOREVER = Long.MAX_VALUE;

    private boolean signalled;

    public synchronized void signal() {
        signalled = true;
        notifyAll();
    }

    /** Sleeps until a ring, or for that long. */
    public synchronized void await(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long left = nanos; !signalled && left > 0; left = nanos - (System.nanoTime() - start)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        signalled = false;
    }
}
