package dev.carom;

import dev.carom.internal.archive.ColumnReader;
import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.contacts.SavedContacts;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The lasting contacts in a checkpoint: who touches whom, in id order, and with what force. The solver only starts from
 * these, so one that names what is not there does no harm.
 */
final class ContactSections {
    private static final String WATCH = "contact_watch";

    /** Far above the greatest mass times the greatest speed over any step, so only damage gives such a force. */
    private static final double LARGEST_LOAD = 1e200;

    /** A table of contacts, and what its two columns of ids are called. */
    private record Kind(String name, String first, String second) {}

    private static final Kind PAIRS = new Kind("contacts", "a", "b");
    private static final Kind SURFACES = new Kind("surface_contacts", "ball", "surface");

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and loading writes into the array.
    private record Load(String name, double[] values) {}

    private ContactSections() {}

    private static List<Load> columns(SavedContacts loads) {
        return List.of(
                new Load("normal", loads.normal),
                new Load("tangent", loads.tangent),
                new Load("rolling", loads.rolling),
                new Load("born_depth", loads.initialDepth));
    }

    static List<Table> of(World world) {
        SavedContacts loads = world.engine.contacts.loads();
        Table watch = new TableWriter<>(WATCH, List.of(loads))
                .flag("watching", it -> it.watching)
                .integer("first_placed_id", it -> it.firstPlacedId)
                .table();
        return List.of(
                watch, save(PAIRS, loads, 0, loads.pairs), save(SURFACES, loads, loads.pairs, loads.keys.length));
    }

    private static Table save(Kind kind, SavedContacts loads, int from, int to) {
        long[] keys = Arrays.copyOfRange(loads.keys, from, to);
        int[] order = IntStream.range(0, keys.length).toArray();
        LongArrays.radixSortIndirect(order, keys, false);
        Map<String, ColumnValues> all = new LinkedHashMap<>();
        all.put(
                kind.first(),
                new ColumnValues.Ints(
                        Arrays.stream(order).map(at -> (int) (keys[at] >> 32)).toArray()));
        all.put(
                kind.second(),
                new ColumnValues.Ints(
                        Arrays.stream(order).map(at -> (int) keys[at]).toArray()));
        for (Load load : columns(loads)) {
            double[] values = new double[keys.length];
            Arrays.setAll(values, row -> load.values()[from + order[row]]);
            all.put(load.name(), new ColumnValues.Doubles(values));
        }
        return new Table(kind.name(), keys.length, all);
    }

    static void resume(World world, TableSet tables) {
        TableRow watch = tables.get(WATCH).only();
        ColumnReader pairs = tables.get(PAIRS.name());
        ColumnReader surfaces = tables.get(SURFACES.name());
        SavedContacts loads = new SavedContacts(
                pairs.size(), surfaces.size(), watch.flag("watching"), watch.integer("first_placed_id"));
        if (pairs.size() > 0) load(PAIRS, pairs, loads, 0);
        if (surfaces.size() > 0) load(SURFACES, surfaces, loads, loads.pairs);
        world.engine.contacts.resume(loads);
    }

    private static void load(Kind kind, ColumnReader table, SavedContacts loads, int from) {
        int[] first = table.ints(kind.first());
        int[] second = table.ints(kind.second());
        for (int row = 0; row < table.size(); row++) {
            long key = (long) first[row] << 32 | Integer.toUnsignedLong(second[row]);
            table.check(row == 0 || key >= loads.keys[from + row - 1], kind.first(), row, "ascending");
            loads.keys[from + row] = key;
        }
        for (Load load : columns(loads)) {
            double[] values = table.doubles(load.name());
            for (int row = 0; row < values.length; row++) {
                table.check(Math.abs(values[row]) <= LARGEST_LOAD, load.name(), row, "between -1e200 and 1e200");
            }
            System.arraycopy(values, 0, load.values(), from, values.length);
        }
    }
}
