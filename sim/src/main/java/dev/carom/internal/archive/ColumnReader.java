package dev.carom.internal.archive;

import dev.carom.internal.archive.ColumnValues.Numbers;
import dev.carom.internal.archive.ColumnValues.Texts;
import dev.carom.internal.util.FieldVisitor.NumberType;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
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

    public Set<String> columns() {
        return table.columns().keySet();
    }

    public Numbers numbers(String column, NumberType type) {
        return (Numbers) get(column, Numbers.letterOf(type));
    }

    public IntFunction<@Nullable String> texts(String column) {
        return ((Texts) get(column, Texts.LETTER)).at();
    }

    private ColumnValues get(String column, byte letter) {
        ColumnValues values = table.columns().get(column);
        asked.add(column);
        if (values != null && values.letter() == letter) return values;
        throw ArchiveException.damaged(path(column) + (values == null ? " is missing" : " has the wrong type"));
    }

    String path(String column) {
        return table.name() + "." + column;
    }

    void refuseUnread() {
        for (String column : columns()) {
            if (!asked.contains(column)) throw ArchiveException.unknown(path(column));
        }
    }
}
