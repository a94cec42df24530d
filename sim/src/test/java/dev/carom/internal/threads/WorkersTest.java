package dev.carom.internal.threads;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    @Test
    void everyPartRunsOnceBeforeTheJobReturns() {
        try (Workers workers = new Workers(5)) {
            for (int job = 0; job < 3000; job++) {
                AtomicIntegerArray runs = new AtomicIntegerArray(job % 40);
                workers.run(runs.length(), (worker, part) -> runs.incrementAndGet(part));
                for (int part = 0; part < runs.length(); part++) assertEquals(1, runs.get(part));
            }
        }
    }

    @Test
    void idleHelperSleepsWakesForWorkAndEndsOnClose() throws InterruptedException {
        Thread[] threads = new Thread[2];
        Phaser together = new Phaser(2);
        try (Workers workers = new Workers(2)) {
            for (int round = 0; round < 3; round++) {
                workers.run(2, (worker, part) -> {
                    threads[worker] = Thread.currentThread();
                    together.arriveAndAwaitAdvance();
                });
                while (threads[1].getState() != Thread.State.TIMED_WAITING) Thread.sleep(1);
            }
        }
        assertNotEquals(threads[0], threads[1]);
        threads[1].join();
    }
}
