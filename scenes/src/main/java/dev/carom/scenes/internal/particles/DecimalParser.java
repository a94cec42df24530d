package dev.carom.scenes.internal.particles;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.carom.scenes.internal.text.Quotes;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of one file, with a decimal point or a decimal comma. In 1,234 the mark may also set off thousands:
 * it is taken as decimal, and {@link #settle} holds that against the file's other numbers.
 */
final class DecimalParser {
    private static final Pattern WRAPPED = Pattern.compile("=?\"(.*)\"|'(.*?)'?");
    private static final Pattern GROUPED = Pattern.compile(
            "[-+]?[1-9]\\d{0,2}([., '\u2019\u202F\u2009])\\d{3}(?:\\1\\d{3}){0,20}(?:(?!\\1)([.,])\\d*+)?");
    private static final Pattern EITHER_WAY = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?:\\d++[.,]?\\d*+|[.,]\\d++)(?:[eEdD][-+]?\\d++)?");

    /** What the file has shown of one mark. */
    private static final class Mark {
        boolean isDecimal;

        @Nullable
        String doubtful;

        int line;

        void sawInDoubt(String text, int at) {
            if (doubtful != null) return;
            doubtful = text;
            line = at;
        }
    }

    private final Mark point = new Mark();
    private final Mark comma = new Mark();

    static boolean isNumber(String text) {
        return !Double.isNaN(new DecimalParser().parse(text, 0));
    }

    /** NaN if it is no number. */
    double parse(String cell, int line) {
        String text = cell.strip();
        if (!isPlain(text)) return parseDressed(text, line);
        int at = text.indexOf('.');
        if (at >= 0 && text.length() - at == 4 && point.doubtful == null && isEitherWay(text)) {
            point.sawInDoubt(text, line);
        } else if (at >= 0 && !point.isDecimal) {
            point.isDecimal = !isEitherWay(text);
        }
        return NumberInput.parseDouble(text, /* useFastParser= */ true);
    }

    private static boolean isEitherWay(String text) {
        return EITHER_WAY.matcher(text).matches();
    }

    /** Whether it is a number as programs write them. Nearly all are, and a pattern would take most of the time. */
    private static boolean isPlain(String text) {
        int start = afterSign(text, 0);
        int end = afterDigits(text, start);
        int digits = end - start;
        if (end < text.length() && text.charAt(end) == '.') {
            end = afterDigits(text, end + 1);
            digits = end - start - 1;
        }
        if (digits == 0 || end == text.length()) return digits > 0;
        if (text.charAt(end) != 'e' && text.charAt(end) != 'E') return false;
        int exponent = afterSign(text, end + 1);
        return exponent < text.length() && afterDigits(text, exponent) == text.length();
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') at++;
        return at;
    }

    /** As spreadsheets, typesetters and Fortran write them. */
    private double parseDressed(String written, int line) {
        String text = written.replace('\u2212', '-')
                .replace('\u2013', '-')
                .replace('\u00A0', ' ')
                .replace('\uFEFF', ' ')
                .strip();
        Matcher wrapped = WRAPPED.matcher(text);
        if (wrapped.matches())
            text = wrapped.group(wrapped.start(1) >= 0 ? 1 : 2).strip();
        Matcher grouped = GROUPED.matcher(text);
        if (isEitherWay(text)) {
            (text.contains(",") ? comma : point).sawInDoubt(text, line);
        } else if (grouped.matches()) {
            String separator = grouped.group(1);
            text = text.replace(separator, "");
            comma.isDecimal |= separator.equals(".") || text.contains(",");
            point.isDecimal |= separator.equals(",") || text.contains(".");
        } else if (DECIMAL.matcher(text).matches()) {
            comma.isDecimal |= text.contains(",");
            point.isDecimal |= text.contains(".");
        } else {
            return Double.NaN;
        }
        return NumberInput.parseDouble(
                text.replace(',', '.').replace('d', 'e').replace('D', 'e'), /* useFastParser= */ true);
    }

    /**
     * Refuses a number that the rest of the file leaves in doubt.
     *
     * @param commasAreUsual whether the file is of a kind that is saved where commas are decimal
     */
    Optional<FileNote> settle(boolean commasAreUsual) {
        if (point.doubtful != null && (comma.isDecimal || comma.doubtful != null) && !point.isDecimal) {
            throw doubt(point.doubtful, point.line);
        }
        if (comma.doubtful == null || (comma.isDecimal && !point.isDecimal)) return Optional.empty();
        if (point.isDecimal || !commasAreUsual) throw doubt(comma.doubtful, comma.line);
        return Optional.of(
                FileNote.of("took the comma in " + comma.doubtful + " (line " + comma.line + ") for decimal"));
    }

    private static BadFileException doubt(String text, int line) {
        return new BadFileException(
                line,
                Quotes.quote(text) + " may mean " + text.replace(',', '.') + " or " + text.replaceAll("[.,]", "")
                        + "; save the numbers with decimal points, and no separator of thousands");
    }
}
