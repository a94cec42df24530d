package dev.carom.viewer;

import java.util.concurrent.TimeUnit;

/** Wakes one sleeping thread. A ring is kept until it is heard, and neither side allocates. */
final class Bell {
    static final long FOREVER = Long.MAX_VALUE;

    private boolean rung;

    synchronized void ring() {
        rung = true;
        notifyAll();
    }

    /** Sleeps until a ring, or for that long. */
    synchronized void await(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long left = nanos; !rung && left > 0; left = nanos - (System.nanoTime() - start)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        rung = false;
    }
}
