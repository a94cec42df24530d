package dev.carom.scenes.internal.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Sprites' paths as files store them: relative, so that they hide the folders above and survive a move. */
public final class SpritePaths {
    private SpritePaths() {}

    /**
     * Makes an absolute path relative to the folder of an output file, with forward slashes; for a pipe, to the working
     * directory. Any other name stays as it is. The result caches, and is for one thread.
     */
    public static UnaryOperator<String> relativeTo(Path output) {
        Map<String, String> cache = new HashMap<>();
        return sprite -> cache.computeIfAbsent(sprite, unused -> relative(sprite, output));
    }

    private static String relative(String sprite, Path output) {
        try {
            Path picture = Path.of(sprite);
            if (!picture.isAbsolute()) return sprite;
            Path folder =
                    (OutputTarget.of(output).isStream() ? Path.of("") : output.resolveSibling("")).toAbsolutePath();
            // The system follows links before it applies "..", so a way up must be found between real paths.
            Path relative = picture.startsWith(folder)
                    ? picture.subpath(folder.getNameCount(), picture.getNameCount())
                    : real(folder).relativize(real(picture));
            return relative.toString().replace(File.separatorChar, '/');
        } catch (IOException | IllegalArgumentException noRelativePath) {
            // As from one drive of Windows to another.
            return sprite;
        }
    }

    private static Path real(Path path) throws IOException {
        return Files.exists(path) ? path.toRealPath() : path.normalize();
    }
}
