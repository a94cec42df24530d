package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class WrittenStateTest extends WithSceneFiles {
    private static final String HEADER = "id,x,y,vx,vy,radius,mass,angle,spin";

    private static void writeEmptyWorld(Path file) throws IOException {
        try (World world = World.builder().build()) {
            ParticleFile.write(world, file);
        }
    }

    @Test
    void rowsAreInIdOrderAndReadBackToTheSameBits() throws IOException {
        Path file = folder.resolve("state.csv");
        try (World world = Scene.load("sizes").withBalls(2000).newWorld()) {
            world.remove(world.ball(5));
            for (int step = 0; step < 100; step++) world.step(0.01);
            ParticleFile.write(world, file);
            List<String> lines = Files.readAllLines(file);
            assertEquals(1 + 1999, lines.size());
            int line = 1;
            for (Ball ball : balls(world)) {
                assertArrayEquals(
                        new double[] {ball.id(), ball.x(), ball.y(), ball.vx(), ball.vy(), ball.radius(), ball.mass()},
                        Arrays.stream(lines.get(line++).split(","), 0, 7)
                                .mapToDouble(Double::parseDouble)
                                .toArray());
            }
        }
    }

    @Test
    void colourIsAColumnOnlyIfABallHasOneAndNumbersAreShortest() throws IOException {
        Path file = folder.resolve("state.csv");
        // Java 17 alone would print 2e23 as 1.9999999999999998E23.
        String first = "0,0.1,-2.0,0.0,0.0,0.5,2.0E23,0.0,0.0";
        try (World world = World.builder().build()) {
            world.add(Ball.at(0.1, -2).mass(2e23));
            ParticleFile.write(world, file);
            assertEquals(HEADER + "\n" + first + "\n", Files.readString(file));
            world.add(Ball.at(5, 0).color(0x0000ff));
            ParticleFile.write(world, file);
            assertEquals(
                    List.of(HEADER + ",color", first + ",", "1,5.0,0.0,0.0,0.0,0.5,1.0,0.0,0.0,#0000ff"),
                    Files.readAllLines(file));
        }
    }

    @Test
    void aBadTargetIsRefusedInWords() {
        Path lost = folder.resolve("missing/state.csv");
        assertEquals(
                lost + ": no such directory",
                assertThrows(IOException.class, () -> writeEmptyWorld(lost)).getMessage());
        assertTrue(assertThrows(
                        IOException.class, () -> writeEmptyWorld(Files.createDirectory(folder.resolve("folder.csv"))))
                .getMessage()
                .contains("directory"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndPermissionsAreKept() throws IOException {
        Path real = folder.resolve("real.csv");
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), real.getFileName());
        writeEmptyWorld(link);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        writeEmptyWorld(link);
        assertTrue(Files.isSymbolicLink(link));
        assertEquals(HEADER + "\n", Files.readString(real));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeIsWrittenToAndNotReplaced() throws Exception {
        Path pipe = folder.resolve("pipe.csv");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        FutureTask<String> received = new FutureTask<>(() -> {
            try (InputStream in = Files.newInputStream(pipe)) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8);
            }
        });
        Thread reader = new Thread(received);
        reader.setDaemon(true);
        reader.start();
        writeEmptyWorld(pipe);
        assertFalse(Files.isRegularFile(pipe));
        assertEquals(HEADER + "\n", received.get());
    }
}
