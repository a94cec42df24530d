package dev.carom;

import dev.carom.internal.util.VectorSupport;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Once a run is long enough, has the JIT compile the flight's vector kernels on a small gas in the background. */
final class VectorWarmUp {
    private static final int BALLS = 1000;
    private static final double SIDE = 50;

    /** Enough calls to have every kernel compiled. */
    private static final int STEPS = 600;

    /** Leaves the core to the compiler and to the run. */
    private static final long PAUSE_NANOS = 1_000_000;

    private static final AtomicLong BALL_STEPS = new AtomicLong();
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private VectorWarmUp() {}

    /** Counts a step of a world that may use vectors. */
    static void count(int balls) {
        if (VectorSupport.isWarm() || !VectorSupport.isDue(BALL_STEPS.addAndGet(balls)) || STARTED.getAndSet(true))
            return;
        Thread thread = new Thread(() -> VectorSupport.warmUp(VectorWarmUp::stepGas), "carom-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void stepGas() {
        try (World world = World.builder().threads(1).walls(0, 0, SIDE, SIDE).build()) {
            world.fill(Fill.of(BALLS).temperature(9));
            for (int step = 0; step < STEPS; step++) {
                world.step(1.0 / 60);
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }
}
