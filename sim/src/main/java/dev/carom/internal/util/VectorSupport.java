package dev.carom.internal.util;

import java.util.function.BooleanSupplier;
import jdk.incubator.vector.VectorShape;
import org.jspecify.annotations.Nullable;

/**
 * Whether vector kernels can be used, and whether they are worth using yet. Until the JIT has compiled them they are
 * many times slower than their plain twins, so a step starts on those.
 */
public final class VectorSupport {
    /** In ball-steps: a run of unknown length that has come this far is likely to go on for long enough. */
    private static final long PATIENCE = 100_000_000;

    /** In ball-steps: on two cores, vectors save as much in so many as it costs to compile them. */
    private static final long BREAK_EVEN = 250_000_000;

    /** The same for attraction, which has less to compile and far more to save. */
    private static final long ATTRACTION_BREAK_EVEN = 2_500_000;

    /** So many ball-steps of the gas that these were measured on come with one collision. */
    private static final int BALL_STEPS_A_COLLISION = 16;

    private static volatile long dueAfter = PATIENCE;
    private static volatile double expected;
    private static volatile boolean warm = Boolean.getBoolean("carom.vectors.eager");
    private static volatile @Nullable Thread warming;

    private VectorSupport() {}

    /** The Vector API takes {@code --add-modules=jdk.incubator.vector}. */
    public static boolean isAvailable() {
        try {
            // The boot layer is not asked, since it knows nothing of a module that was loaded after Java started.
            Class.forName("jdk.incubator.vector.Vector", false, VectorSupport.class.getClassLoader());
        } catch (ClassNotFoundException absent) {
            return false;
        }
        // Where the JVM has no vector registers to use, the API runs far slower than plain code.
        return Registers.BITS >= 128
                && Registers.BITS <= 512
                && !System.getProperty("java.vm.info", "").contains("emulated-client");
    }

    /** Where vectors are available: whether they hold over two doubles. The JIT refuses masks of two. */
    public static boolean suitsDoubles() {
        return Registers.BITS >= 256;
    }

    /** Where vectors are available: how wide they are. */
    public static int bits() {
        return Registers.BITS;
    }

    /** Whether the flight should use its vector kernels on this thread. */
    public static boolean isWarm() {
        return warm || Thread.currentThread() == warming;
    }

    /** Says how many ball-steps are to come, so that the vector kernels are warmed up at once, or never. */
    public static void expect(double ballSteps) {
        expected = ballSteps;
        dueAfter = ballSteps >= BREAK_EVEN ? 0 : BREAK_EVEN;
    }

    /** Whether to warm the kernels up, after so many ball-steps and collisions. A dense gas has more to gain. */
    public static boolean isDue(long ballSteps, long collisions) {
        if (ballSteps >= dueAfter) return true;
        double work = (double) BALL_STEPS_A_COLLISION * collisions;
        return work >= PATIENCE && (expected == 0 || work * (expected - ballSteps) >= (double) BREAK_EVEN * ballSteps);
    }

    /** Whether attraction should use its vector kernel, warm or not, when it has summed the forces on so many balls. */
    public static boolean paysForAttraction(long summed) {
        return warm || Math.max(expected, (double) summed) >= ATTRACTION_BREAK_EVEN;
    }

    /** For a program that has a warm-up of its own. */
    public static void useAtOnce() {
        warm = true;
    }

    /** Has all threads use the vector kernels if a job that runs with them on this one says that they are ready. */
    public static void warmUp(BooleanSupplier job) {
        warming = Thread.currentThread();
        if (job.getAsBoolean()) warm = true;
    }

    /** A class of its own, which is loaded only when the Vector API is there. */
    private static final class Registers {
        static final int BITS = VectorShape.preferredShape().vectorBitSize();
    }
}
