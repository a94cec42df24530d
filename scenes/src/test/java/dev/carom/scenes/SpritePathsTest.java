package dev.carom.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Ball;
import dev.carom.Checkpoint;
import dev.carom.World;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A checkpoint finds its pictures again, and does not tell where they were. */
class SpritePathsTest extends WithSceneFiles {
    private static final String SCENE = """
            balls: [{sprite: art/dog.png}, {name: late, at: [5, 0]}]
            emitters: [{at: [9, 0], rate: 60, limit: 1, sprite: art/dog.png}]
            events: [{time: 0.05, set: {late.sprite: art/dog.png}}]
            view: {click: {sprite: art/dog.png}}
            """;

    private static Path create(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.createFile(file);
    }

    /** Saves the scene, which is in the folder {@code secret}. */
    private Path save(String checkpointAt) throws IOException {
        create(folder.resolve("secret/art/dog.png"));
        Scene scene = Scene.load(
                Files.writeString(folder.resolve("secret/s.yaml"), SCENE).toString());
        Path file = folder.resolve(checkpointAt);
        Files.createDirectories(file.getParent());
        try (World world = scene.newWorld()) {
            CheckpointFile.write(world, scene, file);
        }
        return file;
    }

    private static void assertEveryBallShows(Path picture, Path checkpoint) throws IOException {
        Scene scene = Scene.load(checkpoint.toString());
        assertEquals(List.of(), scene.notes());
        try (World world = scene.newWorld()) {
            runTo(world, 0.2);
            world.add(scene.view().click().orElseThrow().at(20, 0));
            assertEquals(4, world.count());
            for (Ball ball : balls(world)) {
                assertTrue(Files.isSameFile(picture, Path.of(ball.sprite().orElseThrow())));
            }
        }
        try (World world = CheckpointFile.read(checkpoint).newWorld()) {
            assertTrue(Files.isSameFile(picture, Path.of(world.ball(0).sprite().orElseThrow())));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"run.carom", "art/run.carom", "out/a/b/run.carom"})
    void folderCanBeMovedAndItsNameIsNotStored(String checkpointAt) throws IOException {
        Path file = save("secret/" + checkpointAt);
        assertFalse(Files.readString(file, StandardCharsets.ISO_8859_1).contains("secret"));
        Path moved = Files.move(folder.resolve("secret"), folder.resolve("moved"));
        create(folder.resolve("secret/art/dog.png"));
        assertEveryBallShows(moved.resolve("art/dog.png"), moved.resolve(checkpointAt));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void checkpointInALinkedFolderFindsItsPictures() throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), Files.createDirectories(folder.resolve("x/y/z")));
        assertEveryBallShows(folder.resolve("secret/art/dog.png"), save("link/run.carom"));
    }

    @Test
    void missingPictureIsNamedAndThenFoundBesideTheCheckpoint() throws IOException {
        Path file = save("secret/run.carom");
        Files.delete(folder.resolve("secret/art/dog.png"));
        List<String> notes = Scene.load(file.toString()).notes();
        assertEquals(1, notes.size());
        assertTrue(notes.get(0).contains("cannot find the sprite art/dog.png;"), notes.get(0));
        assertEveryBallShows(create(folder.resolve("secret/dog.png")), file);
    }

    /** Version 0.1.0 stored absolute paths, as {@link Checkpoint#write} still does. */
    @ParameterizedTest
    @ValueSource(strings = {"old/art/dog.png", "new/out/art/dog.png", "new/art/dog.png", "new/dog.png"})
    void absolutePathIsFoundInItsPlaceOrByItsEnd(String pictureAt) throws IOException {
        Path file = create(folder.resolve("new/out/run.carom"));
        try (World world = World.builder().threads(1).build();
                OutputStream out = Files.newOutputStream(file)) {
            world.add(Ball.at(0, 0).sprite(folder.resolve("old/art/dog.png").toString()));
            Checkpoint.of(world).write(out);
        }
        Path picture = create(folder.resolve(pictureAt));
        try (World world = Scene.load(file.toString()).newWorld()) {
            assertTrue(Files.isSameFile(picture, Path.of(world.ball(0).sprite().orElseThrow())));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pom.xml", "no file at all", "builtin:cat.png"})
    void programGetsItsOwnNameBack(String sprite) throws IOException {
        Path file = folder.resolve("run.carom");
        try (World world = World.builder().threads(1).build()) {
            world.add(Ball.at(0, 0).sprite(sprite));
            CheckpointFile.write(world, file);
        }
        try (World world = CheckpointFile.read(file).newWorld()) {
            assertEquals(Optional.of(sprite), world.ball(0).sprite());
        }
    }
}
