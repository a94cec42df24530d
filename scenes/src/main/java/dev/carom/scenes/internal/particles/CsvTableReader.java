package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextEscapes;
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
final class CsvTableReader {
    private static final Pattern SUMMARY = Pattern.compile("(?i)\\s*(grand |sub)?(totals?|sum|mean|average):?\\s*");
    private static final List<Quantity> LENGTHS = List.of(Quantity.X, Quantity.Y, Quantity.RADIUS, Quantity.DIAMETER);

    private final TableLayout layout;
    private final ColumnHeader header;
    private final int wanted;
    private final DecimalParser decimals = new DecimalParser();
    private final RowParser cells;
    private final List<FileNote> notes = new ArrayList<>();
    private final DoubleSet frames = new DoubleOpenHashSet();
    private ParticleRows rows = new ParticleRows();
    private List<String> units = List.of();
    private double chosen = Double.NaN;
    private boolean anyRow;
    private long commentedRows;

    /** What is wrong with a line of text, if a row should follow it. After the last row it is a footnote. */
    private @Nullable BadFileException footnote;

    private CsvTableReader(TableLayout layout, int wanted) {
        this.layout = layout;
        this.wanted = wanted;
        header = layout.header().checked(layout.line());
        cells = new RowParser(header, decimals, TextEscapes::fromCsv);
    }

    static ParticleFrame read(LineReader lines, List<String> head, int wanted) throws IOException {
        TableLayout layout = TableLayout.find(head).orElseThrow(() -> TableLayout.missing(head));
        while (lines.number() < layout.line() && lines.next() != null) {}
        CsvTableReader reader = new CsvTableReader(layout, wanted);
        if (layout.separator() == TableLayout.SPACES) {
            for (String text = lines.next(); text != null; text = lines.next()) {
                reader.take(LineReader.words(text), lines.number());
            }
        } else {
            reader.takeSeparated(lines);
        }
        return reader.frame();
    }

    private void takeSeparated(LineReader lines) throws IOException {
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
            if (e.getCause() instanceof BadFileException fault) throw fault;
            throw new BadFileException(
                    next, "the quotes here do not pair up; close them, and write a quote within quotes twice");
        }
    }

    private void take(List<String> row, int line) {
        int filled = row.size();
        while (filled > 0 && row.get(filled - 1).isBlank()) filled--;
        if (filled == 0) return;
        int x = header.column(Quantity.X);
        boolean placed = x < filled && DecimalParser.isNumber(row.get(x));
        if (isComment(row.get(0), placed)) {
            // With a number for its x, it may be a ball whose id is written #7.
            if (placed && commentedRows++ == 0)
                notes.add(FileNote.of("left out rows that start with #, as line " + line + " does"));
            return;
        }
        if (!placed && setAside(row.subList(0, filled), line)) return;
        if (isSummary(row.get(0))) {
            notes.add(FileNote.warning("left out line " + line + ", which starts with " + Quotes.quote(row.get(0))));
            return;
        }
        if (footnote != null) throw footnote;
        checkWidth(row, filled, line);
        anyRow = true;
        if (isWanted(row, line)) cells.add(rows, row, line);
    }

    private boolean isComment(String first, boolean placed) {
        if (!first.stripLeading().startsWith("#")
                || LineReader.SPREADSHEET_ERROR.matcher(first.strip()).matches()) return false;
        boolean firstIsText = header.column(Quantity.COLOR) == 0 || header.column(Quantity.NAME) == 0;
        return !(placed && firstIsText);
    }

    private boolean isSummary(String first) {
        return header.column(Quantity.NAME) != 0
                && !first.isEmpty()
                && !Character.isDigit(first.charAt(first.length() - 1))
                && SUMMARY.matcher(first).matches();
    }

    /** Whether a row with no position is no ball: the header again, units under it, or a footnote. */
    private boolean setAside(List<String> row, int line) {
        if (header.isRepeatedBy(row)) return true;
        if (row.stream().anyMatch(DecimalParser::isNumber)) return false;
        String text = String.join(" ", row).strip();
        if (!anyRow && units.isEmpty() && layout.proven()) {
            units = row;
        } else if (footnote == null) {
            footnote = new BadFileException(
                    line, Quotes.quote(text) + " is no row of numbers; drop it, or start it with #");
            if (!anyRow) throw footnote;
        } else {
            return true;
        }
        notes.add(FileNote.of("left out line " + line + ", which has no numbers: " + Quotes.quote(text)));
        return true;
    }

    /** A short row may lack only text, since some programs drop empty cells at the end. */
    private void checkWidth(List<String> row, int filled, int line) {
        if (filled <= header.width() && row.size() >= header.width()) return;
        if (filled <= header.width()
                && header.fields().stream()
                        .filter(field -> field.type != Quantity.Type.TEXT && field != Quantity.COLOR)
                        .allMatch(field -> header.column(field) < row.size())) {
            return;
        }
        boolean commas = filled > header.width() && layout.separator() == ',';
        throw new BadFileException(
                line,
                "this row has " + FileNote.count(Math.max(filled, row.size()), "cell") + ", but the header on line "
                        + layout.line() + " has " + header.width() + "; "
                        + (commas
                                ? "if numbers or text hold commas, put them in quotes or separate cells by semicolons"
                                : "give each row a cell for each column"));
    }

    private boolean isWanted(List<String> row, int line) {
        if (!header.has(Quantity.FRAME)) return true;
        double frame = cells.value(Quantity.FRAME, row.get(header.column(Quantity.FRAME)), line) + 0.0;
        if (frames.add(frame)) {
            FileLimits.checkBalls(frames.size(), line);
            if (wanted == Particles.LAST_FRAME ? !(frame <= chosen) : frames.size() == wanted + 1) {
                chosen = frame;
                rows = new ParticleRows();
            }
        }
        return frame == chosen;
    }

    private ParticleFrame frame() {
        int count = Math.max(1, frames.size());
        if (wanted >= count) throw ParticleFrame.missing(wanted, count);
        ParticleFrame frame = new ParticleFrame(rows);
        frame.oneOfMany = count > 1;
        decimals.settle(layout.separator() == ';').ifPresent(notes::add);
        header.ignored().ifPresent(notes::add);
        for (Quantity field : header.fields()) warnOfEmptyCells(field);
        applyUnits();
        frame.notes.addAll(notes);
        return frame;
    }

    private void warnOfEmptyCells(Quantity field) {
        if (!rows.has(field) || field.type == Quantity.Type.TEXT || field.type == Quantity.Type.OTHER) return;
        int[] empty = IntStream.range(0, rows.count())
                .filter(row -> Double.isNaN(rows.get(field, row)))
                .toArray();
        if (empty.length == 0) return;
        notes.add(FileNote.warning(header.name(field) + " is empty in " + FileNote.count(empty.length, "row")
                + ", first on line " + rows.line(empty[0]) + ", where it has its default"));
    }

    /** There are no built-in units, so any will do that agree. Only angles have one, which is the radian. */
    private void applyUnits() {
        for (Quantity field : List.of(Quantity.ANGLE, Quantity.SPIN)) {
            String unit = unit(field).toLowerCase(Locale.ROOT);
            if (unit.startsWith("deg") || unit.startsWith("°")) {
                rows.setAll(field, row -> Math.toRadians(rows.get(field, row)));
            }
        }
        String length = unit(Quantity.X);
        for (Quantity field : header.fields()) {
            boolean speed = field == Quantity.VX || field == Quantity.VY;
            String unit = unit(field);
            if (length.isEmpty() || unit.isEmpty() || !(LENGTHS.contains(field) || (speed && unit.contains("/")))) {
                continue;
            }
            if (unit.replaceFirst("\\s*/.*", "").equalsIgnoreCase(length)) continue;
            throw new BadFileException(
                    layout.line(),
                    header.name(Quantity.X) + " is in " + Quotes.quote(length) + ", but " + header.name(field)
                            + " is in " + Quotes.quote(unit) + "; give all lengths in one unit");
        }
    }

    private String unit(Quantity field) {
        int column = header.column(field);
        boolean below = column != ColumnHeader.ABSENT && column < units.size();
        return header.unit(field).orElse(below ? units.get(column).replaceAll("[-()\\[\\]:\\s]", "") : "");
    }
}
