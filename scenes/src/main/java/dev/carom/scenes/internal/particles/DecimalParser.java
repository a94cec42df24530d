package dev.carom.scenes.internal.particles;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.carom.scenes.internal.text.Quotes;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the numbers of one file, with a decimal point or a decimal comma. In 1,234 the mark may also set off thousands:
 * it is taken as decimal, and {@link #checkAmbiguous} tests that against the file's other numbers.
 */
final class DecimalParser {
    private static final Pattern AMBIGUOUS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED = Pattern.compile(
            "[-+]?[1-9]\\d{0,2}([., '\u2019\u202F\u2009])\\d{3}(?:\\1\\d{3}){0,20}(?:(?!\\1)([.,])\\d*+)?");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?:\\d++[.,]?\\d*+|[.,]\\d++)(?:[eEdD][-+]?\\d++)?");

    /** What the file has shown of the point, or of the comma. */
    private static final class Mark {
        boolean isDecimal;
        String firstAmbiguous = "";
        int line;
    }

    private final Mark point = new Mark();
    private final Mark comma = new Mark();

    static boolean isNumber(String text) {
        return NumberInput.looksLikeValidNumber(text) || !Double.isNaN(new DecimalParser().parse(text, 0));
    }

    /** NaN if it is no number. */
    double parse(String cell, int line) {
        // Nearly all numbers are plain, and the patterns would take most of the time.
        if (NumberInput.looksLikeValidNumber(cell) && (point.isDecimal || cell.indexOf('.') < 0)) {
            return NumberInput.parseDouble(cell, /* useFastParser= */ true);
        }
        String text =
                LineReader.withPlainSpaces(cell).strip().replace('\u2212', '-').replace('\u2013', '-');
        Matcher grouped = GROUPED.matcher(text);
        if (AMBIGUOUS.matcher(text).matches()) {
            Mark mark = text.contains(",") ? comma : point;
            if (mark.firstAmbiguous.isEmpty()) {
                mark.firstAmbiguous = text;
                mark.line = line;
            }
        } else if (grouped.matches() || DECIMAL.matcher(text).matches()) {
            String thousands = grouped.matches() ? grouped.group(1) : "";
            text = text.replace(thousands, "");
            comma.isDecimal |= thousands.equals(".") || text.contains(",");
            point.isDecimal |= thousands.equals(",") || text.contains(".");
        } else {
            return Double.NaN;
        }
        return NumberInput.parseDouble(
                text.replace(',', '.').replace('d', 'e').replace('D', 'e'), /* useFastParser= */ true);
    }

    /**
     * Refuses a number that the rest of the file leaves ambiguous.
     *
     * @param commasAreUsual whether the file is of a kind that is saved where commas are decimal
     */
    Optional<FileNote> checkAmbiguous(boolean commasAreUsual) {
        boolean hasCommas = comma.isDecimal || !comma.firstAmbiguous.isEmpty();
        if (!point.firstAmbiguous.isEmpty() && hasCommas && !point.isDecimal) throw ambiguous(point);
        if (comma.firstAmbiguous.isEmpty() || (comma.isDecimal && !point.isDecimal)) return Optional.empty();
        if (point.isDecimal || !commasAreUsual) throw ambiguous(comma);
        return Optional.of(
                FileNote.of("took the comma in " + comma.firstAmbiguous + " (line " + comma.line + ") for decimal"));
    }

    private static BadFileException ambiguous(Mark mark) {
        String text = mark.firstAmbiguous;
        return new BadFileException(
                mark.line,
                Quotes.quote(text) + " may mean " + text.replace(',', '.') + " or " + text.replaceAll("[.,]", "")
                        + "; save the numbers with decimal points, and no separator of thousands");
    }
}
