package dev.carom.scenes.internal.readers;

import dev.carom.scenes.internal.yaml.Messages;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pictures that a scene names.
 *
 * @param folder of the scene's file; null for a built-in scene
 * @param saved whether the paths come from a checkpoint, which must open even if a picture has gone
 * @param found the files that have been asked for so far
 */
public record InputFiles(@Nullable Path folder, boolean saved, Set<Path> found) {
    /** Each is a resource in the folder sprites. */
    private static final List<String> BUILT_IN = List.of("cat.png");

    private static final String BUILT_IN_PREFIX = "builtin:";

    /** How many of the folders in a picture's old path may have moved with it. */
    private static final int MOST_FOLDERS_MOVED = 8;

    public InputFiles(@Nullable Path folder) {
        this(folder, false, ConcurrentHashMap.newKeySet());
    }

    /** Those of the checkpoint in that file. */
    public static InputFiles savedIn(Path file) {
        return new InputFiles(file.getParent(), true, ConcurrentHashMap.newKeySet());
    }

    /**
     * An absolute path, or builtin:NAME. A built-in picture stands in for a missing file of its name, so that a copy of
     * a built-in scene runs anywhere.
     */
    public String locate(YamlValue value) {
        String name = value.text("the name of a picture's file");
        if (name.startsWith(BUILT_IN_PREFIX)) {
            String rest = name.substring(BUILT_IN_PREFIX.length());
            if (BUILT_IN.contains(rest)) return name;
            throw value.error(Messages.unknown("built-in sprite", rest, BUILT_IN));
        }
        boolean typed = value.node().place().isOverride();
        if (saved && !typed) return find(name).orElse(name);
        boolean builtIn = BUILT_IN.contains(name);
        if (builtIn && folder == null && !typed) return BUILT_IN_PREFIX + name;
        // A path on a command line starts from the working directory, as the shell completes it.
        Path file = resolve(folder == null || typed ? Path.of("") : folder, name, value);
        if (Files.isRegularFile(file)) {
            if (Files.isReadable(file)) return noted(file.toString());
            throw value.error("the sprite " + file + " cannot be read; check its permissions");
        }
        if (builtIn) return BUILT_IN_PREFIX + name;
        throw value.error("there is no file " + file + " for the sprite; give the path of a picture, or the built-in "
                + Messages.joinWithOr(BUILT_IN));
    }

    /**
     * Where a picture that a checkpoint names is now: its path starts from the checkpoint's folder, or else from the
     * working directory. Failing both, the end of its path is tried from that folder and the one above, longest first.
     */
    public Optional<String> find(String location) {
        if (location.startsWith(BUILT_IN_PREFIX)) return Optional.of(location);
        Path start = Objects.requireNonNull(folder);
        List<String> parts = List.of(location.split("[/\\\\]+", -1));
        Stream<String> ends = IntStream.range(Math.max(0, parts.size() - 1 - MOST_FOLDERS_MOVED), parts.size())
                .mapToObj(first -> String.join("/", parts.subList(first, parts.size())))
                .flatMap(end -> Stream.of(end, "../" + end));
        return fileAt(start, location)
                .or(() -> fileAt(Path.of("").toAbsolutePath(), location))
                .or(() -> ends.flatMap(end -> fileAt(start, end).stream()).findFirst())
                .map(this::noted);
    }

    /** The same for a program, which gets its own name back if that still leads to the picture. */
    public String restored(String location) {
        Optional<String> asWritten = fileAt(Path.of("").toAbsolutePath(), location);
        return find(location).filter(file -> !asWritten.equals(Optional.of(file))).orElse(location);
    }

    /** A picture that a particle file names: from that file's folder, or built in, or else as it is written. */
    String beside(Path file, String name) {
        return fileAt(file.toAbsolutePath().resolveSibling(""), name)
                .map(this::noted)
                .orElse(BUILT_IN.contains(name) ? BUILT_IN_PREFIX + name : name);
    }

    private String noted(String file) {
        found.add(Path.of(file).toAbsolutePath());
        return file;
    }

    private static Optional<String> fileAt(Path start, String name) {
        try {
            return Optional.of(start.resolve(name)).filter(Files::isRegularFile).map(Path::toString);
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    private static Path resolve(Path start, String name, YamlValue value) {
        try {
            return start.resolve(name).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw value.error(Messages.quote(name) + " is not a file's name: " + e.getReason());
        }
    }
}
