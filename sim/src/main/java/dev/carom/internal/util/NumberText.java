package dev.carom.internal.util;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers for people to read, the same in every locale. */
public final class NumberText {
    private NumberText() {}

    /** Such as 1,000,000. */
    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 ball" or "2,000 balls". */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** With all its digits, as a person would write it: 2, not 2.0. */
    public static String exact(double value) {
        if (!Double.isFinite(value)) return Double.toString(value);
        return decimal(BigDecimal.valueOf(value).stripTrailingZeros(), -6, 12);
    }

    /** Such as (2, 0.5). */
    public static String point(double x, double y) {
        return "(" + exact(x) + ", " + exact(y) + ")";
    }

    /** To that many significant digits, with an exponent only if it is very large or small; "-" if not finite. */
    public static String rounded(double value, int digits) {
        return rounded(value, digits, 9);
    }

    /** The same, with an exponent from 10 to this power upwards. */
    public static String rounded(double value, int digits, int exponentFrom) {
        if (!Double.isFinite(value)) return "-";
        return decimal(BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros(), -4, exponentFrom);
    }

    /** The same, with commas between thousands. */
    public static String grouped(double value, int digits, int exponentFrom) {
        String text = rounded(value, digits, exponentFrom);
        if (!Double.isFinite(value) || text.contains("e")) return text;
        BigDecimal number = new BigDecimal(text);
        return String.format(Locale.ROOT, "%,." + number.scale() + "f", number);
    }

    /** Keeps trailing zeros. It is written plainly if its power of ten is at least the first and below the second. */
    public static String decimal(BigDecimal number, int plainFrom, int exponentFrom) {
        if (number.signum() == 0) return "0";
        int exponent = number.precision() - number.scale() - 1;
        if (exponent >= plainFrom && exponent < exponentFrom) return number.toPlainString();
        return number.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
}
