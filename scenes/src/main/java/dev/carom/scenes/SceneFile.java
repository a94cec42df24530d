package dev.carom.scenes;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Fetches the text of a scene file, or says why it cannot. */
final class SceneFile {
    /** Measured on long lists of balls, with room to spare for the world that is built from them. */
    private static final int HEAP_BYTES_PER_FILE_BYTE = 40;

    private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".json");

    private SceneFile() {}

    static String read(String name) {
        if (name.isBlank()) throw new SceneException("no scene was named; " + choices());
        try {
            Path path = Path.of(name);
            if (Files.isDirectory(path)) throw new SceneException(name + ": this is a directory; " + choices());
            return TextDecoder.decode(bytes(name, path));
        } catch (InvalidPathException e) {
            throw new SceneException(Words.quote(name) + " is not a file's name: " + e.getReason(), e);
        } catch (NoSuchFileException e) {
            throw new SceneException(name + ": no such file or built-in scene; " + advice(name), e);
        } catch (IOException e) {
            throw new SceneException(name + ": cannot be read: " + FileFailures.reason(e), e);
        }
    }

    /** Reads up to a limit without asking for the size, which a pipe does not have. */
    private static byte[] bytes(String name, Path path) throws IOException {
        int limit = (int) Math.min(Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_FILE_BYTE, 1 << 29);
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length <= limit) return bytes;
        }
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
        return Words.suggestion(stem, BuiltIns.NAMES).orElse(choices());
    }

    private static String choices() {
        return "give a scene file, or one of " + Words.anyOf(BuiltIns.NAMES);
    }
}
