package dev.carom.internal.util;

import jdk.incubator.vector.VectorShape;
import org.jspecify.annotations.Nullable;

/**
 * Whether vector kernels can be used, and whether they are worth using yet. Until the JIT has compiled them they are
 * many times slower than their plain twins, so a step starts on those.
 */
public final class VectorSupport {
    /** In ball-steps: about two seconds of plain stepping, in which vectors would have paid for their compiling. */
    public static final long WORTHWHILE = 40_000_000;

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

    /** Whether the flight should use its vector kernels on this thread. */
    public static boolean isWarm() {
        return warm || Thread.currentThread() == warming;
    }

    /** Says how many ball-steps are to come. If they are enough, the vector kernels are used from the start. */
    public static void expect(double ballSteps) {
        if (ballSteps >= WORTHWHILE) warm = true;
    }

    /** Has all threads use the vector kernels once a job has run with them on this one. */
    public static void warmUp(Runnable job) {
        warming = Thread.currentThread();
        job.run();
        warm = true;
    }

    /** A class of its own, which is loaded only when the Vector API is there. */
    private static final class Registers {
        static final int BITS = VectorShape.preferredShape().vectorBitSize();
    }
}
