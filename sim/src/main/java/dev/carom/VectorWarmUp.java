package dev.carom;

import dev.carom.internal.util.VectorSupport;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Once a run is long enough, has the JIT compile the flight's vector kernels on a small gas in the background. */
final class VectorWarmUp {
    /** Few and dense, so that each kernel is called often for the time spent. */
    private static final int BALLS = 300;

    private static final double SIDE = 22;

    /** In a round. */
    private static final int STEPS = 30;

    private static final int MOST_ROUNDS = 1000;

    /** Leaves the core to the compiler and to the run. */
    private static final long PAUSE_NANOS = 10_000_000;

    private static final AtomicLong BALL_STEPS = new AtomicLong();
    private static final AtomicLong COLLISIONS = new AtomicLong();
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private VectorWarmUp() {}

    /** Counts a step of a world that may use vectors. */
    static void count(int balls, long collisions) {
        if (VectorSupport.isWarm()) return;
        boolean due = VectorSupport.isDue(BALL_STEPS.addAndGet(balls), COLLISIONS.addAndGet(collisions));
        if (!due || STARTED.getAndSet(true)) return;
        Thread thread = new Thread(() -> VectorSupport.warmUp(VectorWarmUp::stepGases), "carom-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Says whether vectors have become as fast as their twins. A busy JIT is late, and now and then it fails. */
    private static boolean stepGases() {
        try (World withVectors = gas(true);
                World plain = gas(false)) {
            for (int round = 0; round < MOST_ROUNDS; round++) {
                if (quickestStep(withVectors) <= quickestStep(plain)) return true;
            }
        }
        return false;
    }

    private static World gas(boolean simd) {
        World world =
                World.builder().threads(1).simd(simd).walls(0, 0, SIDE, SIDE).build();
        world.fill(Fill.of(BALLS).temperature(9));
        return world;
    }

    private static long quickestStep(World world) {
        long quickest = Long.MAX_VALUE;
        for (int step = 0; step < STEPS; step++) {
            long start = System.nanoTime();
            world.step(1.0 / 60);
            quickest = Math.min(quickest, System.nanoTime() - start);
        }
        LockSupport.parkNanos(PAUSE_NANOS);
        return quickest;
    }
}
