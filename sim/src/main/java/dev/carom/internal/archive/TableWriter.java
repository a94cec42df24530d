package dev.carom.internal.archive;

import dev.carom.internal.util.FieldVisitor;
import dev.carom.internal.util.Stored;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Makes a table with a row for each of some things, column by column. */
public final class TableWriter<T> {
    private final String name;
    private final List<T> things;
    private final Map<String, ColumnValues> columns = new LinkedHashMap<>();

    public TableWriter(String name, List<T> things) {
        this.name = name;
        this.things = things;
    }

    public TableWriter<T> number(String column, ToDoubleFunction<T> reader) {
        return put(column, new ColumnValues.Doubles(row -> reader.applyAsDouble(things.get(row))));
    }

    public TableWriter<T> integer(String column, ToIntFunction<T> reader) {
        return put(column, new ColumnValues.Ints(row -> reader.applyAsInt(things.get(row))));
    }

    public TableWriter<T> wide(String column, ToLongFunction<T> reader) {
        return put(column, new ColumnValues.Longs(row -> reader.applyAsLong(things.get(row))));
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
                all.computeIfAbsent(column, unused -> addColumn(column, type))[row] = bits;
                return bits;
            });
        }
        return this;
    }

    private long[] addColumn(String column, FieldVisitor.Type type) {
        long[] bits = new long[things.size()];
        put(
                column,
                switch (type) {
                    case DOUBLE -> new ColumnValues.Doubles(row -> Double.longBitsToDouble(bits[row]));
                    case INT -> new ColumnValues.Ints(row -> (int) bits[row]);
                    case LONG -> new ColumnValues.Longs(bits);
                });
        return bits;
    }

    /** A constant goes by its name in lower case, so that its enum can grow and be put in another order. */
    public TableWriter<T> word(String column, Function<T, @Nullable Enum<?>> reader) {
        return text(column, thing -> {
            Enum<?> constant = reader.apply(thing);
            return constant == null ? null : TableRow.spelling(constant);
        });
    }

    private TableWriter<T> put(String column, ColumnValues values) {
        columns.put(column, values);
        return this;
    }

    public Table table() {
        return new Table(name, things.size(), columns);
    }
}
