package dev.carom.viewer.internal.panels;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as the window writes them, in any locale. */
public final class NumberLabels {
    private NumberLabels() {}

    /** Rounded to so many digits, and written plainly unless that would be long. */
    public static String text(double value, int digits) {
        return text(value, digits, 1e10);
    }

    /** The same where there is little room. */
    static String brief(double value, int digits) {
        return text(value, digits, 1e6);
    }

    /** For the end of an axis, where there is least. */
    static String tick(double value) {
        double size = Math.abs(value);
        if (size >= 1e4 && size < 1e6) return brief(value / 1e3, 2) + "k";
        return text(value, 2, size < 1e-3 ? 0 : 1e4);
    }

    private static String text(double value, int digits, double plainBelow) {
        double size = Math.abs(value);
        if (value != 0 && !(size >= 1e-4 && size < plainBelow)) {
            String full = String.format(Locale.ROOT, "%." + (digits - 1) + "e", value);
            return full.replaceFirst("\\.?0*e\\+?(-?)0*", "e$1");
        }
        BigDecimal rounded =
                new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
}
