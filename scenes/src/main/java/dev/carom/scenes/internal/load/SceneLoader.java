package dev.carom.scenes.internal.load;

import dev.carom.Checkpoint;
import dev.carom.CheckpointException;
import dev.carom.internal.Internals;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.io.FileFailures;
import dev.carom.scenes.internal.text.TextInput;
import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.SourceLocation;
import dev.carom.scenes.internal.yaml.YamlParser;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Loads a file as whatever its content says that it is, or says why it cannot. */
public final class SceneLoader {
    /** Measured on long lists of balls, with room to spare for the world that is built from them. */
    private static final int HEAP_BYTES_PER_FILE_BYTE = 40;

    private static final int TELLING_BYTES = 24;

    private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".json", ".carom");

    private SceneLoader() {}

    /** The file is opened once, since a pipe cannot be read twice. */
    public static SceneSource read(String name) {
        if (name.isBlank()) throw new SceneException("no scene was named; " + choices());
        try {
            Path path = Path.of(name);
            if (Files.isDirectory(path)) throw new SceneException(name + ": this is a directory; " + choices());
            // The stream of a path seeks to say how much is available, which a pipe refuses.
            boolean pipe = Files.exists(path) && !Files.isRegularFile(path);
            try (BufferedInputStream in =
                    new BufferedInputStream(pipe ? new FileInputStream(name) : Files.newInputStream(path))) {
                return read(name, path.toAbsolutePath(), in);
            }
        } catch (CheckpointException e) {
            throw ResumedScene.refused(name, e);
        } catch (InvalidPathException e) {
            throw new SceneException(Messages.quote(name) + " is not a file's name: " + e.getReason(), e);
        } catch (NoSuchFileException e) {
            throw new SceneException(name + ": no such file or built-in scene; " + advice(name), e);
        } catch (IOException e) {
            throw new SceneException(name + ": cannot be read: " + FileFailures.reason(e), e);
        }
    }

    private static SceneSource read(String name, Path file, BufferedInputStream in) throws IOException {
        if (isCheckpoint(name, in)) return new SceneSource.Saved(name, file, Checkpoint.read(in));
        Optional<Node> particles = ParticleScene.read(name, in);
        if (particles.isPresent()) return new SceneSource.Written(name, file, particles.get());
        return new SceneSource.Written(name, file, YamlParser.parse(TextInput.decode(bytes(name, in)), new SourceLocation(name, 1, 1)));
    }

    /** The name counts only for a file that is empty or starts with zeros, as after a crash. It is no empty scene. */
    private static boolean isCheckpoint(String name, InputStream in) throws IOException {
        in.mark(TELLING_BYTES);
        byte[] start = in.readNBytes(TELLING_BYTES);
        in.reset();
        boolean blank = Arrays.equals(start, new byte[start.length]);
        return Internals.resemblesCheckpoint(start)
                || (blank && name.toLowerCase(Locale.ROOT).endsWith(".carom"));
    }

    /** Reads up to a limit without asking for the size, which a pipe does not have. */
    private static byte[] bytes(String name, InputStream in) throws IOException {
        int limit = (int) Math.min(Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_FILE_BYTE, 1 << 29);
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length <= limit) return bytes;
        throw new SceneException(String.format(
                Locale.ROOT,
                "%s: there is memory to read a scene of %,d kB, and this is larger;"
                        + " make the balls with a fill, or give Java more memory with -Xmx",
                name,
                limit / 1000));
    }

    private static String advice(String name) {
        String stem = name.replaceFirst("\\.\\w*$", "");
        for (String extension : EXTENSIONS) {
            if (Files.exists(Path.of(stem + extension))) return "did you mean \"" + stem + extension + "\"?";
        }
        return Messages.suggestion(stem, BuiltInScenes.NAMES).orElse(choices());
    }

    private static String choices() {
        return "give a scene file, a particle file, a checkpoint, or one of " + Messages.joinWithOr(BuiltInScenes.NAMES);
    }
}
