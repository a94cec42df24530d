package dev.carom.internal.util;

import java.util.Objects;

/** Checks on the numbers that callers give, with messages that name the cause. */
public final class Checks {
    /** The engine takes fourth powers of lengths and speeds, which must not overflow. */
    public static final double LARGEST = 1e60;

    public static final double SMALLEST = 1e-60;

    private Checks() {}

    public static double finite(String name, double value) {
        if (Math.abs(value) <= LARGEST) return value;
        String rule = Double.isFinite(value) ? " must be between -1e60 and 1e60" : " must be a finite number";
        throw new IllegalArgumentException(name + rule + ", but is " + NumberText.exact(value));
    }

    public static double positive(String name, double value) {
        if (finite(name, value) >= SMALLEST) return value;
        String rule = value > 0 ? " must be at least 1e-60" : " must be above 0";
        throw new IllegalArgumentException(name + rule + ", but is " + NumberText.exact(value));
    }

    public static double notNegative(String name, double value) {
        if (finite(name, value) >= 0) return value;
        throw new IllegalArgumentException(name + " must be at least 0, but is " + NumberText.exact(value));
    }

    public static double ballRestitution(double value) {
        if (finite("restitution", value) >= 0 && value <= 1) return value;
        throw new IllegalArgumentException("restitution must be from 0 to 1, but is " + NumberText.exact(value)
                + (value > 1 ? "; only walls and shapes may have more" : ""));
    }

    public static String label(String name, String value) {
        if (!Objects.requireNonNull(value, name).isBlank()) return value;
        throw new IllegalArgumentException(name + " must not be blank");
    }
}
