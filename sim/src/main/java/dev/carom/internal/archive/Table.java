package dev.carom.internal.archive;

import java.util.LinkedHashMap;
import java.util.Map;

/** One section of an archive: columns by name, in the order that they are written, each with that many rows. */
public record Table(String name, int rows, Map<String, ColumnValues> columns) {
    public Table copy() {
        Map<String, ColumnValues> copies = new LinkedHashMap<>();
        columns.forEach((column, values) -> copies.put(column, values.copy(rows)));
        return new Table(name, rows, copies);
    }
}
