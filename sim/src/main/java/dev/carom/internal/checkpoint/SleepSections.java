package dev.carom.internal.checkpoint;

import dev.carom.CollisionMode;
import dev.carom.internal.archive.ColumnReader;
import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.contacts.ContactCache;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.ValueRange;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What sleeps, and what may soon. Without these tables everything is awake, and allowed to sleep. */
final class SleepSections {
    private static final String SLEEP = "sleep";
    private static final String BALLS = "still_balls";
    private static final String SHAPES = "sleeping_shapes";
    private static final String PAIRS = "sleeping_contacts";
    private static final String SURFACES = "sleeping_surface_contacts";

    private SleepSections() {}

    static List<Table> of(Engine engine) {
        Balls balls = engine.balls;
        int[] slots = Arrays.stream(balls.anchorX.isAllocated() ? balls.slotsInIdOrder() : new int[0])
                .filter(slot -> balls.anchorX.get(slot) != Balls.NO_ANCHOR)
                .toArray();
        Table still = new Table(BALLS, slots.length)
                .put("id", ColumnValues.ints(row -> balls.id.values[slots[row]]))
                .put("asleep", ColumnValues.ints(row -> balls.asleep.get(slots[row])))
                .put("rescaled", ColumnValues.doubles(row -> balls.rescaled.get(slots[row])))
                .put("anchor_x", ColumnValues.doubles(row -> balls.anchorX.get(slots[row])))
                .put("anchor_y", ColumnValues.doubles(row -> balls.anchorY.get(slots[row])));
        ContactCache cache = engine.contacts.cache;
        return List.of(
                new TableWriter<>(SLEEP, engine.sleep.hasState() ? List.of(engine) : List.<Engine>of())
                        .fields(it -> it.sleep)
                        .table(),
                still,
                new TableWriter<>(
                                SHAPES,
                                engine.shapes.bodies.stream()
                                        .filter(body -> body.asleep)
                                        .toList())
                        .integer("shape", body -> body.id)
                        .table(),
                view(PAIRS, cache.frozenPairs.table),
                view(SURFACES, cache.frozenSurfaces.table));
    }

    private static Table view(String name, FrozenTable table) {
        int[] order = table.used();
        IntArrays.quickSort(order, (a, b) -> Long.compare(table.key(a), table.key(b)));
        Table all = new Table(name, order.length);
        all.put("a", ColumnValues.ints(row -> (int) (table.key(order[row]) >> 32)));
        all.put("b", ColumnValues.ints(row -> (int) table.key(order[row])));
        IntStream.range(0, table.fieldNames.size())
                .forEach(field -> all.put(
                        table.fieldNames.get(field), ColumnValues.doubles(row -> table.read(order[row], field))));
        return all;
    }

    static void resume(Engine engine, TableSet tables) {
        Balls balls = engine.balls;
        if (tables.get(SLEEP).size() > 0) engine.sleep.visit(tables.get(SLEEP).only());
        boolean maySleep = engine.sleep.isAllowed()
                && engine.forces.attraction.law() == null
                && engine.step.collisionMode() != CollisionMode.MERGE
                && IntStream.range(0, balls.count())
                        .allMatch(slot ->
                                (balls.fixed.get(slot) != 0) == (balls.motionState.get(slot) == MotionState.FIXED));
        for (TableRow row : tables.rows(BALLS)) {
            int slot = balls.slotOf(row.integer("id"));
            row.check(slot != Balls.ABSENT, "id", "a ball's");
            balls.anchorX.set(slot, row.number("anchor_x", 0, ValueRange.FINITE));
            balls.anchorY.set(slot, row.number("anchor_y", 0, ValueRange.FINITE));
            balls.rescaled.set(slot, row.number("rescaled", 1, ValueRange.POSITIVE));
            if (!row.flag("asleep", false)) continue;
            row.check(maySleep && isAtRest(balls, slot), "asleep", "0 for a ball that cannot sleep");
            balls.asleep.set(slot, 1);
        }
        for (TableRow row : tables.rows(SHAPES)) {
            Body body = engine.shapes.find(row.integer("shape"));
            boolean sound = maySleep && body != null && body.isFree() && body.vx == 0 && body.vy == 0 && body.spin == 0;
            row.check(sound, "shape", "one that can sleep");
            engine.shapes.setAsleep(Objects.requireNonNull(body), true);
        }
        engine.contacts.cache.restoreFrozen(
                load(tables.get(PAIRS), false, balls), load(tables.get(SURFACES), true, balls));
    }

    private static boolean isAtRest(Balls balls, int slot) {
        int state = balls.motionState.get(slot);
        return (state == MotionState.RESTING || state == MotionState.CROWDED)
                && balls.vx.values[slot] == 0
                && balls.vy.values[slot] == 0
                && balls.spin.get(slot) == 0;
    }

    private static FrozenTable load(ColumnReader rows, boolean ofSurfaces, Balls balls) {
        FrozenTable table = new FrozenTable(ofSurfaces);
        for (TableRow row : rows.rows()) {
            int a = row.integer("a");
            int b = row.integer("b");
            boolean sound = ofSurfaces
                    ? a < 0 || isStatic(balls, a)
                    : a < b && isStatic(balls, a) && isStatic(balls, b) && (sleeps(balls, a) || sleeps(balls, b));
            row.check(sound, "a", "in a contact that sleeps");
            int record = table.add(ImpulseTable.key(a, b));
            row.check(record == 0 || table.key(record) >= table.key(record - 1), "a", "ascending");
            for (int field = 0; field < table.fieldNames.size(); field++) {
                table.write(record, field, ContactSections.force(row, table.fieldNames.get(field)));
            }
        }
        return table;
    }

    private static boolean sleeps(Balls balls, int id) {
        return balls.slotOf(id) != Balls.ABSENT && balls.asleep.get(balls.slotOf(id)) != 0;
    }

    private static boolean isStatic(Balls balls, int id) {
        return sleeps(balls, id) || (balls.slotOf(id) != Balls.ABSENT && balls.fixed.get(balls.slotOf(id)) != 0);
    }
}
