package dev.carom.scenes;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pictures that a scene names.
 *
 * @param folder of the scene's file; null for a built-in scene
 * @param saved whether the paths come from a checkpoint, which must open even if a picture has gone
 */
record Sprites(@Nullable Path folder, boolean saved) {
    static final Sprites SAVED = new Sprites(null, true);

    /** Each is a resource in the folder sprites. */
    private static final List<String> BUILT_IN = List.of("cat.png");

    private static final String BUILT_IN_PREFIX = "builtin:";

    Sprites(@Nullable Path folder) {
        this(folder, false);
    }

    /**
     * An absolute path, or builtin:NAME. A built-in picture stands in for a missing file of its name, so that a copy of
     * a built-in scene runs anywhere.
     */
    String locate(Value value) {
        String name = value.text("the name of a picture's file");
        if (name.startsWith(BUILT_IN_PREFIX)) {
            String rest = name.substring(BUILT_IN_PREFIX.length());
            if (BUILT_IN.contains(rest)) return name;
            throw value.error(Words.unknown("built-in sprite", rest, BUILT_IN));
        }
        boolean typed = value.node().place().isOverride();
        if (saved && !typed) return name;
        boolean builtIn = BUILT_IN.contains(name);
        if (builtIn && folder == null && !typed) return BUILT_IN_PREFIX + name;
        // A path on a command line starts from the working directory, as the shell completes it.
        Path file = resolve(folder == null || typed ? Path.of("") : folder, name, value);
        if (Files.isRegularFile(file)) {
            if (Files.isReadable(file)) return file.toString();
            throw value.error("the sprite " + file + " cannot be read; check its permissions");
        }
        if (builtIn) return BUILT_IN_PREFIX + name;
        throw value.error("there is no file " + file + " for the sprite; give the path of a picture, or the built-in "
                + Words.anyOf(BUILT_IN));
    }

    private static Path resolve(Path start, String name, Value value) {
        try {
            return start.resolve(name).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw value.error(Words.quote(name) + " is not a file's name: " + e.getReason());
        }
    }
}
