package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.carom.scenes.internal.text.Quotes;
import java.util.List;
import java.util.Optional;

/**
 * Where a table's header is, and what separates its cells.
 *
 * @param line of the header, from 1
 * @param hasRows whether a row below has numbers for its position
 */
record TableLayout(int line, char separator, ColumnHeader header, boolean hasRows) {
    /** Stands for any run of spaces and tabs. */
    static final char SPACES = ' ';

    private static final List<Character> SEPARATORS = List.of(';', ',', '\t', '|', SPACES);

    /** The header is the last line that names x and y before the first row of numbers: a title may do so too. */
    static Optional<TableLayout> find(List<String> head) {
        TableLayout found = null;
        for (int index = 0; index < head.size(); index++) {
            if (found != null && found.isRow(head.get(index))) {
                return Optional.of(new TableLayout(found.line, found.separator, found.header, true));
            }
            found = ofHeader(head.get(index), index + 1).orElse(found);
        }
        return Optional.ofNullable(found);
    }

    private static Optional<TableLayout> ofHeader(String text, int line) {
        if (!text.contains("y") && !text.contains("Y")) return Optional.empty();
        for (char separator : SEPARATORS) {
            // Several tabs in a row only align columns, unless a name with a space shows that each ends a cell.
            if (separator == '\t' && text.strip().matches("(?=[^ ]*+$).*\t\t.*")) continue;
            // NumPy and gnuplot put the header in a comment. A unit belongs to the name before it.
            String names = separator == SPACES ? text.replaceAll("^\\s*+#+|(?<=\\S)\\s++(?=[(\\[])", "") : text;
            ColumnHeader header = new ColumnHeader(split(names, separator));
            if (header.hasPosition()) return Optional.of(new TableLayout(line, separator, header, false));
        }
        return Optional.empty();
    }

    private boolean isRow(String text) {
        List<String> cells = split(text, separator);
        return DecimalParser.isNumber(header.cell(Quantity.X, cells))
                && DecimalParser.isNumber(header.cell(Quantity.Y, cells));
    }

    private static List<String> split(String text, char separator) {
        if (separator == SPACES) return LineReader.words(text);
        if (text.indexOf(separator) < 0) return List.of();
        try {
            return parser(separator)
                    .allowUnclosedQuote(true)
                    .ofSingleCsvRecord(text)
                    .getFields();
        } catch (CsvParseException notSeparatedSo) {
            return List.of();
        }
    }

    static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .allowUnclosedQuote(false)
                .maxBufferSize(2 * FileLimits.MAX_LINE_LENGTH)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    /** The first line that is mostly numbers, from 1; or 0 if none is. */
    static int firstRow(List<String> head) {
        for (int index = 0; index < head.size(); index++) {
            List<String> cells = LineReader.words(head.get(index).replaceAll("[;,|]", " "));
            long numbers = cells.stream().filter(DecimalParser::isNumber).count();
            if (numbers >= 2 && 2 * numbers >= cells.size()) return index + 1;
        }
        return 0;
    }

    /** Says why no header was found. */
    static BadFileException missing(List<String> head) {
        String rule = "a table needs a header that names the columns x and y, as in x,y,vx,vy,radius,mass";
        int row = firstRow(head);
        for (int line = row == 0 ? head.size() : row - 1; line > 0; line--) {
            String text = head.get(line - 1).strip();
            if (!text.isEmpty()) return new BadFileException(line, rule + ", but this line is " + Quotes.quote(text));
        }
        return new BadFileException(row, rule + "; add one above this line");
    }
}
