package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrajectoryTest extends WithParticleFiles {
    private static final String HEADER = "step,time,id,x,y,vx,vy,radius,mass,angle,spin";

    /** A frame as it was written, and the file's length after it. */
    private record Written(List<List<Object>> balls, long end) {}

    /** Frames of 2, 1 and 3 balls. The last value of each is long enough to be cut, and a name has a line end. */
    private static List<Written> record(Path file) throws IOException {
        List<Written> frames = new ArrayList<>();
        try (World world = World.builder().threads(1).build();
                Trajectory trajectory = Trajectory.create(file)) {
            List<Runnable> edits = List.of(
                    () -> List.of(1, 5)
                            .forEach(x -> world.add(
                                    Ball.at(x, 2).spin(0.125).name("Al").sprite("a.png"))),
                    () -> world.remove(world.ball(0)),
                    () -> List.of(10, 20)
                            .forEach(x ->
                                    world.add(Ball.at(x, 2).name("Zoë,\nBo").sprite("dog.png"))));
            for (Runnable edit : edits) {
                edit.run();
                world.step(1);
                trajectory.write(world);
                frames.add(new Written(everything(world), Files.size(file)));
            }
        }
        return frames;
    }

    private static List<List<Object>> everything(ParticleFile frame) {
        try (World world = World.builder().threads(1).build()) {
            frame.addTo(world);
            return everything(world);
        }
    }

    private static int unpackedLength(byte[] packed) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            in.transferTo(text);
        } catch (EOFException cutShort) {
            // What came before the cut counts.
        }
        return text.size();
    }

    @ParameterizedTest
    @CsvSource({".csv, false", ".xyz, false", ".dump, false", ".csv, true", ".xyz, true", ".dump, true"})
    void cutAtAnyByteItGivesItsWholeFramesAndNoOthers(String extension, boolean packed) throws IOException {
        Path file = folder.resolve("run" + extension);
        List<Written> frames = record(file);
        byte[] all = packed ? gzip(Files.readAllBytes(file)) : Files.readAllBytes(file);
        for (int length = 0; length <= all.length; length++) {
            byte[] bytes = Arrays.copyOf(all, length);
            Path cut = file(length + extension, bytes);
            int textLength = packed ? unpackedLength(bytes) : length;
            int whole = (int)
                    frames.stream().filter(frame -> frame.end() <= textLength).count();
            assertThrows(SceneException.class, () -> ParticleFile.read(cut, whole), cut.toString());
            if (whole == 0) {
                assertThrows(
                        SceneException.class, () -> ParticleFile.read(cut, ParticleFile.LAST_FRAME), cut.toString());
                continue;
            }
            assertEquals(frames.get(0).balls(), everything(ParticleFile.read(cut)), cut.toString());
            ParticleFile last = ParticleFile.read(cut, ParticleFile.LAST_FRAME);
            assertEquals(frames.get(whole - 1).balls(), everything(last), cut.toString());
            boolean intact = packed
                    ? length == all.length
                    : length == frames.get(whole - 1).end();
            assertEquals(!intact, last.notes().toString().contains("the last whole one"), cut + " " + last.notes());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".xyz", ".dump"})
    void halfAFrameDoesNotPassForAnEmptyOne(String extension) throws IOException {
        Path file = folder.resolve("run" + extension);
        try (World world = World.builder().build();
                Trajectory trajectory = Trajectory.create(file)) {
            trajectory.write(world);
        }
        assertEquals(0, ParticleFile.read(file).count());
        byte[] all = Files.readAllBytes(file);
        for (int length = 0; length < all.length; length++) {
            Path cut = file(length + extension, Arrays.copyOf(all, length));
            assertThrows(SceneException.class, () -> ParticleFile.read(cut), cut.toString());
        }
    }

    @Test
    void anotherProgramsFramesAreReadAsFarAsTheyAreWhole() {
        String table = "step,x,y\n0,1,2\n0,5,2\n1,2,2\n1,6";
        for (String text : List.of(table, XYZ + XYZ.substring(0, XYZ.length() - 4), DUMP + DUMP.strip())) {
            Scene scene = particles(text);
            assertEquals(2, states(scene).size());
            assertNoted("took frame 0, the last whole one", scene.with("fill.0.frame", "last"));
            assertTrue(refusal(() -> scene.with("fill.0.frame", "1")).contains("frame 0 is the last whole one"));
        }
    }

    @Test
    void aTrajectoryWithNoMarksIsWholeUnlessItsLastLineIsTorn() {
        String rows = HEADER + "\n0,0,0,1,2,0,0,1,1,0,0\n1,1,0,3,2,0,0,1,1,0,0\n";
        assertEquals(
                3, states(particles(rows).with("fill.0.frame", "last")).get(0).get(0));
        assertNoted(
                "took frame 0, the last whole one", particles(rows + "1,1,1,9").with("fill.0.frame", "last"));
    }

    @Test
    void aTableWhoseRowsWereFilteredIsNotTakenForOneThatWasCut() {
        Scene scene = particles(HEADER + "\n0,0,0,1,2,0,0,+1,1,0,0\n1,1,0,3,2,0,0,+1,1,0,0\n")
                .with("fill.0.frame", "last");
        assertEquals(3, states(scene).get(0).get(0));
    }

    @Test
    void aTableThatIsSortedByBallHasNoWholeFrameOnceItIsCut() {
        assertStartsWith(
                "p:5: the file ends within a row", refusal(() -> particles("t,x,y\n0,1,2\n1,2,2\n0,5,2\n1,6")));
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".xyz", ".dump"})
    void ballsThatAppearLaterKeepTheirColumns(String extension) throws IOException {
        Path file = folder.resolve("run" + extension);
        Scene scene = scene("""
                bounds: {max: [20, 20]}
                gravity: [0, -10]
                emitters: [{name: rain, at: [10, 15], rate: 2, restitution: 0.2, friction: 0.5, color: red}]
                """);
        try (World world = scene.newWorld();
                Trajectory trajectory = Trajectory.create(file)) {
            trajectory.write(world);
            runTo(world, 2);
            trajectory.write(world);
            assertTrue(world.balls("rain").size() > 1);
            assertEquals(everything(world), everything(ParticleFile.read(file, ParticleFile.LAST_FRAME)));
        }
    }

    @Test
    void aTableHasOnlyTheColumnsThatItNeedsAndLateOnesComeLast() throws IOException {
        Path file = folder.resolve("run.csv");
        try (World world = World.builder().build();
                Trajectory trajectory = Trajectory.create(file)) {
            world.add(Ball.at(1, 2).radius(0.5).mass(3));
            trajectory.write(world);
            String first = "0,0.0,0,1.0,2.0,0.0,0.0,+0.5,+3.0,0.0,0.0";
            assertEquals(List.of(HEADER, first), Files.readAllLines(file));
            world.ball(0).setName("a,\nb");
            world.step(1);
            trajectory.write(world);
            world.add(Ball.at(5, 2).restitution(0.5).fixed(true));
            world.step(1);
            Thread.currentThread().interrupt();
            trajectory.write(world);
            assertTrue(Thread.interrupted());
            assertEquals(
                    List.of(HEADER + ",name,restitution,fixed", first + ",,1.0,false"),
                    Files.readAllLines(file).subList(0, 2));
            assertTrue(everything(ParticleFile.read(file, 1)).toString().contains("a,\nb"));
            assertEquals(everything(world), everything(ParticleFile.read(file, 2)));
            assertThrows(IOException.class, () -> Trajectory.create(file));
        }
    }

    @Test
    void aColumnThatNoBallNeedsLeavesTheMaterialToTheScene() throws IOException {
        record(folder.resolve("run.csv"));
        Scene scene = scene("{material: {restitution: 0.5}, fill: [{file: run.csv}]}");
        assertFalse(scene.notes().toString().contains("warning"), scene.notes().toString());
        try (World world = scene.newWorld()) {
            assertEquals(0.5, world.ball(0).restitution());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".xyz"})
    void anInterruptedThreadLosesNoFrame(String extension) throws IOException {
        Path file = folder.resolve("run" + extension);
        List<Written> frames;
        Thread.currentThread().interrupt();
        try {
            frames = record(file);
        } finally {
            assertTrue(Thread.interrupted());
        }
        assertEquals(frames.get(2).balls(), everything(ParticleFile.read(file, 2)));
    }

    @Test
    void aSecondWriterIsRefusedAndHarmsNothing() throws IOException {
        Path file = folder.resolve("run.csv");
        try (World world = particles(TABLE).newWorld();
                Trajectory first = Trajectory.create(file)) {
            first.write(world);
            String message = assertThrows(IOException.class, () -> Trajectory.create(file))
                    .getMessage();
            assertStartsWith(file + ": this program is already writing it", message);
            assertThrows(IOException.class, () -> ParticleFile.write(world, file));
        }
        assertEquals(3, ParticleFile.read(file).count());
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".xyz", ".dump"})
    void spritesAreWrittenRelativeAndMoveWithTheirFolder(String extension) throws IOException {
        Path project = Files.createDirectories(folder.resolve("private/out")).getParent();
        Path dog = Files.createFile(project.resolve("dog.png"));
        try (World world = World.builder().build();
                Trajectory trajectory = Trajectory.create(project.resolve("out/run" + extension))) {
            world.add(Ball.at(0, 0).sprite(dog.toString()));
            trajectory.write(world);
            ParticleFile.write(world, project.resolve("end" + extension));
        }
        Path moved = Files.move(project, folder.resolve("moved"));
        for (Path file : List.of(moved.resolve("out/run" + extension), moved.resolve("end" + extension))) {
            assertFalse(Files.readString(file).contains("private"));
            try (World world = World.builder().build()) {
                ParticleFile.read(file).addTo(world);
                assertTrue(Files.isSameFile(
                        moved.resolve("dog.png"), Path.of(world.ball(0).sprite().orElseThrow())));
            }
        }
    }
}
