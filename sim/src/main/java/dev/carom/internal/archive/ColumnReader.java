package dev.carom.internal.archive;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a table's columns by name and type, and keeps track of those that nobody has asked for. */
public final class ColumnReader {
    private final Table table;
    private final Set<String> asked = new HashSet<>();

    ColumnReader(Table table) {
        this.table = table;
    }

    public int size() {
        return table.rows();
    }

    public Iterable<TableRow> rows() {
        return () -> IntStream.range(0, size()).mapToObj(this::row).iterator();
    }

    public TableRow row(int index) {
        return new TableRow(this, index);
    }

    /** The one row of a table that must have just one. */
    public TableRow only() {
        if (size() == 1) return row(0);
        throw ArchiveException.damaged("the section " + table.name() + " must have one row, but has " + size());
    }

    public boolean has(String column) {
        return table.columns().containsKey(column);
    }

    public List<String> columns() {
        return List.copyOf(table.columns().keySet());
    }

    /** For a whole column of a long table, which is not worth looking up for each row. */
    public IntToDoubleFunction numbers(String column, boolean whole) {
        if (!whole) return get(column, ColumnValues.Doubles.class).at();
        return get(column, ColumnValues.Ints.class).at()::applyAsInt;
    }

    public IntFunction<@Nullable String> texts(String column) {
        return get(column, ColumnValues.Texts.class).at();
    }

    <V extends ColumnValues> V get(String column, Class<V> type) {
        ColumnValues values = table.columns().get(column);
        asked.add(column);
        if (type.isInstance(values)) return type.cast(values);
        throw ArchiveException.damaged(path(column) + (values == null ? " is missing" : " has the wrong type"));
    }

    String path(String column) {
        return table.name() + "." + column;
    }

    Optional<String> unread() {
        return columns().stream()
                .filter(column -> !asked.contains(column))
                .findFirst()
                .map(this::path);
    }
}
