package dev.carom.internal.archive;

import java.util.LinkedHashMap;
import java.util.Map;

/** One section of an archive: columns by name, in the order that they are written, each with that many rows. */
public record Table(String name, int rows, Map<String, ColumnValues> columns) {
    /** With no columns yet. */
    public Table(String name, int rows) {
        this(name, rows, new LinkedHashMap<>());
    }

    /** Adds a column to this table. */
    public Table put(String column, ColumnValues values) {
        columns.put(column, values);
        return this;
    }

    public Table copy() {
        Table copy = new Table(name, rows);
        columns.forEach((column, values) -> copy.put(column, values.copy(rows)));
        return copy;
    }
}
