package dev.carom.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import dev.carom.measure.SpeedHistogram;
import dev.carom.scenes.internal.io.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** An interrupt, a second writer, a full disk or a power cut loses nothing that has been written. */
@Timeout(120)
class SafeWritingTest {
    @TempDir
    Path folder;

    private final World world = bouncingBall();

    /** It hits a wall once in each unit of time. */
    private static World bouncingBall() {
        World world = World.builder().threads(1).walls(0, 0, 2, 2).build();
        world.add(Ball.at(1, 1).velocity(1, 0));
        return world;
    }

    @AfterEach
    void closeWorld() {
        Thread.interrupted();
        world.close();
    }

    /** Logs until the file can take no more, says so, and keeps the log open until its input ends. */
    static final class Logger {
        private Logger() {}

        public static void main(String[] arguments) throws IOException {
            try (World world = bouncingBall();
                    StatsCsv stats = StatsCsv.create(world, Path.of(arguments[0]))) {
                try {
                    for (int row = 0; row < 10_000; row++) stats.writeRow();
                } catch (IOException full) {
                    System.out.println(full.getMessage());
                }
                System.out.println("waiting");
                System.in.readAllBytes();
            }
        }
    }

    @Test
    void aFailureHalfWayLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("state.csv"), "old");
        IOException failure = assertThrows(
                IOException.class,
                () -> WholeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }));
        assertEquals(file + ": No space left on device", failure.getMessage());
        assertEquals("old", Files.readString(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    /** Linux refuses to sync a device. Had the rename come first, or no sync at all, the old file would be gone. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void draftThatCannotBeSyncedIsNotRenamed() throws IOException {
        Path file = Files.writeString(folder.resolve("film.gif"), "old");
        try (WholeFile whole = WholeFile.draft(file)) {
            Files.delete(whole.path());
            Files.createSymbolicLink(whole.path(), Path.of("/dev/null"));
            assertThrows(IOException.class, whole::commit);
        }
        assertEquals("old", Files.readString(file));
    }

    @Test
    void interruptedThreadSavesACheckpointAndStaysInterrupted() throws IOException {
        Path file = folder.resolve("run.carom");
        Thread.currentThread().interrupt();
        CheckpointFile.write(world, file);
        assertTrue(Thread.interrupted());
        try (World resumed = CheckpointFile.read(file).newWorld()) {
            assertEquals(world.hash(), resumed.hash());
        }
    }

    @Test
    void interruptedThreadLosesNoRow() throws IOException {
        try (CollisionCsv impacts = CollisionCsv.create(world, folder.resolve("impacts.csv"));
                StatsCsv stats = StatsCsv.create(world, folder.resolve("stats.csv"))) {
            for (int step = 0; step < 10; step++) {
                if (step == 5) Thread.currentThread().interrupt();
                world.step(1);
                impacts.sample();
                stats.sample();
                stats.writeRow();
            }
        }
        assertTrue(Thread.interrupted());
        assertEquals(1 + 10, Files.readAllLines(folder.resolve("impacts.csv")).size());
        assertEquals(2 + 10, Files.readAllLines(folder.resolve("stats.csv")).size());
    }

    private void assertEveryWriterIsRefused(Path log, String reason) throws IOException {
        String before = Files.readString(log);
        for (Executable writer : List.<Executable>of(
                () -> StatsCsv.create(world, log),
                () -> CollisionCsv.create(world, log),
                () -> CheckpointFile.write(world, log),
                () -> DistributionCsv.write(new SpeedHistogram(world, 10), log))) {
            String message = assertThrows(IOException.class, writer).getMessage();
            assertTrue(message.startsWith(log + ": " + reason), message);
            assertEquals(before, Files.readString(log));
        }
    }

    @Test
    void secondWriterInThisProcessIsRefusedUntilTheFirstHasClosed() throws IOException {
        Path log = folder.resolve("log.csv");
        try (StatsCsv stats = StatsCsv.create(world, log)) {
            assertEveryWriterIsRefused(folder.resolve("./log.csv"), "this program is already writing it");
            stats.writeRow();
        }
        assertEquals(3, Files.readAllLines(log).size());
        CollisionCsv.create(world, log).close();
        assertEquals("time,a,b,x,y,impulse\n", Files.readString(log));
    }

    /** A limit on the size of files makes a write fail half way, as a full disk does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void logOfAnotherProcessEndsInAWholeRowOnAFullDiskAndRefusesASecondWriter() throws Exception {
        Path log = folder.resolve("log.csv");
        Process logger = JavaProcess.start("ulimit -f 9; ", Logger.class, log.toString());
        try {
            List<String> said = logger.inputReader(UTF_8)
                    .lines()
                    .takeWhile(line -> !line.equals("waiting"))
                    .toList();
            assertTrue(said.stream().anyMatch(line -> line.startsWith(log + ": ")), said.toString());
            assertEveryWriterIsRefused(log, "another run is writing it");
        } finally {
            logger.destroyForcibly().waitFor();
        }
        List<String> rows = Files.readAllLines(log);
        assertEquals(rows.get(1), rows.get(rows.size() - 1));
        assertTrue(rows.size() > 10 && Files.readString(log).endsWith("\n"));
        // The kill has released the lock.
        StatsCsv.create(world, log).close();
    }
}
