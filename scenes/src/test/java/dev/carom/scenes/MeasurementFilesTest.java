package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.carom.Ball;
import dev.carom.Bounds;
import dev.carom.Edge;
import dev.carom.Shape;
import dev.carom.ShapeSpec;
import dev.carom.Snapshot;
import dev.carom.Vec2;
import dev.carom.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MeasurementFilesTest {
    @TempDir
    Path folder;

    private static List<NamedCsvRecord> rows(Path file) throws IOException {
        return CsvReader.builder().ofNamedCsvRecord(Files.readString(file)).stream()
                .toList();
    }

    private static double number(NamedCsvRecord row, String column) {
        return Double.parseDouble(row.getField(column));
    }

    private Path stats(World world, int rows, int stepsPerRow, double dt) throws IOException {
        Path file = folder.resolve("stats.csv");
        try (StatsCsv stats = StatsCsv.create(world, file)) {
            for (int step = 1; step <= rows * stepsPerRow; step++) {
                world.step(dt);
                stats.sample();
                if (step % stepsPerRow == 0) stats.writeRow();
            }
            assertEquals(rows + 1, rows(file).size(), "rows can be read before the file is closed");
        }
        return file;
    }

    @Test
    void theLogOfImpactsKeepsThoseOfAFailedStepAndThrowsIfRecordingStops(@TempDir Path dir) throws IOException {
        Path file = dir.resolve("hits.csv");
        try (World world = World.builder().walls(0, 0, 2, 2).build();
                CollisionCsv log = CollisionCsv.create(world, file)) {
            world.add(Ball.at(1, 1).velocity(1, 0));
            world.schedule(0.75, unused -> {
                throw new ArithmeticException();
            });
            assertThrows(ArithmeticException.class, () -> world.step(1));
            world.step(1);
            log.flush();
            assertEquals(
                    List.of("0.5", "1.5"),
                    Files.readAllLines(file).stream()
                            .skip(1)
                            .map(row -> row.substring(0, 3))
                            .toList());
            world.recordImpacts(false);
            world.step(1);
            assertTrue(assertThrows(IOException.class, log::sample).getMessage().contains("recordImpacts(false)"));
        }
    }

    @Test
    void aRowHasTheStateAndTheAveragesSinceTheRowBefore() throws IOException {
        try (World world = World.builder().walls(0, 0, 10, 4).build()) {
            world.add(Ball.at(5, 1).velocity(3, 0).mass(2));
            List<NamedCsvRecord> rows = rows(stats(world, 2, 4, 0.25));
            assertEquals("", rows.get(0).getField("pressure_right"));
            assertEquals(0, number(rows.get(1), "pressure_right"));
            assertEquals(9, number(rows.get(1), "msd"));
            assertEquals(-6, number(rows.get(1), "angular_momentum"));
            NamedCsvRecord last = rows.get(2);
            assertEquals("8", last.getField("step"));
            assertEquals(2 * 2 * 3 / 4.0, number(last, "pressure_right"));
            assertEquals(9, number(last, "energy"));
            assertEquals(-6, number(last, "momentum_x"));
            assertEquals("1", last.getField("wall_collisions"));
            assertEquals("", last.getField("mean_free_path"));
        }
    }

    @Test
    void whateverHasANameGetsColumnsAndTheNameStaysText() throws IOException {
        try (World world = World.builder().build()) {
            world.add(Ball.at(0, 0).velocity(2, 0).name("=cue"));
            world.add(Shape.segment(3, -1, 3, 1).name("bat, \"left\""));
            world.add(Shape.segment(0, 50, 2, 50).name("=cue"));
            world.add(Shape.polygon(List.of(new Vec2(1, -1), new Vec2(2, -1), new Vec2(1.5, 1)))
                    .sensor(true)
                    .name("gate"));
            world.emit(Ball.at(0, 20).velocity(0, 9).name("rain"), 1, 3);
            world.schedule(3, w -> w.removeNamed("=cue"));
            List<NamedCsvRecord> rows = rows(stats(world, 2, 8, 0.25));
            assertEquals("0", rows.get(0).getField("rain.count"));
            assertEquals("", rows.get(0).getField("rain.x"));
            assertEquals(1, number(rows.get(1), "'=cue.x"), 1e-12);
            assertEquals(50, number(rows.get(1), "'=cue.shape_y"));
            assertEquals(4 / 2.0, number(rows.get(1), "bat, \"left\".force_x"), 1e-12);
            NamedCsvRecord last = rows.get(2);
            assertEquals("2", last.getField("gate.count"));
            assertEquals("3", last.getField("rain.count"));
            assertEquals("0", last.getField("'=cue.count"));
            assertEquals("", last.getField("'=cue.shape_y"));
        }
    }

    @Test
    void onlyTheFirstThousandNamesGetColumns() throws IOException {
        try (World world = World.builder().build()) {
            for (int i = 0; i < 1003; i++) world.add(Ball.at(2 * i, 0).name("n" + i));
            Path file = folder.resolve("many.csv");
            try (StatsCsv stats = StatsCsv.create(world, file)) {
                assertEquals(3, stats.namesLeftOut());
            }
            List<String> header = rows(file).get(0).getHeader();
            assertTrue(header.contains("n999.x"));
            assertFalse(header.contains("n1000.x"));
        }
    }

    /** The ball hits a wall in the middle of each step. */
    @Test
    void theLogHasEveryStepWhetherOrNotItIsSampled() throws IOException {
        Path file = folder.resolve("hits.csv");
        try (World world = World.builder().walls(0, 0, 2, 2).build()) {
            world.add(Ball.at(1, 1).velocity(1, 0));
            try (CollisionCsv log = CollisionCsv.create(world, file)) {
                for (int step = 0; step < 3; step++) world.step(1);
                Snapshot third = world.snapshot();
                world.step(1);
                log.sample();
                world.restore(third);
                world.step(1);
                log.sample();
                world.step(1);
            }
            world.step(1);
        }
        assertEquals(
                List.of(0.5, 1.5, 2.5, 3.5, 3.5, 4.5),
                rows(file).stream().map(row -> number(row, "time")).toList());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWriteThatFailsDuringAStepIsReportedOnClosing() throws IOException {
        try (World world = World.builder().threads(1).walls(0, 0, 2, 2).build()) {
            world.add(Ball.at(1, 1).velocity(1000, 0));
            CollisionCsv log = CollisionCsv.create(world, Path.of("/dev/full"));
            for (int step = 0; step < 5; step++) world.step(1);
            assertTrue(assertThrows(IOException.class, log::close).getMessage().startsWith("/dev/full: "));
        }
    }

    @Test
    void statsRefuseAMissedStepThatWouldSpoilAFigure() throws IOException {
        try (World world =
                World.builder().bounds(Bounds.of(0, 0, 9, 9, Edge.PERIODIC)).build()) {
            world.add(Ball.at(1, 1).velocity(5, 0));
            try (StatsCsv stats = StatsCsv.create(world, folder.resolve("stats.csv"))) {
                world.step(1);
                world.step(1);
                assertThrows(IllegalStateException.class, stats::writeRow);
            }
        }
    }

    @Test
    void theLogTellsBallsFromWallsAndShapes() throws IOException {
        Path file = folder.resolve("hits.csv");
        try (World world = World.builder().walls(0, 0, 10, 20).build();
                CollisionCsv log = CollisionCsv.create(world, file)) {
            world.add(Ball.at(1, 1).velocity(-1, 0));
            world.add(Ball.at(1, 3).velocity(1, 0));
            world.add(Ball.at(3, 3));
            List<String> names = List.of("7", "top", "@bat", "bat");
            for (int i = 0; i <= names.size(); i++) {
                double y = 6 + 2 * i;
                world.add(Ball.at(2 - 0.25 * i, y).velocity(1, 0));
                ShapeSpec bat = Shape.segment(4, y - 0.5, 4, y + 0.5);
                world.add(i < names.size() ? bat.name(names.get(i)) : bat);
            }
            world.step(3);
            log.sample();
            log.sample();
        }
        assertEquals("""
                time,a,b,x,y,impulse
                0.5,0,left,0.0,1.0,2.0
                1.0,1,2,2.5,3.0,1.0
                1.5,3,'7,4.0,6.0,2.0
                1.75,4,'top,4.0,8.0,2.0
                2.0,5,'@bat,4.0,10.0,2.0
                2.25,6,bat,4.0,12.0,2.0
                2.5,7,shape 4,4.0,14.0,2.0
                """, Files.readString(file));
    }
}
