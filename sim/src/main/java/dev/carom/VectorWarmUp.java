package dev.carom;

import dev.carom.internal.util.VectorSupport;
import java.util.concurrent.atomic.AtomicLong;

/** Once a run is long enough, has the JIT compile the flight's vector kernels on a small gas in the background. */
final class VectorWarmUp {
    private static final int BALLS = 1000;
    private static final double SIDE = 50;

    /** Enough calls to have every kernel compiled. Steps are slow until it is, which gives the compiler its time. */
    private static final int STEPS = 3000;

    private static final AtomicLong BALL_STEPS = new AtomicLong();

    private VectorWarmUp() {}

    /** Counts a step of a world that may use vectors. */
    static void count(int balls) {
        if (VectorSupport.isWarm()) return;
        long before = BALL_STEPS.getAndAdd(balls);
        if (before >= VectorSupport.WORTHWHILE || before + balls < VectorSupport.WORTHWHILE) return;
        Thread thread = new Thread(() -> VectorSupport.warmUp(VectorWarmUp::stepGas), "carom-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void stepGas() {
        try (World world = World.builder().threads(1).walls(0, 0, SIDE, SIDE).build()) {
            world.fill(Fill.of(BALLS).temperature(9));
            for (int step = 0; step < STEPS; step++) world.step(1.0 / 60);
        }
    }
}
