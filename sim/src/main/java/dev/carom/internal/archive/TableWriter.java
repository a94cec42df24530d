package dev.carom.internal.archive;

import dev.carom.internal.util.Stored;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Makes a table with a row for each of some things, column by column. */
public final class TableWriter<T> {
    private final List<T> things;
    private final Table table;

    public TableWriter(String name, List<T> things) {
        table = new Table(name, things.size());
        this.things = things;
    }

    public TableWriter<T> number(String column, ToDoubleFunction<T> reader) {
        return put(column, ColumnValues.doubles(row -> reader.applyAsDouble(things.get(row))));
    }

    public TableWriter<T> integer(String column, ToIntFunction<T> reader) {
        return put(column, ColumnValues.ints(row -> reader.applyAsInt(things.get(row))));
    }

    public TableWriter<T> text(String column, Function<T, @Nullable String> reader) {
        return put(column, new ColumnValues.Texts(row -> reader.apply(things.get(row))));
    }

    /** A column for each of the fields that each thing lists. */
    public TableWriter<T> fields(Function<T, Stored> owner) {
        Map<String, long[]> all = new HashMap<>();
        for (int i = 0; i < things.size(); i++) {
            int row = i;
            owner.apply(things.get(row)).visit((column, type, range, bits) -> {
                long[] values = all.computeIfAbsent(column, unused -> new long[things.size()]);
                values[row] = bits;
                put(column, new ColumnValues.Numbers(type, at -> values[at]));
                return bits;
            });
        }
        return this;
    }

    /** A constant goes by its name in lower case, so that its enum can grow and be put in another order. */
    public TableWriter<T> word(String column, Function<T, @Nullable Enum<?>> reader) {
        return text(column, thing -> {
            Enum<?> constant = reader.apply(thing);
            return constant == null ? null : TableRow.spelling(constant);
        });
    }

    private TableWriter<T> put(String column, ColumnValues values) {
        table.put(column, values);
        return this;
    }

    public Table table() {
        return table;
    }
}
