package dev.carom.scenes.internal.particles;

import dev.carom.internal.util.Rgb;
import dev.carom.scenes.internal.text.CssColors;
import dev.carom.scenes.internal.text.Quotes;
import dev.carom.scenes.internal.text.TextEscapes;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads the cells of rows that lie under one header. */
final class RowParser {
    /** The engine's limit. */
    private static final double LARGEST = 1e60;

    private static final Map<String, Double> FLAGS =
            Map.of("true", 1.0, "yes", 1.0, "t", 1.0, "y", 1.0, "false", 0.0, "no", 0.0, "f", 0.0, "n", 0.0);

    private final ColumnHeader header;
    private final Quantity[] fields;
    private final DecimalParser decimals;
    private final UnaryOperator<String> unescape;

    RowParser(ColumnHeader header, DecimalParser decimals, UnaryOperator<String> unescape) {
        this.header = header;
        this.decimals = decimals;
        this.unescape = unescape;
        fields = header.fields().stream()
                .filter(field -> field != Quantity.FRAME)
                .toArray(Quantity[]::new);
    }

    /** Reads as many lines of words as a count has promised. Words beyond the header's are refused if it is exact. */
    static ParticleRows readCounted(
            LineReader lines, int count, ColumnHeader header, DecimalParser decimals, boolean exact)
            throws IOException {
        RowParser cells = new RowParser(header, decimals, TextEscapes::fromWord);
        ParticleRows rows = new ParticleRows();
        while (rows.count() < count) {
            String text = lines.nextFilled();
            if (text == null) {
                throw lines.error("the file ends after " + rows.count() + " of its " + FileNote.count(count, "ball")
                        + "; it may have been cut short, or else mend the count");
            }
            List<String> words = LineReader.words(text);
            if (words.size() < header.width() || (exact && words.size() > header.width())) {
                throw lines.error("ball " + (rows.count() + 1) + " of " + count + " needs "
                        + FileNote.count(header.width(), "value") + ", but this line has " + words.size() + ": "
                        + Quotes.quote(text) + "; mend the line, or the count");
            }
            cells.add(rows, words, lines.number());
        }
        return rows;
    }

    /** A cell that is empty or missing states nothing. */
    void add(ParticleRows rows, List<String> cells, int line) {
        int row = rows.add(line);
        for (Quantity field : fields) {
            int column = header.column(field);
            String cell = column < cells.size() ? cells.get(column) : "";
            if (field.type == Quantity.Type.TEXT) rows.set(field, row, rows.numberOf(unescape.apply(cell)));
            else if (!cell.isBlank() || field == Quantity.X || field == Quantity.Y) {
                rows.set(field, row, value(field, cell, line));
            }
        }
    }

    double value(Quantity field, String cell, int line) {
        return switch (field) {
            case ID -> id(cell, line);
            case FIXED -> flag(cell, line);
            case COLOR -> color(cell, line);
            default -> number(field, cell, line);
        };
    }

    /** Ids are whole, so a mark in one sets off thousands. Words are let be: they say nothing of the order. */
    private static double id(String cell, int line) {
        double id = new DecimalParser().parse(cell, line);
        return id == Math.rint(id) ? id : new DecimalParser().parse(cell.replaceAll("[.,](?=\\d{3}\\b)", ""), line);
    }

    private double number(Quantity field, String cell, int line) {
        double value = decimals.parse(cell, line);
        if (Double.isNaN(value)) throw mustBe(field, "a number", cell, line);
        if (Math.abs(value) > LARGEST) throw mustBe(field, "between -1e60 and 1e60", cell, line);
        if (field.type == Quantity.Type.POSITIVE && value <= 0) throw mustBe(field, "above 0", cell, line);
        if (field.type == Quantity.Type.WHOLE && value != (int) value)
            throw mustBe(field, "a whole number", cell, line);
        if (field.type == Quantity.Type.CHANNEL && (value < 0 || value > 255)) {
            throw mustBe(field, "from 0 to 255", cell, line);
        }
        return value;
    }

    private double flag(String cell, int line) {
        double value = FLAGS.getOrDefault(cell.strip().toLowerCase(Locale.ROOT), decimals.parse(cell, line));
        if (value == 0 || value == 1) return value;
        throw mustBe(Quantity.FIXED, "true or false, or 1 or 0", cell, line);
    }

    /** A bare number is a colour only under the name rgb: elsewhere 255 might be hex, or a place in a palette. */
    private double color(String cell, int line) {
        if (!header.name(Quantity.COLOR).equalsIgnoreCase("rgb") || cell.strip().startsWith("#")) {
            return CssColors.parse(cell)
                    .orElseThrow(() -> mustBe(Quantity.COLOR, "a CSS name such as tomato, or #rrggbb", cell, line));
        }
        double value = decimals.parse(cell, line);
        if (value == Rgb.NONE) return Double.NaN;
        if (value == ((int) value & 0xFFFFFF)) return value;
        throw mustBe(Quantity.COLOR, "a whole number from 0 to 16777215, or -1 for none", cell, line);
    }

    private BadFileException mustBe(Quantity field, String expected, String cell, int line) {
        String text = cell.strip();
        String found =
                text.isEmpty() ? "empty" : DecimalParser.isNumber(text) ? Quotes.brief(text) : Quotes.quote(text);
        boolean negativeMass = field == Quantity.MASS && expected.startsWith("above") && text.startsWith("-");
        return new BadFileException(
                line,
                header.name(field) + " must be " + expected + ", but is " + found
                        + (negativeMass ? "; a negative mass cannot be simulated, so change it or drop the ball" : ""));
    }
}
