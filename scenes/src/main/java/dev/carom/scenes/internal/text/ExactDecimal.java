package dev.carom.scenes.internal.text;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Doubles as they are written to files. */
public final class ExactDecimal {
    private ExactDecimal() {}

    /** The shortest text that reads back to the same bits, alike on every JDK and in every locale. */
    public static String of(double value) {
        return NumberOutput.toString(value, /* useFastWriter= */ true);
    }
}
