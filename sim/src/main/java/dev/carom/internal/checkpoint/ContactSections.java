package dev.carom.internal.checkpoint;

import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.contacts.ContactManager;
import dev.carom.internal.contacts.ImpulseTable;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;

/**
 * The lasting contacts in a checkpoint: who touches whom, in id order, and with what force. The solver only starts from
 * these, so one that names what is not there does no harm.
 */
final class ContactSections {
    private static final String WATCH = "contact_watch";
    private static final String KEPT = "kept_contacts";

    /** Far above the greatest mass times the greatest speed over any step, so only damage gives such a force. */
    private static final double LARGEST_FORCE = 1e200;

    /** A table of contacts, and what its two columns of ids are called. */
    private record Kind(String name, String first, String second) {}

    private static final Kind PAIRS = new Kind("contacts", "a", "b");
    private static final Kind SURFACES = new Kind("surface_contacts", "ball", "surface");

    private ContactSections() {}

    static List<Table> of(ContactManager contacts) {
        Table watch =
                new TableWriter<>(WATCH, List.of(contacts)).fields(it -> it).table();
        // After the watch, whose visit drops the contacts if there has been an edit.
        Table kept = new TableWriter<>(KEPT, contacts.kept.hasSlack() ? List.of(contacts) : List.<ContactManager>of())
                .fields(it -> it.kept)
                .table();
        return List.of(watch, kept, view(PAIRS, contacts.cache.pairs), view(SURFACES, contacts.cache.surfaces));
    }

    private static Table view(Kind kind, ImpulseTable table) {
        int[] order = table.solved();
        IntArrays.quickSort(order, (a, b) -> Long.compare(table.keys[a], table.keys[b]));
        Table all = new Table(kind.name(), order.length);
        all.put(kind.first(), ColumnValues.ints(row -> (int) (table.keys[order[row]] >> 32)));
        all.put(kind.second(), ColumnValues.ints(row -> (int) table.keys[order[row]]));
        for (String name : ImpulseTable.FIELD_NAMES) {
            int field = ImpulseTable.FIELD_NAMES.indexOf(name);
            all.put(name, ColumnValues.doubles(row -> table.read(order[row], field)));
        }
        return all;
    }

    static void resume(ContactManager contacts, TableSet tables) {
        contacts.cache.restore(load(PAIRS, tables), load(SURFACES, tables));
        contacts.visit(tables.get(WATCH).only());
        if (tables.get(KEPT).size() == 0) return;
        contacts.kept.visit(tables.get(KEPT).only());
        contacts.kept.check();
    }

    private static ImpulseTable load(Kind kind, TableSet tables) {
        ImpulseTable table = new ImpulseTable();
        table.resize(tables.get(kind.name()).size());
        for (TableRow row : tables.rows(kind.name())) {
            int record = row.index();
            table.keys[record] = ImpulseTable.key(row.integer(kind.first()), row.integer(kind.second()));
            row.check(record == 0 || table.keys[record] >= table.keys[record - 1], kind.first(), "ascending");
            for (int field = 0; field < ImpulseTable.FIELD_NAMES.size(); field++) {
                table.write(record, field, force(row, ImpulseTable.FIELD_NAMES.get(field)));
            }
        }
        return table;
    }

    static double force(TableRow row, String name) {
        row.check(Math.abs(row.number(name)) <= LARGEST_FORCE, name, "between -1e200 and 1e200");
        return row.number(name);
    }
}
