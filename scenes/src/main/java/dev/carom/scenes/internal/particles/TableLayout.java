package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.carom.scenes.internal.text.Quotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a table's header is, and what separates its cells.
 *
 * @param line of the header, from 1
 * @param proven whether a row below has numbers for its position
 */
record TableLayout(int line, char separator, ColumnHeader header, boolean proven) {
    /** Stands for any run of spaces and tabs. */
    static final char SPACES = ' ';

    private static final List<Character> SEPARATORS = List.of(';', ',', '\t', '|', SPACES);

    /** The header is the last line that names x and y before the first row of numbers: a title may do so too. */
    static Optional<TableLayout> find(List<String> head) {
        Optional<TableLayout> found = Optional.empty();
        for (int index = 0; index < head.size(); index++) {
            String text = head.get(index);
            if (found.isPresent() && found.get().isProvenBy(text)) {
                return found.map(it -> new TableLayout(it.line, it.separator, it.header, true));
            }
            Optional<TableLayout> here = asHeader(text, index + 1);
            if (here.isPresent()) found = here;
        }
        return found;
    }

    private static Optional<TableLayout> asHeader(String text, int line) {
        if (text.chars().noneMatch(letter -> letter == 'y' || letter == 'Y')) return Optional.empty();
        for (char separator : SEPARATORS) {
            List<String> names = names(text, separator);
            // Tabs in a row line columns up, unless a name with a space in it shows that they separate cells.
            if (separator == '\t' && text.strip().contains("\t\t") && !text.contains(" ")) continue;
            ColumnHeader header = new ColumnHeader(names);
            if (header.hasPosition()) return Optional.of(new TableLayout(line, separator, header, false));
        }
        return Optional.empty();
    }

    /** NumPy and gnuplot put the header in a comment. */
    private static List<String> names(String text, char separator) {
        if (separator != SPACES) return split(text, separator);
        List<String> names = new ArrayList<>();
        for (String word : LineReader.words(text.replaceFirst("^\\s*#+", ""))) {
            boolean unit = !names.isEmpty() && (word.startsWith("(") || word.startsWith("["));
            names.add(unit ? names.remove(names.size() - 1) + " " + word : word);
        }
        return names;
    }

    private boolean isProvenBy(String text) {
        List<String> cells = split(text, separator);
        int x = header.column(Quantity.X);
        int y = header.column(Quantity.Y);
        return Math.max(x, y) < cells.size()
                && DecimalParser.isNumber(cells.get(x))
                && DecimalParser.isNumber(cells.get(y));
    }

    private static List<String> split(String text, char separator) {
        if (separator == SPACES) return LineReader.words(text);
        if (text.indexOf(separator) < 0) return List.of(text);
        try {
            return parser(separator).ofSingleCsvRecord(text).getFields();
        } catch (CsvParseException e) {
            return List.of(text);
        }
    }

    static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .maxBufferSize(2 * FileLimits.LONGEST_LINE)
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
        String cure = "a table needs a header that names the columns x and y, as in x,y,vx,vy,radius,mass";
        int row = firstRow(head);
        for (int line = row == 0 ? head.size() : row - 1; line > 0; line--) {
            String text = head.get(line - 1);
            if (!text.isBlank())
                return new BadFileException(line, cure + ", but this line is " + Quotes.quote(text.strip()));
        }
        return new BadFileException(row, cure + "; add one above this line");
    }
}
