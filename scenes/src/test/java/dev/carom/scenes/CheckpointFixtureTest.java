package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Attraction;
import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Checkpoint;
import dev.carom.Columns;
import dev.carom.Shape;
import dev.carom.Side;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.archive.ArchiveReader;
import dev.carom.internal.archive.ColumnValues;
import dev.carom.internal.archive.Table;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Every version must open {@code format-1.carom}, which version 0.1.0 wrote and which has every section and column of
 * that version. Never write it again: a version that stores more adds a fixture of its own. {@code format-1.txt}
 * describes the world that was saved.
 */
class CheckpointFixtureTest extends WithSceneFiles {
    private static Path resource(String name) throws URISyntaxException {
        return Path.of(Objects.requireNonNull(CheckpointFixtureTest.class.getResource(name))
                .toURI());
    }

    private static Scene fixture() throws URISyntaxException {
        return Scene.load(resource("format-1.carom").toString());
    }

    @Test
    void itHoldsTheWorldThatWasSaved() throws IOException, URISyntaxException {
        try (World world = fixture().withoutCode().newWorld()) {
            assertEquals(Files.readAllLines(resource("format-1.txt")), describe(world));
        }
    }

    @Test
    void itHoldsItsSceneAndKnowsOfItsCode() throws IOException, URISyntaxException {
        Scene scene = fixture();
        ViewSettings view = ViewSettings.DEFAULT
                .withSize(800, 600)
                .withBackground(0x000080)
                .withColorBy(ColorBy.SCENE)
                .withSpeed(0.5)
                .withCaption("Format 1 – «all of it»")
                .withTrails(20)
                .withFollow("cue")
                .withRegion(0, 0, 10, 10)
                .withClick(scene.view().click().orElseThrow());
        assertEquals(List.of("Everything", 1.0 / 50, view), List.of(scene.title(), scene.dt(), scene.view()));
        try (World world = World.builder().build()) {
            Ball clicked = world.add(view.click().orElseThrow());
            assertEquals(List.of(2.0, 0.25), List.of(clicked.radius(), clicked.restitution()));
            assertEquals(Optional.of("builtin:cat.png"), clicked.sprite());
        }
        Checkpoint checkpoint = CheckpointFile.read(resource("format-1.carom"));
        assertEquals(1, checkpoint.hooks());
        assertEquals(
                new Checkpoint.Pending(99, Optional.empty()),
                checkpoint.pending().get(4));
    }

    @Test
    void itRunsOnAndItsEventsCome() throws URISyntaxException {
        try (World world = fixture().withoutCode().newWorld()) {
            runTo(world, 2.1);
            assertEquals(new Vec2(0, -5), world.gravity());
            assertEquals(-2, world.shape("paddle").orElseThrow().spin());
            assertEquals(0.75, world.balls("cue").get(0).radius());
            assertEquals(Optional.empty(), world.shape("gate"));
            assertEquals(5, world.emitters().get(0).emitted());
        }
    }

    /** This reaches what no getter shows, such as the random state, an emitter's timing and the contacts' loads. */
    @Test
    void savedAgainItHasEveryValueThatItHad() throws IOException, URISyntaxException {
        Path again = folder.resolve("again.carom");
        Scene scene = fixture();
        try (World world = scene.newWorld()) {
            world.onStep((running, dt) -> {});
            world.schedule(99, running -> {});
            CheckpointFile.write(world, scene, again);
        }
        List<String> now = columns(again);
        for (String column : columns(resource("format-1.carom"))) assertTrue(now.contains(column), column);
    }

    private static List<String> columns(Path file) throws IOException {
        List<String> columns = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            for (Table table : ArchiveReader.read(in).values()) {
                for (Map.Entry<String, ColumnValues> column : table.columns().entrySet()) {
                    columns.add(table.name() + "." + column.getKey() + " = " + values(column.getValue(), table.rows()));
                }
            }
        }
        return columns;
    }

    private static List<Object> values(ColumnValues values, int rows) {
        IntStream each = IntStream.range(0, rows);
        if (values instanceof ColumnValues.Numbers numbers) {
            return List.of(
                    numbers.type(), each.mapToLong(numbers.bits()).boxed().toList());
        }
        return Arrays.asList(each.mapToObj(((ColumnValues.Texts) values).at()).toArray());
    }

    static List<String> describe(World world) {
        List<String> lines = new ArrayList<>();
        lines.add(line("clock", world.time(), world.steps()));
        lines.add(line(
                "counts",
                world.collisions(),
                world.wallCollisions(),
                Internals.engine(world).flight.virial.value()));
        lines.add(line("laws", world.gravity().x(), world.gravity().y(), world.drag(), world.collisionMode()));
        Attraction law = world.attraction().orElseThrow();
        lines.add(line("attraction", law.g(), law.softening(), law.minDistance(), law.method(), law.tolerance()));
        Bounds bounds = world.bounds().orElseThrow();
        lines.add(line("bounds", bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY()));
        for (Side side : Side.values()) lines.add(line("edge", side, bounds.edge(side), bounds.wall(side)));
        for (int id : world.ids()) describe(world.columns(), world.columns().slotOf(id), lines);
        for (Shape shape : world.shapes()) describe(shape, lines);
        world.emitters().forEach(it -> lines.add(line("emitter", it.name(), it.emitted(), it.isSpent())));
        return lines;
    }

    private static void describe(Columns balls, int at, List<String> lines) {
        lines.add(
                line("ball", balls.id(at), Optional.ofNullable(balls.name(at)), Optional.ofNullable(balls.sprite(at))));
        lines.add(line(
                "  motion", balls.x(at), balls.y(at), balls.vx(at), balls.vy(at), balls.angle(at), balls.spin(at)));
        lines.add(line(
                "  body",
                balls.radius(at),
                balls.mass(at),
                balls.layer(at),
                balls.isFixed(at),
                balls.color(at) == Columns.NO_COLOR ? -1 : balls.color(at) & 0xFFFFFF));
        lines.add(line("  material", balls.restitution(at), balls.friction(at), balls.rollingResistance(at)));
        lines.add(line(
                "  force",
                balls.forceX(at),
                balls.forceY(at),
                "age",
                balls.column("age").get(at)));
    }

    private static void describe(Shape shape, List<String> lines) {
        lines.add(line("shape", shape.id(), shape.name(), shape.kind(), shape.pointCount(), shape.isClosed()));
        lines.add(line("  motion", shape.x(), shape.y(), shape.vx(), shape.vy(), shape.angle(), shape.spin()));
        lines.add(line("  body", shape.thickness(), shape.layer(), shape.isFree(), rgb(shape.color())));
        lines.add(line("  sensor", shape.isSensor(), shape.entries()));
    }

    private static int rgb(OptionalInt color) {
        return color.isPresent() ? color.getAsInt() & 0xFFFFFF : -1;
    }

    private static String line(Object... parts) {
        return Arrays.stream(parts).map(CheckpointFixtureTest::word).collect(Collectors.joining(" "));
    }

    /** Seventeen digits tell any two doubles apart, and unlike Double.toString are the same on every JDK. */
    private static String word(Object part) {
        if (part instanceof Double number) return new BigDecimal(number, new MathContext(17)).toString();
        return part instanceof Optional<?> maybe ? maybe.map(Object::toString).orElse("-") : part.toString();
    }
}
