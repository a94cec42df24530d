package dev.carom.internal.archive;

import dev.carom.internal.util.Checks;
import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.ValueRange;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One row of a table that is being read. As a visitor, it gives each field the value in its column. */
public record TableRow(ColumnReader table, int index) implements FieldVisitor {
    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public long visit(String name, NumberType type, ValueRange range, long bits) {
        ColumnValues.Numbers stored = table.numbers(name, type);
        check(range.contains(stored.at(index)), name, range.rule);
        return stored.bits().applyAsLong(index);
    }

    /** As it was stored: it may be infinite, or not a number. */
    public double number(String column) {
        return table.numbers(column, NumberType.DOUBLE).at(index);
    }

    public int integer(String column) {
        return integer(column, 0, ValueRange.ANY);
    }

    public @Nullable String textOrNull(String column) {
        return table.texts(column).apply(index);
    }

    public String text(String column) {
        String text = textOrNull(column);
        if (text != null) return text;
        throw ArchiveException.damaged(table.path(column) + " is empty in row " + index);
    }

    /** A name or a sprite, which may be absent but not blank. */
    public @Nullable String label(String column) {
        String text = textOrNull(column);
        return text == null ? null : Checks.label(column, text);
    }

    public <E extends Enum<E>> E word(String column, Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            if (spelling(constant).equals(text(column))) return constant;
        }
        throw ArchiveException.unknown(table.path(column) + " = " + text(column));
    }

    /** Refuses this row's value in that column, unless it is sound. */
    public void check(boolean sound, String column, String rule) {
        if (!sound)
            throw ArchiveException.damaged(table.path(column) + " must be " + rule + ", but is not in row " + index);
    }
}
