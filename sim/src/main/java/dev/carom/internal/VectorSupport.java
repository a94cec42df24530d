package dev.carom.internal;

import jdk.incubator.vector.IntVector;

/** Touched only when the Vector API's module is there. */
final class VectorSupport {
    private VectorSupport() {}

    /** Where the JVM has no vector registers to use, the API runs far slower than plain code. */
    static boolean isFast() {
        int bits = IntVector.SPECIES_PREFERRED.vectorBitSize();
        return bits >= 128
                && bits <= 512
                && !System.getProperty("java.vm.info", "").contains("emulated-client");
    }
}
