package dev.carom;

import java.math.BigDecimal;
import java.util.Objects;

/** Checks on the numbers that callers give, with messages that name the cause. */
final class Checks {
    /** The engine takes fourth powers of lengths and speeds, which must not overflow. */
    static final double LARGEST = 1e60;

    static final double SMALLEST = 1e-60;

    private Checks() {}

    static double finite(String name, double value) {
        if (Math.abs(value) <= LARGEST) return value;
        String rule = Double.isFinite(value) ? " must be between -1e60 and 1e60" : " must be a finite number";
        throw new IllegalArgumentException(name + rule + ", but is " + text(value));
    }

    static double positive(String name, double value) {
        if (finite(name, value) >= SMALLEST) return value;
        String rule = value > 0 ? " must be at least 1e-60" : " must be above 0";
        throw new IllegalArgumentException(name + rule + ", but is " + text(value));
    }

    static double notNegative(String name, double value) {
        if (finite(name, value) >= 0) return value;
        throw new IllegalArgumentException(name + " must be at least 0, but is " + text(value));
    }

    static double ballRestitution(double value) {
        if (finite("restitution", value) >= 0 && value <= 1) return value;
        throw new IllegalArgumentException("restitution must be from 0 to 1, but is " + text(value)
                + (value > 1 ? "; only walls and shapes may have more" : ""));
    }

    static String label(String name, String value) {
        if (!Objects.requireNonNull(value, name).isBlank()) return value;
        throw new IllegalArgumentException(name + " must not be blank");
    }

    static String point(double x, double y) {
        return "(" + text(x) + ", " + text(y) + ")";
    }

    /** A number as a person would write it: 2, not 2.0. */
    static String text(double value) {
        double size = Math.abs(value);
        if (value != 0 && !(size >= 1e-6 && size < 1e12)) {
            return Double.toString(value).replace(".0E", "E").replace('E', 'e');
        }
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
