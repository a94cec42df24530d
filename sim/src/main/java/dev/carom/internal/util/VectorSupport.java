package dev.carom.internal.util;

import jdk.incubator.vector.IntVector;

/** Whether vector kernels can be used. */
public final class VectorSupport {
    private VectorSupport() {}

    /** The Vector API takes {@code --add-modules=jdk.incubator.vector}. */
    public static boolean isAvailable() {
        try {
            // The boot layer is not asked, since it knows nothing of a module that was loaded after Java started.
            Class.forName("jdk.incubator.vector.Vector", false, VectorSupport.class.getClassLoader());
        } catch (ClassNotFoundException absent) {
            return false;
        }
        return Registers.areUsable();
    }

    /** A class of its own, which is loaded only when the Vector API is there. */
    private static final class Registers {
        /** Where the JVM has no vector registers to use, the API runs far slower than plain code. */
        static boolean areUsable() {
            int bits = IntVector.SPECIES_PREFERRED.vectorBitSize();
            return bits >= 128
                    && bits <= 512
                    && !System.getProperty("java.vm.info", "").contains("emulated-client");
        }
    }
}
