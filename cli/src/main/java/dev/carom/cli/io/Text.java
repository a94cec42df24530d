package dev.carom.cli.io;

import dev.carom.measure.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers for people to read, the same in every locale. */
public final class Text {
    private Text() {}

    /** Such as 1,000,000. */
    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 ball" or "2 balls". */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Rounded to that many significant digits, with an exponent only where it is very large or small. */
    public static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) return "-";
        if (value == 0) return "0";
        return decimal(BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros());
    }

    /** Such as "2.0631 ± 0.0042", which ends at the error's second digit; or just rounded, if no error shows. */
    public static String rounded(Estimate estimate, int digits) {
        double shows = Math.abs(estimate.value()) * Math.pow(10, -digits);
        if (!(estimate.error() > shows) || !Double.isFinite(estimate.error())) return rounded(estimate.value(), digits);
        BigDecimal error = BigDecimal.valueOf(estimate.error()).round(new MathContext(2));
        BigDecimal value = BigDecimal.valueOf(estimate.value()).setScale(error.scale(), RoundingMode.HALF_EVEN);
        return (value.signum() == 0 ? "0" : decimal(value)) + " ± " + decimal(error);
    }

    private static String decimal(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        if (exponent >= -4 && exponent < 9) return number.toPlainString();
        return number.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }

    /** Such as "a, b or c". */
    public static String either(List<String> choices) {
        int last = choices.size() - 1;
        return last == 0 ? choices.get(0) : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
    }
}
