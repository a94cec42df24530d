package dev.carom;

import dev.carom.internal.archive.ArchiveException;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.Rgb;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** The shapes in a checkpoint: each as it was described, then what has changed since, and who is in each sensor. */
final class ShapeSections {
    private static final String SHAPES = "shapes";
    private static final String POINTS = "shape_points";
    private static final String INSIDE = "in_sensors";

    /** One of the several things that a shape has. */
    private record Part<T>(int shape, T thing) {}

    private ShapeSections() {}

    static List<Table> of(World world) {
        List<Part<Vec2>> points = new ArrayList<>();
        List<Part<Integer>> inside = new ArrayList<>();
        for (Shape shape : world.shapes()) {
            for (Vec2 point : shape.spec.points) points.add(new Part<>(shape.id(), point));
            for (int ball : shape.inside.toIntArray()) inside.add(new Part<>(shape.id(), ball));
        }
        return List.of(
                shapes(world.shapes()),
                new TableWriter<>(POINTS, points)
                        .integer("shape", Part::shape)
                        .number("x", point -> point.thing().x())
                        .number("y", point -> point.thing().y())
                        .table(),
                new TableWriter<>(INSIDE, inside)
                        .integer("shape", Part::shape)
                        .integer("ball", Part::thing)
                        .table());
    }

    private static Table shapes(List<Shape> shapes) {
        TableWriter<Shape> writer = new TableWriter<>(SHAPES, shapes)
                .integer("id", Shape::id)
                .text("name", shape -> shape.spec.name)
                .word("kind", Shape::kind)
                .flag("closed", Shape::isClosed)
                .number("thickness", Shape::thickness)
                .integer("layer", Shape::layer)
                .integer("color", shape -> shape.spec.color)
                .number("amplitude_x", shape -> shape.spec.amplitudeX)
                .number("amplitude_y", shape -> shape.spec.amplitudeY)
                .number("period", shape -> shape.spec.period)
                .number("mass", shape -> shape.spec.perArea ? 0 : shape.spec.amount)
                .number("density", shape -> shape.spec.perArea ? shape.spec.amount : 0)
                .word("slide", shape -> shape.spec.slide)
                .flag("sensor", Shape::isSensor)
                .flag("removing", shape -> shape.spec.removing)
                .wide("entries", Shape::entries);
        for (ShapeState.Field field : ShapeState.FIELDS) {
            writer.number(field.name(), shape -> field.reader().applyAsDouble(shape.body));
        }
        return writer.table();
    }

    static void resume(World world, TableSet tables) {
        Int2ObjectOpenHashMap<List<Vec2>> outlines = new Int2ObjectOpenHashMap<>();
        for (TableRow row : tables.rows(POINTS)) {
            outlines.computeIfAbsent(row.integer("shape"), id -> new ArrayList<>())
                    .add(new Vec2(row.number("x"), row.number("y")));
        }
        int nextId = WorldSections.whole(tables).integer("next_shape_id");
        WorldSections.whole(tables).check(nextId >= 0, "next_shape_id", "at least 0");
        Int2ObjectOpenHashMap<Shape> shapes = new Int2ObjectOpenHashMap<>();
        for (TableRow row : tables.rows(SHAPES)) {
            int id = row.integer("id");
            row.check(id >= world.shapes.nextId() && id < nextId, "id", "ascending, and below the next id");
            Shape shape = world.shapes.resume(id, spec(row, outlines.getOrDefault(id, List.of())));
            become(shape, row);
            shapes.put(id, shape);
        }
        if (outlines.size() > shapes.size()) throw ArchiveException.damaged("some points belong to no shape");
        world.shapes.skipTo(nextId);
        for (TableRow row : tables.rows(INSIDE)) {
            Shape sensor = shapes.get(row.integer("shape"));
            if (sensor == null || !sensor.isSensor())
                throw ArchiveException.damaged("a ball is in a sensor that is not there");
            int ball = row.integer("ball");
            row.check(sensor.inside.isEmpty() || ball > sensor.inside.topInt(), "ball", "ascending");
            sensor.inside.add(ball);
        }
    }

    private static ShapeSpec spec(TableRow row, List<Vec2> points) {
        ShapeSpec spec = ShapeSpec.of(row.word("kind", Shape.Kind.class), points)
                .closed(row.flag("closed"))
                .thickness(row.number("thickness"))
                .layer(row.integer("layer"))
                .sensor(row.flag("sensor"))
                .removing(row.flag("removing"));
        row.check(spec.kind != Shape.Kind.SEGMENT || points.size() == 2, "kind", "a chain if it has more points");
        if (row.textOrNull("name") != null) spec = spec.name(row.text("name"));
        if (row.integer("color") != Rgb.NONE) spec = spec.color(row.integer("color"));
        double amplitudeX = row.number("amplitude_x");
        double amplitudeY = row.number("amplitude_y");
        if (row.number("period") != 0) spec = spec.oscillate(amplitudeX, amplitudeY, row.number("period"));
        if (row.number("mass") != 0) spec = spec.mass(row.number("mass"));
        if (row.number("density") != 0) spec = spec.density(row.number("density"));
        return row.textOrNull("slide") == null ? spec : spec.slide(row.word("slide", Shape.Slide.class));
    }

    private static void become(Shape shape, TableRow row) {
        for (ShapeState.Field field : ShapeState.FIELDS) {
            double value = row.number(field.name());
            if (field.name().equals("restitution") || field.name().equals("friction")) {
                if (!Double.isNaN(value)) Checks.notNegative(field.name(), value);
            } else {
                row.check(Math.abs(value) <= BallSections.HUGE, field.name(), "within 1e100");
            }
            field.writer().accept(shape.body, value);
        }
        shape.entries = row.count("entries");
    }
}
