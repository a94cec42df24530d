package dev.carom;

import dev.carom.internal.archive.ArchiveException;
import dev.carom.internal.archive.ColumnReader;
import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.space.Axis;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import dev.carom.internal.storage.MotionState;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.Rgb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The balls in a checkpoint, in id order. A column is there just if it is awake, even with nothing in it: which columns
 * are awake decides the path that a step takes.
 */
final class BallSections {
    private static final String BALLS = "balls";
    private static final String OWN = "own_columns";

    /** A step refuses to go past 1e70, but the last one may have gained speed on the way. */
    static final double HUGE = 1e100;

    private static final List<String> REQUIRED = List.of("x", "y", "vx", "vy", "radius", "mass");

    private static final Map<String, Integer> FOOTINGS = Map.of(
            "flying", MotionState.FLYING,
            "resting", MotionState.RESTING,
            "crowded", MotionState.CROWDED,
            "caught", MotionState.CAUGHT,
            "parting", MotionState.PARTING,
            "fixed", MotionState.FIXED);

    private record Numbers(String name, Column.Doubles column, double least, double most) {}

    private record Integers(String name, Column.Ints column, int least, int most) {}

    private final World world;
    private final Balls balls;
    private final Columns columns;
    private final List<Numbers> numbers;
    private final List<Integers> integers;

    private BallSections(World world) {
        this.world = world;
        balls = world.engine.balls;
        columns = world.columns();
        numbers = List.of(
                signed("x", balls.x),
                signed("y", balls.y),
                signed("vx", balls.vx),
                signed("vy", balls.vy),
                new Numbers("radius", balls.radius, Checks.SMALLEST, HUGE),
                new Numbers("mass", balls.mass, Checks.SMALLEST, HUGE),
                signed("angle", balls.angle),
                signed("spin", balls.spin),
                new Numbers("restitution", balls.restitution, 0, 1),
                new Numbers("friction", balls.friction, 0, HUGE),
                new Numbers("rolling_resistance", balls.rollingResistance, 0, HUGE),
                signed("force_x", balls.forceX),
                signed("force_y", balls.forceY),
                signed("push_x", balls.pushX),
                signed("push_y", balls.pushY));
        integers = List.of(
                new Integers("layer", balls.layer, Integer.MIN_VALUE, Integer.MAX_VALUE),
                new Integers("fixed", balls.fixed, 0, 1),
                new Integers("outside", balls.outside, 0, 1),
                new Integers("color", columns.colors, Rgb.NONE, 0xFFFFFF));
    }

    private static Numbers signed(String name, Column.Doubles column) {
        return new Numbers(name, column, -HUGE, HUGE);
    }

    static List<Table> of(World world) {
        return new BallSections(world).save();
    }

    static void resume(World world, TableSet tables) {
        new BallSections(world).load(tables);
    }

    private List<Table> save() {
        int[] slots = balls.slotsInIdOrder();
        Map<String, ColumnValues> all = new LinkedHashMap<>();
        all.put("id", new ColumnValues.Ints(balls.ids()));
        for (Numbers field : numbers) {
            if (field.column().isAllocated()) all.put(field.name(), gather(field.column(), slots));
        }
        for (Integers field : integers) {
            if (field.column().isAllocated())
                all.put(field.name(), new ColumnValues.Ints(gather(field.column(), slots)));
        }
        if (balls.motionState.isAllocated())
            all.put("footing", texts(footingWords(), gather(balls.motionState, slots)));
        saveLabels("name", columns.names, slots, all);
        saveLabels("sprite", columns.sprites, slots, all);
        Map<String, ColumnValues> own = new LinkedHashMap<>();
        columns.named.forEach((name, custom) -> own.put(name, gather(custom.column, slots)));
        Table table = new Table(BALLS, slots.length, all);
        return own.isEmpty() ? List.of(table) : List.of(table, new Table(OWN, slots.length, own));
    }

    private static ColumnValues gather(Column.Doubles column, int[] slots) {
        double[] values = new double[slots.length];
        for (int row = 0; row < slots.length; row++) values[row] = column.get(slots[row]);
        return new ColumnValues.Doubles(values);
    }

    private static int[] gather(Column.Ints column, int[] slots) {
        int[] values = new int[slots.length];
        for (int row = 0; row < slots.length; row++) values[row] = column.get(slots[row]);
        return values;
    }

    private static List<String> footingWords() {
        return FOOTINGS.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static void saveLabels(String name, Labels labels, int[] slots, Map<String, ColumnValues> all) {
        if (labels.column.isAllocated()) all.put(name, texts(labels.texts, gather(labels.column, slots)));
    }

    /** Keeps the texts that are used, in the order of first use, so that the world's past leaves no trace. */
    private static ColumnValues texts(List<String> known, int[] rows) {
        List<String> used = new ArrayList<>();
        int[] places = new int[known.size()];
        Arrays.fill(places, ColumnValues.Texts.NONE);
        for (int row = 0; row < rows.length; row++) {
            int number = rows[row];
            if (number < 0) continue;
            if (places[number] == ColumnValues.Texts.NONE) {
                places[number] = used.size();
                used.add(known.get(number));
            }
            rows[row] = places[number];
        }
        return new ColumnValues.Texts(used, rows);
    }

    private void load(TableSet tables) {
        ColumnReader table = tables.get(BALLS);
        int nextId = WorldSections.whole(tables).integer("next_ball_id");
        WorldSections.whole(tables).check(nextId >= 0, "next_ball_id", "at least 0");
        admit(table, nextId);
        for (Numbers field : numbers) {
            if (table.has(field.name()) || REQUIRED.contains(field.name())) load(field, table);
        }
        for (Integers field : integers) {
            if (table.has(field.name())) load(field, table);
        }
        loadWords(table);
        checkPeriod(table, "x", world.engine.space.x);
        checkPeriod(table, "y", world.engine.space.y);
        if (balls.fixed.isAllocated()) checkFixed(table);
        loadOwn(tables.get(OWN));
        balls.skipTo(nextId);
        world.engine.ballsAdded();
    }

    /** The balls take the slots in the order of the rows. */
    private void admit(ColumnReader table, int nextId) {
        int[] ids = table.ints("id");
        try {
            world.admission.reserve(ids.length);
        } catch (IllegalArgumentException tooMany) {
            throw new ArchiveException(String.valueOf(tooMany.getMessage()));
        }
        for (int row = 0; row < ids.length; row++) {
            table.check(ids[row] >= balls.nextId() && ids[row] < nextId, "id", row, "ascending, and below the next id");
            balls.skipTo(ids[row]);
            balls.add();
        }
    }

    private static void load(Numbers field, ColumnReader table) {
        double[] values = table.doubles(field.name());
        String rule = "from " + NumberText.exact(field.least()) + " to " + NumberText.exact(field.most());
        for (int row = 0; row < values.length; row++) {
            table.check(values[row] >= field.least() && values[row] <= field.most(), field.name(), row, rule);
        }
        field.column().allocate();
        System.arraycopy(values, 0, field.column().values, 0, values.length);
    }

    private static void load(Integers field, ColumnReader table) {
        int[] values = table.ints(field.name());
        String rule = "from " + field.least() + " to " + field.most();
        for (int row = 0; row < values.length; row++) {
            table.check(values[row] >= field.least() && values[row] <= field.most(), field.name(), row, rule);
        }
        field.column().allocate();
        System.arraycopy(values, 0, field.column().values, 0, values.length);
    }

    private void loadWords(ColumnReader table) {
        if (table.has("name")) loadLabels("name", columns.names, table);
        if (table.has("sprite")) loadLabels("sprite", columns.sprites, table);
        if (!table.has("footing")) return;
        balls.allocateMotionState();
        ColumnValues.Texts words = table.texts("footing");
        int[] states =
                words.distinct().stream().mapToInt(BallSections::motionState).toArray();
        translate(words, place -> states[place], balls.motionState);
    }

    private static int motionState(String word) {
        Integer motionState = FOOTINGS.get(word);
        if (motionState == null) throw ArchiveException.unknown("the footing " + word);
        return motionState;
    }

    private static void loadLabels(String name, Labels labels, ColumnReader table) {
        ColumnValues.Texts texts = table.texts(name);
        int[] numbers = texts.distinct().stream()
                .mapToInt(text -> labels.number(Checks.label(name, text)))
                .toArray();
        translate(texts, place -> numbers[place], labels.column);
    }

    private static void translate(ColumnValues.Texts texts, IntUnaryOperator meaning, Column.Ints column) {
        column.allocate();
        int[] places = texts.array();
        for (int row = 0; row < places.length; row++) {
            if (places[row] != ColumnValues.Texts.NONE) column.values[row] = meaning.applyAsInt(places[row]);
        }
    }

    private void checkPeriod(ColumnReader table, String name, Axis axis) {
        if (!axis.isPeriodic()) return;
        double[] at = table.doubles(name);
        for (int row = 0; row < at.length; row++) {
            table.check(!axis.spills(at[row], at[row]), name, row, "between the periodic edges");
            table.check(balls.radius.values[row] <= axis.period(), "radius", row, "within the period");
        }
    }

    private void checkFixed(ColumnReader table) {
        for (int row = 0; row < table.size(); row++) {
            boolean still = balls.vx.values[row] == 0 && balls.vy.values[row] == 0 && balls.spin.get(row) == 0;
            table.check(still || balls.fixed.values[row] == 0, "fixed", row, "0 for a ball that moves");
        }
    }

    private void loadOwn(ColumnReader table) {
        for (String name : table.columns()) {
            if (table.size() != balls.count()) throw ArchiveException.damaged(OWN + " must have a row for each ball");
            double[] values = table.doubles(name);
            Column.Doubles column = columns.column(name).column;
            column.allocate();
            System.arraycopy(values, 0, column.values, 0, values.length);
        }
    }
}
