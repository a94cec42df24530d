package dev.carom.scenes.internal.particles;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextEscapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table with a ball in each row, and leaves out the rows that are no balls. */
final class CsvTableReader {
    private static final Pattern SUMMARY = Pattern.compile("(?i)\\s*(grand |sub)?(totals?|sum|mean|average):?\\s*");
    private static final FileNote COMMENTED_BALLS = FileNote.of("left out rows of numbers that start with #");
    private static final List<Quantity> LENGTHS = List.of(Quantity.Y, Quantity.RADIUS, Quantity.DIAMETER);
    private static final List<Quantity> NO_WARNING_IF_EMPTY = List.of(Quantity.ID, Quantity.FIXED, Quantity.COLOR);

    private final LineReader lines;
    private final TableLayout layout;
    private final ColumnHeader header;
    private final TableFrames frames;
    private final List<FileNote> notes = new ArrayList<>();
    private List<String> units = List.of();
    private boolean anyBall;

    /** The error for a line of text, if a ball should follow it. After the last ball it is a footnote. */
    private @Nullable BadFileException strayText;

    CsvTableReader(LineReader lines, List<String> head, int wanted) {
        this.lines = lines;
        layout = TableLayout.find(head).orElseThrow(() -> TableLayout.missing(head));
        header = layout.header().checked(layout.line());
        frames = new TableFrames(header, new RowParser(header, lines.decimals, TextEscapes::fromCsv), wanted);
    }

    ParticleFrame read() throws IOException {
        BadFileException truncation = null;
        try {
            while (lines.number() < layout.line() && lines.next() != null) {}
            if (header.isOurTrajectory()) lines.requireLineEnds();
            if (layout.separator() == TableLayout.SPACES) readWords();
            else readRecords();
        } catch (BadFileException.Truncated e) {
            truncation = e;
        }
        ParticleFrame frame = frames.finish(lines.number(), truncation);
        frame.notes.addAll(notes);
        lines.decimals.checkAmbiguous(layout.separator() == ';').ifPresent(frame.notes::add);
        header.noteUnread(frame);
        for (Quantity quantity : header.quantities()) {
            warnOfEmptyCells(frame, quantity);
            applyUnit(frame, quantity);
        }
        return frame;
    }

    private void readWords() throws IOException {
        for (String text = lines.next(); text != null; text = lines.next()) add(LineReader.words(text), lines.number());
    }

    private void readRecords() throws IOException {
        int nextLine = layout.line() + 1;
        try {
            for (CsvRecord row : TableLayout.parser(layout.separator()).ofCsvRecord(lines.rest())) {
                int line = layout.line() + (int) row.getStartingLineNumber();
                add(row.getFields(), line);
                nextLine = line + 1;
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof BadFileException fault) throw fault;
            if (header.isOurTrajectory() && lines.current().isEmpty()) {
                throw lines.truncated("within the quotes that open on line " + nextLine);
            }
            throw new BadFileException(
                    nextLine, "the quotes here do not pair up; close them, and write a quote within quotes twice");
        }
    }

    private void add(List<String> row, int line) {
        int filled = row.size();
        while (filled > 0 && row.get(filled - 1).isBlank()) filled--;
        if (filled == 0) return;
        String first = row.get(0).strip();
        boolean hasX = DecimalParser.isNumber(header.cell(Quantity.X, row));
        if (isComment(first, hasX)) {
            // With a number for its x, it may be a ball whose id is written #7.
            if (hasX && !notes.contains(COMMENTED_BALLS)) notes.add(COMMENTED_BALLS);
        } else if (!hasX && row.stream().noneMatch(DecimalParser::isNumber)) {
            if (!header.isRepeatedBy(row)) addText(row.subList(0, filled), line);
        } else if (isSummary(first)) {
            notes.add(FileNote.warning("left out line " + line + ", which starts with " + Quotes.quote(first)));
        } else {
            if (strayText != null) throw strayText;
            if (filled > header.width() || (row.size() < header.width() && lacksNumbers(row))) {
                throw wrongWidth(row, line);
            }
            anyBall = true;
            frames.add(row, line);
        }
    }

    private boolean isComment(String first, boolean hasX) {
        if (!first.startsWith("#")
                || LineReader.SPREADSHEET_ERROR.matcher(first).matches()) return false;
        return !(hasX && (header.column(Quantity.COLOR) == 0 || header.column(Quantity.NAME) == 0));
    }

    private boolean isSummary(String first) {
        if (first.isEmpty() || Character.isDigit(first.charAt(0)) || header.column(Quantity.NAME) == 0) return false;
        return SUMMARY.matcher(first).matches();
    }

    /** A row with no numbers holds units if it is right under the header, and is otherwise a footnote. */
    private void addText(List<String> row, int line) {
        if (strayText != null) return;
        String text = Quotes.quote(String.join(" ", row).strip());
        if (!anyBall && units.isEmpty() && layout.hasRows()) {
            units = row;
        } else {
            strayText = new BadFileException(line, text + " is no row of numbers; drop it, or start it with #");
            if (!anyBall) throw strayText;
        }
        notes.add(FileNote.of("left out line " + line + ", which has no numbers: " + text));
    }

    /** A short row may lack only text, since some programs drop empty cells at the end. */
    private boolean lacksNumbers(List<String> row) {
        return header.quantities().stream()
                .filter(quantity -> !quantity.isText() && quantity != Quantity.COLOR)
                .anyMatch(quantity -> header.column(quantity) >= row.size());
    }

    private BadFileException wrongWidth(List<String> row, int line) {
        boolean wide = row.size() > header.width();
        if (!wide && header.has(Quantity.FRAME) && !lines.hasLineEnd()) {
            if (row.size() > header.column(Quantity.FRAME) + 1) frames.enterFrame(row, line);
            return lines.truncated("within a row");
        }
        String cure = wide && layout.separator() == ','
                ? "if numbers or text hold commas, put them in quotes or separate cells by semicolons"
                : "give each row a cell for each column";
        String widths = "this row has %s, but the header on line %s has %s; "
                .formatted(NumberText.count(row.size(), "cell"), layout.line(), header.width());
        return new BadFileException(line, widths + cure);
    }

    private void warnOfEmptyCells(ParticleFrame frame, Quantity quantity) {
        if (!frame.has(quantity) || quantity.isText() || NO_WARNING_IF_EMPTY.contains(quantity)) return;
        int[] empty = frame.rows()
                .filter(row -> Double.isNaN(frame.stated(quantity, row)))
                .toArray();
        if (empty.length == 0) return;
        frame.notes.add(FileNote.warning(header.name(quantity) + " is empty in " + NumberText.count(empty.length, "row")
                + ", first on line " + frame.line(empty[0]) + ", where it has its default"));
    }

    /** There are no built-in units, so any will do that agree. Only angles have one, which is the radian. */
    private void applyUnit(ParticleFrame frame, Quantity quantity) {
        String unit = header.unit(quantity, units);
        boolean angular = quantity == Quantity.ANGLE || quantity == Quantity.SPIN;
        if (angular && (unit.toLowerCase(Locale.ROOT).startsWith("deg") || unit.startsWith("°"))) {
            frame.setAll(quantity, row -> Math.toRadians(frame.stated(quantity, row)));
        }
        String length = header.unit(Quantity.X, units);
        boolean velocity = (quantity == Quantity.VX || quantity == Quantity.VY) && unit.contains("/");
        if (length.isEmpty() || unit.isEmpty() || !(LENGTHS.contains(quantity) || velocity)) return;
        if (unit.replaceFirst("\\s*/.*", "").equalsIgnoreCase(length)) return;
        String clash = "%s is in %s, but %s is in %s; give all lengths in one unit"
                .formatted(header.name(Quantity.X), Quotes.quote(length), header.name(quantity), Quotes.quote(unit));
        throw new BadFileException(layout.line(), clash);
    }
}
