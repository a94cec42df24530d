package dev.carom.scenes.internal.particles;

import dev.carom.internal.util.Rgb;
import dev.carom.scenes.internal.text.CssColors;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads the cells of rows that lie under one header. */
final class Cells {
    /** The engine's limit. */
    private static final double LARGEST = 1e60;

    private static final Map<String, Double> FLAGS =
            Map.of("true", 1.0, "yes", 1.0, "t", 1.0, "y", 1.0, "false", 0.0, "no", 0.0, "f", 0.0, "n", 0.0);

    private final Header header;
    private final Field[] fields;
    private final Decimals decimals;
    private final UnaryOperator<String> unescape;

    Cells(Header header, Decimals decimals, UnaryOperator<String> unescape) {
        this.header = header;
        this.decimals = decimals;
        this.unescape = unescape;
        fields = header.fields().stream().filter(field -> field != Field.FRAME).toArray(Field[]::new);
    }

    /** Reads as many lines of words as a count has promised. Words beyond the header's are refused if it is exact. */
    static Rows readCounted(Lines lines, int count, Header header, Decimals decimals, boolean exact)
            throws IOException {
        Cells cells = new Cells(header, decimals, Labels::fromWord);
        Rows rows = new Rows();
        while (rows.count() < count) {
            String text = lines.nextFilled();
            if (text == null) {
                throw lines.error("the file ends after " + rows.count() + " of its " + Note.count(count, "ball")
                        + "; it may have been cut short, or else mend the count");
            }
            List<String> words = Lines.words(text);
            if (words.size() < header.width() || (exact && words.size() > header.width())) {
                throw lines.error("ball " + (rows.count() + 1) + " of " + count + " needs "
                        + Note.count(header.width(), "value") + ", but this line has " + words.size() + ": "
                        + Quotes.quote(text) + "; mend the line, or the count");
            }
            cells.add(rows, words, lines.number());
        }
        return rows;
    }

    /** A cell that is empty or missing states nothing. */
    void add(Rows rows, List<String> cells, int line) {
        int row = rows.add(line);
        for (Field field : fields) {
            int column = header.column(field);
            String cell = column < cells.size() ? cells.get(column) : "";
            if (field.type == Field.Type.TEXT) rows.set(field, row, rows.numberOf(unescape.apply(cell)));
            else if (!cell.isBlank() || field == Field.X || field == Field.Y) {
                rows.set(field, row, value(field, cell, line));
            }
        }
    }

    double value(Field field, String cell, int line) {
        return switch (field) {
            case ID -> id(cell, line);
            case FIXED -> flag(cell, line);
            case COLOR -> color(cell, line);
            default -> number(field, cell, line);
        };
    }

    /** Ids are whole, so a mark in one sets off thousands. Words are let be: they say nothing of the order. */
    private static double id(String cell, int line) {
        double id = new Decimals().parse(cell, line);
        return id == Math.rint(id) ? id : new Decimals().parse(cell.replaceAll("[.,](?=\\d{3}\\b)", ""), line);
    }

    private double number(Field field, String cell, int line) {
        double value = decimals.parse(cell, line);
        if (Double.isNaN(value)) throw mustBe(field, "a number", cell, line);
        if (Math.abs(value) > LARGEST) throw mustBe(field, "between -1e60 and 1e60", cell, line);
        if (field.type == Field.Type.POSITIVE && value <= 0) throw mustBe(field, "above 0", cell, line);
        if (field.type == Field.Type.WHOLE && value != (int) value) throw mustBe(field, "a whole number", cell, line);
        if (field.type == Field.Type.CHANNEL && (value < 0 || value > 255)) {
            throw mustBe(field, "from 0 to 255", cell, line);
        }
        return value;
    }

    private double flag(String cell, int line) {
        double value = FLAGS.getOrDefault(cell.strip().toLowerCase(Locale.ROOT), decimals.parse(cell, line));
        if (value == 0 || value == 1) return value;
        throw mustBe(Field.FIXED, "true or false, or 1 or 0", cell, line);
    }

    /** A bare number is a colour only under the name rgb: elsewhere 255 might be hex, or a place in a palette. */
    private double color(String cell, int line) {
        if (!header.name(Field.COLOR).equalsIgnoreCase("rgb") || cell.strip().startsWith("#")) {
            return CssColors.parse(cell)
                    .orElseThrow(() -> mustBe(Field.COLOR, "a CSS name such as tomato, or #rrggbb", cell, line));
        }
        double value = decimals.parse(cell, line);
        if (value == Rgb.NONE) return Double.NaN;
        if (value == ((int) value & 0xFFFFFF)) return value;
        throw mustBe(Field.COLOR, "a whole number from 0 to 16777215, or -1 for none", cell, line);
    }

    private BadFile mustBe(Field field, String expected, String cell, int line) {
        String text = cell.strip();
        String found = text.isEmpty() ? "empty" : Decimals.isNumber(text) ? Quotes.brief(text) : Quotes.quote(text);
        boolean negativeMass = field == Field.MASS && expected.startsWith("above") && text.startsWith("-");
        return new BadFile(
                line,
                header.name(field) + " must be " + expected + ", but is " + found
                        + (negativeMass ? "; a negative mass cannot be simulated, so change it or drop the ball" : ""));
    }
}
