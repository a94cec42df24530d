package dev.carom.internal.archive;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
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
        return put(
                column,
                new ColumnValues.Doubles(things.stream().mapToDouble(reader).toArray()));
    }

    public TableWriter<T> integer(String column, ToIntFunction<T> reader) {
        return put(
                column, new ColumnValues.Ints(things.stream().mapToInt(reader).toArray()));
    }

    public TableWriter<T> wide(String column, ToLongFunction<T> reader) {
        return put(
                column, new ColumnValues.Longs(things.stream().mapToLong(reader).toArray()));
    }

    public TableWriter<T> flag(String column, Predicate<T> reader) {
        return integer(column, thing -> reader.test(thing) ? 1 : 0);
    }

    public TableWriter<T> text(String column, Function<T, @Nullable String> reader) {
        Object2IntLinkedOpenHashMap<String> places = new Object2IntLinkedOpenHashMap<>();
        int[] rows = new int[things.size()];
        for (int row = 0; row < rows.length; row++) {
            String text = reader.apply(things.get(row));
            rows[row] = text == null ? ColumnValues.Texts.NONE : places.computeIfAbsent(text, first -> places.size());
        }
        return put(column, new ColumnValues.Texts(List.copyOf(places.keySet()), rows));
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
