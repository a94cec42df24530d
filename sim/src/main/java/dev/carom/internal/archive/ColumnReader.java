package dev.carom.internal.archive;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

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

    public List<TableRow> rows() {
        return IntStream.range(0, size())
                .mapToObj(index -> new TableRow(this, index))
                .toList();
    }

    /** The one row of a table that must have just one. */
    public TableRow only() {
        if (size() == 1) return new TableRow(this, 0);
        throw ArchiveException.damaged("the section " + table.name() + " must have one row, but has " + size());
    }

    public boolean has(String column) {
        return table.columns().containsKey(column);
    }

    public List<String> columns() {
        return List.copyOf(table.columns().keySet());
    }

    public double[] doubles(String column) {
        return get(column, ColumnValues.Doubles.class).array();
    }

    public int[] ints(String column) {
        return get(column, ColumnValues.Ints.class).array();
    }

    public long[] longs(String column) {
        return get(column, ColumnValues.Longs.class).array();
    }

    public ColumnValues.Texts texts(String column) {
        return get(column, ColumnValues.Texts.class);
    }

    private <V extends ColumnValues> V get(String column, Class<V> type) {
        ColumnValues values = table.columns().get(column);
        asked.add(column);
        if (type.isInstance(values)) return type.cast(values);
        throw ArchiveException.damaged(path(column) + (values == null ? " is missing" : " has the wrong type"));
    }

    /** Refuses a value of that column, unless it is sound. */
    public void check(boolean sound, String column, int row, String rule) {
        if (!sound) throw ArchiveException.damaged(path(column) + " must be " + rule + ", but is not in row " + row);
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
