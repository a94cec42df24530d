package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Checkpoint;
import dev.carom.World;
import dev.carom.scenes.internal.events.EventText;
import dev.carom.scenes.internal.io.WholeFile;
import dev.carom.scenes.internal.load.CheckedScene;
import dev.carom.scenes.internal.load.SavedRun;
import dev.carom.scenes.internal.load.SceneNote;
import dev.carom.scenes.internal.readers.InputFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Timeout(120)
class CheckpointFileTest extends WithSceneFiles {
    private static final String SCENE = """
            balls: [{name: cue}]
            shapes: [{name: gate, segment: [[2, 0], [2, 1]]}]
            events: [{time: 1, remove: gate, set: {cue.at: [1, 1], gravity: [0, 1], gate.spin: 2}}]
            view: {speed: 2, follow: cue, region: {min: [0, 0], max: [1, 1]}, click: {radius: 2, sprite: cat.png}}
            """;

    private Path file;
    private byte[] sound;

    /** A program that saves a larger world over a file, and is stopped on the way. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws IOException {
            World world = World.builder().threads(1).build();
            for (int i = 0; i < 5000; i++) world.add(Ball.at(i, 0));
            Checkpoint checkpoint = Checkpoint.of(world);
            if (arguments[1].equals("plainly")) CheckpointFile.write(checkpoint, Path.of(arguments[0]));
            WholeFile.write(Path.of(arguments[0]), out -> {
                checkpoint.write(out);
                System.out.println("under way");
                out.write(System.in.read());
            });
        }
    }

    @BeforeEach
    void saveOnce() throws IOException {
        file = folder.resolve("run.carom");
        Scene scene = scene(SCENE);
        try (World world = scene.newWorld()) {
            CheckpointFile.write(world, scene, file);
        }
        sound = Files.readAllBytes(file);
    }

    private Process saver(String shellPrefix, String how) throws IOException {
        return JavaProcess.start(shellPrefix, Saver.class, file.toString(), how);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void killWhileSavingLeavesThePreviousCheckpointWhole() throws IOException, InterruptedException {
        Process saver = saver("", "slowly");
        try {
            assertTrue(saver.inputReader().lines().anyMatch("under way"::equals));
        } finally {
            saver.destroyForcibly().waitFor();
        }
        assertArrayEquals(sound, Files.readAllBytes(file));
    }

    /** A limit on the size of files makes a write fail half way, as a full disk does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void writeThatRunsOutOfRoomLeavesThePreviousCheckpointAndNoDraft() throws IOException, InterruptedException {
        Process saver = saver("ulimit -f 100; ", "plainly");
        saver.getOutputStream().close();
        String said = new String(saver.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(1, saver.waitFor(), said);
        assertTrue(said.contains("FileSystemException: " + file), said);
        assertArrayEquals(sound, Files.readAllBytes(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(2, files.count());
        }
    }

    private String refusalOf(byte[] bytes) throws IOException {
        Files.write(file, bytes);
        return refusal(() -> Scene.load(file.toString()));
    }

    @Test
    void damagedFileIsRefusedByName() throws IOException {
        for (int length : new int[] {0, 3, 30, sound.length - 1}) {
            assertStartsWith("run.carom: this checkpoint is cut short", refusalOf(Arrays.copyOf(sound, length)));
        }
        for (int at : new int[] {0, 3, 8, sound.length / 2, sound.length - 1}) {
            byte[] bytes = sound.clone();
            bytes[at] ^= -1;
            assertStartsWith("run.carom: this checkpoint is damaged", refusalOf(bytes));
        }
        assertStartsWith("run.carom: this is not a checkpoint", refusalOf(new byte[sound.length]));
    }

    @Test
    void corruptedSceneTextBehindARightChecksumGivesAWorldOrAClearRefusal() throws IOException {
        Checkpoint checkpoint = CheckpointFile.read(file);
        String text = checkpoint.note(SceneNote.NAME).orElseThrow();
        InputFiles files = new InputFiles(file, true);
        int refused = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Checkpoint corrupted = checkpoint.withNote(SceneNote.NAME, corrupt(text, random));
            Checkpoint.Pending event =
                    checkpoint.pending().get(seed % checkpoint.pending().size());
            Checkpoint.Pending spoilt = new Checkpoint.Pending(1, event.text().map(it -> corrupt(it, random)));
            refused += refusals(() -> runPastItsEvents(corrupted));
            refused += refusals(() -> EventText.read(spoilt, "run.carom", files));
        }
        assertTrue(refused > 100 && refused < 400, refused + " were refused");
    }

    private void runPastItsEvents(Checkpoint checkpoint) {
        CheckedScene scene = new SavedRun("run.carom", file, checkpoint).check(List.of(), OptionalInt.empty(), false);
        try (World world = scene.newWorld(builder -> builder.threads(1))) {
            runTo(world, 1.1);
        }
    }

    private static int refusals(Runnable reading) {
        try {
            reading.run();
            return 0;
        } catch (SceneException refusal) {
            assertStartsWith("run.carom", String.valueOf(refusal.getMessage()));
            return 1;
        }
    }

    private static String corrupt(String text, Random random) {
        String marks = "\"{}[],: -~*0.e9x\0";
        int at = random.nextInt(text.length());
        int end = Math.min(text.length(), at + random.nextInt(random.nextBoolean() ? 2 : 20));
        return text.substring(0, at) + marks.charAt(random.nextInt(marks.length())) + text.substring(end);
    }
}
