package dev.carom.scenes;

import dev.carom.Checkpoint;
import dev.carom.CheckpointException;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.scenes.internal.events.EventText;
import dev.carom.scenes.internal.io.SpritePaths;
import dev.carom.scenes.internal.io.WholeFile;
import dev.carom.scenes.internal.load.SceneNote;
import dev.carom.scenes.internal.readers.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * Saves a world as a {@code .carom} file, which {@link Scene#load} resumes. The file is replaced atomically: after a
 * kill or a full disk, the one that was there is whole.
 *
 * <pre>{@code
 * CheckpointFile.write(world, Path.of("run.carom"));
 * World resumed = Scene.load("run.carom").newWorld();
 * }</pre>
 *
 * <p>Save between steps, on the thread that steps. A world is not copied, so saving takes no memory for each ball. An
 * absolute sprite path is stored relative to the file. {@link Checkpoint} says what becomes of hooks and scheduled
 * actions.
 */
public final class CheckpointFile {
    private final Path file;
    private final String sceneNote;

    private CheckpointFile(Path file, String sceneNote) {
        this.file = file;
        this.sceneNote = sceneNote;
    }

    /** A file for this scene's worlds. It keeps only the title, step and view, so a large scene can be let go. */
    public static CheckpointFile of(Scene scene, Path file) {
        return new CheckpointFile(file, SceneNote.text(scene.checked(), SpritePaths.relativeTo(file)));
    }

    /** Saves a world to this file. */
    public void write(World world) throws IOException {
        write(Internals.liveCheckpoint(world).withNote(SceneNote.NAME, sceneNote), file);
    }

    /** Saves a world alone, with no title or view. It resumes with the length of its last steps as its {@code dt}. */
    public static void write(World world, Path file) throws IOException {
        write(Internals.liveCheckpoint(world), file);
    }

    /** Saves a world with the title, {@code dt} and view of the scene that it came from. */
    public static void write(World world, Scene scene, Path file) throws IOException {
        of(scene, file).write(world);
    }

    /** The same for a checkpoint that has been taken. The scene goes in the note {@code scene}, beside any others. */
    public static void write(Checkpoint checkpoint, Scene scene, Path file) throws IOException {
        write(checkpoint.withNote(SceneNote.NAME, of(scene, file).sceneNote), file);
    }

    /** Saves a checkpoint that has been taken, and may have been given notes. Any thread may do it. */
    public static void write(Checkpoint checkpoint, Path file) throws IOException {
        UnaryOperator<String> paths = SpritePaths.relativeTo(file);
        Checkpoint relative = Internals.withActionTexts(
                Internals.withSprites(checkpoint, paths), text -> EventText.withSprite(text, paths));
        WholeFile.write(file, relative::write);
    }

    /**
     * Reads a checkpoint, for its notes. To resume one that has a scene's events, use {@link Scene#load}.
     *
     * @throws CheckpointException if it is cut short, damaged, too large for the memory, or in a newer format
     */
    public static Checkpoint read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Internals.withSprites(Checkpoint.read(in), new InputFiles(file, true)::programSprite);
        }
    }
}
