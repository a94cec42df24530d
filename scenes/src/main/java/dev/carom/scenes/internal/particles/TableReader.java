package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.carom.scenes.internal.text.Quotes;
import it.unimi.dsi.fastutil.doubles.DoubleOpenHashSet;
import it.unimi.dsi.fastutil.doubles.DoubleSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table with a ball in each row. A column of steps or times divides it into frames, whose rows need not stand
 * together: tracking programs sort them by ball.
 */
final class TableReader {
    private static final Pattern SUMMARY = Pattern.compile("(?i)\\s*(grand |sub)?(totals?|sum|mean|average):?\\s*");
    private static final List<Field> LENGTHS = List.of(Field.X, Field.Y, Field.RADIUS, Field.DIAMETER);

    private final TableLayout layout;
    private final Header header;
    private final int wanted;
    private final Decimals decimals = new Decimals();
    private final Cells cells;
    private final List<Note> notes = new ArrayList<>();
    private final DoubleSet frames = new DoubleOpenHashSet();
    private Rows rows = new Rows();
    private List<String> units = List.of();
    private double chosen = Double.NaN;
    private boolean anyRow;
    private long commentedRows;

    /** What is wrong with a line of text, if a row should follow it. After the last row it is a footnote. */
    private @Nullable BadFile footnote;

    private TableReader(TableLayout layout, int wanted) {
        this.layout = layout;
        this.wanted = wanted;
        header = layout.header().checked(layout.line());
        cells = new Cells(header, decimals, Labels::fromCsv);
    }

    static Frame read(Lines lines, List<String> head, int wanted) throws IOException {
        TableLayout layout = TableLayout.find(head).orElseThrow(() -> TableLayout.missing(head));
        while (lines.number() < layout.line() && lines.next() != null) {}
        TableReader reader = new TableReader(layout, wanted);
        if (layout.separator() == TableLayout.SPACES) {
            for (String text = lines.next(); text != null; text = lines.next()) {
                reader.take(Lines.words(text), lines.number());
            }
        } else {
            reader.takeSeparated(lines);
        }
        return reader.frame();
    }

    private void takeSeparated(Lines lines) throws IOException {
        int before = lines.number();
        int next = before + 1;
        try {
            for (CsvRecord row : TableLayout.parser(layout.separator()).ofCsvRecord(lines.rest())) {
                int line = before + (int) row.getStartingLineNumber();
                take(row.getFields(), line);
                next = line + 1;
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof BadFile fault) throw fault;
            throw new BadFile(
                    next, "the quotes here do not pair up; close them, and write a quote within quotes twice");
        }
    }

    private void take(List<String> row, int line) {
        int filled = row.size();
        while (filled > 0 && row.get(filled - 1).isBlank()) filled--;
        if (filled == 0) return;
        int x = header.column(Field.X);
        boolean placed = x < filled && Decimals.isNumber(row.get(x));
        if (isComment(row.get(0), placed)) {
            // With a number for its x, it may be a ball whose id is written #7.
            if (placed && commentedRows++ == 0)
                notes.add(Note.of("left out rows that start with #, as line " + line + " does"));
            return;
        }
        if (!placed && setAside(row.subList(0, filled), line)) return;
        if (isSummary(row.get(0))) {
            notes.add(Note.warning("left out line " + line + ", which starts with " + Quotes.quote(row.get(0))));
            return;
        }
        if (footnote != null) throw footnote;
        checkWidth(row, filled, line);
        anyRow = true;
        if (isWanted(row, line)) cells.add(rows, row, line);
    }

    private boolean isComment(String first, boolean placed) {
        if (!first.stripLeading().startsWith("#")
                || Lines.SPREADSHEET_ERROR.matcher(first.strip()).matches()) return false;
        boolean firstIsText = header.column(Field.COLOR) == 0 || header.column(Field.NAME) == 0;
        return !(placed && firstIsText);
    }

    private boolean isSummary(String first) {
        return header.column(Field.NAME) != 0
                && !first.isEmpty()
                && !Character.isDigit(first.charAt(first.length() - 1))
                && SUMMARY.matcher(first).matches();
    }

    /** Whether a row with no position is no ball: the header again, units under it, or a footnote. */
    private boolean setAside(List<String> row, int line) {
        if (header.isRepeatedBy(row)) return true;
        if (row.stream().anyMatch(Decimals::isNumber)) return false;
        String text = String.join(" ", row).strip();
        if (!anyRow && units.isEmpty() && layout.proven()) {
            units = row;
        } else if (footnote == null) {
            footnote = new BadFile(line, Quotes.quote(text) + " is no row of numbers; drop it, or start it with #");
            if (!anyRow) throw footnote;
        } else {
            return true;
        }
        notes.add(Note.of("left out line " + line + ", which has no numbers: " + Quotes.quote(text)));
        return true;
    }

    /** A short row may lack only text, since some programs drop empty cells at the end. */
    private void checkWidth(List<String> row, int filled, int line) {
        if (filled <= header.width() && row.size() >= header.width()) return;
        if (filled <= header.width()
                && header.fields().stream()
                        .filter(field -> field.type != Field.Type.TEXT && field != Field.COLOR)
                        .allMatch(field -> header.column(field) < row.size())) {
            return;
        }
        boolean commas = filled > header.width() && layout.separator() == ',';
        throw new BadFile(
                line,
                "this row has " + Note.count(Math.max(filled, row.size()), "cell") + ", but the header on line "
                        + layout.line() + " has " + header.width() + "; "
                        + (commas
                                ? "if numbers or text hold commas, put them in quotes or separate cells by semicolons"
                                : "give each row a cell for each column"));
    }

    private boolean isWanted(List<String> row, int line) {
        if (!header.has(Field.FRAME)) return true;
        double frame = cells.value(Field.FRAME, row.get(header.column(Field.FRAME)), line) + 0.0;
        if (frames.add(frame)) {
            Limits.checkBalls(frames.size(), line);
            if (wanted == Particles.LAST_FRAME ? !(frame <= chosen) : frames.size() == wanted + 1) {
                chosen = frame;
                rows = new Rows();
            }
        }
        return frame == chosen;
    }

    private Frame frame() {
        int count = Math.max(1, frames.size());
        if (wanted >= count) throw Frame.missing(wanted, count);
        Frame frame = new Frame(rows);
        frame.oneOfMany = count > 1;
        decimals.settle(layout.separator() == ';').ifPresent(notes::add);
        header.ignored().ifPresent(notes::add);
        for (Field field : header.fields()) warnOfEmptyCells(field);
        applyUnits();
        frame.notes.addAll(notes);
        return frame;
    }

    private void warnOfEmptyCells(Field field) {
        if (!rows.has(field) || field.type == Field.Type.TEXT || field.type == Field.Type.OTHER) return;
        int[] empty = IntStream.range(0, rows.count())
                .filter(row -> Double.isNaN(rows.get(field, row)))
                .toArray();
        if (empty.length == 0) return;
        notes.add(Note.warning(header.name(field) + " is empty in " + Note.count(empty.length, "row")
                + ", first on line " + rows.line(empty[0]) + ", where it has its default"));
    }

    /** There are no built-in units, so any will do that agree. Only angles have one, which is the radian. */
    private void applyUnits() {
        for (Field field : List.of(Field.ANGLE, Field.SPIN)) {
            String unit = unit(field).toLowerCase(Locale.ROOT);
            if (unit.startsWith("deg") || unit.startsWith("°")) {
                rows.setAll(field, row -> Math.toRadians(rows.get(field, row)));
            }
        }
        String length = unit(Field.X);
        for (Field field : header.fields()) {
            boolean speed = field == Field.VX || field == Field.VY;
            String unit = unit(field);
            if (length.isEmpty() || unit.isEmpty() || !(LENGTHS.contains(field) || (speed && unit.contains("/")))) {
                continue;
            }
            if (unit.replaceFirst("\\s*/.*", "").equalsIgnoreCase(length)) continue;
            throw new BadFile(
                    layout.line(),
                    header.name(Field.X) + " is in " + Quotes.quote(length) + ", but " + header.name(field) + " is in "
                            + Quotes.quote(unit) + "; give all lengths in one unit");
        }
    }

    private String unit(Field field) {
        int column = header.column(field);
        boolean below = column != Header.ABSENT && column < units.size();
        return header.unit(field).orElse(below ? units.get(column).replaceAll("[-()\\[\\]:\\s]", "") : "");
    }
}
