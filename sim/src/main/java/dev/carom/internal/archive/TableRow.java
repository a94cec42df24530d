package dev.carom.internal.archive;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One row of a table that is being read. */
public record TableRow(ColumnReader table, int index) {
    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** As it was stored: it may be infinite, or not a number. */
    public double number(String column) {
        return table.doubles(column)[index];
    }

    public double finite(String column) {
        check(Double.isFinite(number(column)), column, "finite");
        return number(column);
    }

    public int integer(String column) {
        return table.ints(column)[index];
    }

    public long wide(String column) {
        return table.longs(column)[index];
    }

    public long count(String column) {
        check(wide(column) >= 0, column, "at least 0");
        return wide(column);
    }

    public boolean flag(String column) {
        check(integer(column) >>> 1 == 0, column, "0 or 1");
        return integer(column) == 1;
    }

    public @Nullable String textOrNull(String column) {
        ColumnValues.Texts texts = table.texts(column);
        int place = texts.array()[index];
        return place == ColumnValues.Texts.NONE ? null : texts.distinct().get(place);
    }

    public String text(String column) {
        String text = textOrNull(column);
        if (text != null) return text;
        throw ArchiveException.damaged(table.path(column) + " is empty in row " + index);
    }

    public <E extends Enum<E>> E word(String column, Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            if (spelling(constant).equals(text(column))) return constant;
        }
        throw ArchiveException.unknown(table.path(column) + " = " + text(column));
    }

    public void check(boolean sound, String column, String rule) {
        table.check(sound, column, index, rule);
    }
}
