package dev.carom.internal.archive;

import java.util.HashMap;
import java.util.Map;

/** One reading of an archive's tables. A table that is not there has no rows. */
public final class TableSet {
    private final Map<String, Table> all;
    private final Map<String, ColumnReader> readers = new HashMap<>();

    public TableSet(Map<String, Table> all) {
        this.all = all;
    }

    public ColumnReader get(String name) {
        return readers.computeIfAbsent(name, same -> new ColumnReader(all.getOrDefault(name, new Table(name, 0))));
    }

    public Iterable<TableRow> rows(String name) {
        return get(name).rows();
    }

    /** Running on without something that a later release stored would be a different run, with no word of it. */
    public void refuseUnread() {
        for (String name : all.keySet()) get(name).refuseUnread();
    }
}
