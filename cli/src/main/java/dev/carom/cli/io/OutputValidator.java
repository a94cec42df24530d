package dev.carom.cli.io;

import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks a command's output files before the work starts, so that no long run ends with nowhere to go, and nothing is
 * overwritten that the command itself reads or writes.
 */
public final class OutputValidator {
    /** The limit on Linux. */
    private static final int MAX_LINKS = 40;

    private final @Nullable Path scene;
    private final List<Path> inputs;

    /** Where each file so far really is, and how it was asked for. */
    private final Map<Path, String> taken = new LinkedHashMap<>();

    private OutputValidator(@Nullable Path scene, List<Path> inputs) {
        this.scene = scene;
        this.inputs = List.copyOf(inputs);
    }

    /** Guards the scene's file, and those that it reads. */
    public static OutputValidator of(Scene scene) {
        return new OutputValidator(scene.file().orElse(null), scene.inputs());
    }

    /** For a command that has no scene. */
    public static OutputValidator withoutScene() {
        return new OutputValidator(null, List.of());
    }

    /** The files given to an option that may be repeated, each as by {@link #add}. */
    public List<OutputFile> addAll(String option, List<Path> paths, String extension) {
        return paths.stream().map(path -> add(option, path, List.of(extension))).toList();
    }

    /** A file given to an option. It must have one of the extensions, be writable, and be no input or other output. */
    public OutputFile add(String option, Path path, List<String> extensions) {
        return add(option, path, extensions, scene);
    }

    /** The same, but it may be the scene. */
    public OutputFile addInPlaceOfScene(String option, Path path, List<String> extensions) {
        return add(option, path, extensions, null);
    }

    private OutputFile add(String option, Path path, List<String> extensions, @Nullable Path guardedScene) {
        String asked = option + " " + path;
        if (extensions.stream().noneMatch(path.toString().toLowerCase(Locale.ROOT)::endsWith)) {
            throw Failure.badInput(asked + ": unknown format; end the name in " + Text.either(extensions));
        }
        try {
            Path target = followLinks(path);
            checkNoInput(target, guardedScene);
            if (Files.exists(target)) checkExisting(target, asked);
            else checkNew(target, asked);
        } catch (IOException e) {
            throw Failure.badInput(asked + ": " + OutputFile.reason(e) + "; choose another path");
        }
        return new OutputFile(path);
    }

    /** Where a link leads if nothing is there yet. */
    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; !Files.exists(target) && Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) throw new IOException("its links go round in a circle");
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private void checkNoInput(Path target, @Nullable Path guardedScene) throws IOException {
        if (guardedScene != null && areOneFile(target, guardedScene)) {
            throw new IOException("that would overwrite the scene");
        }
        for (Path input : inputs) {
            if (areOneFile(target, input)) throw new IOException("that would overwrite a file that the scene reads");
        }
    }

    private void checkExisting(Path target, String asked) throws IOException {
        if (Files.isDirectory(target)) throw new IOException("it is a folder");
        if (!Files.isWritable(target)) throw new AccessDeniedException(target.toString());
        if (!Files.isRegularFile(target)) return;
        // A file is replaced by a new one beside it.
        Files.delete(Files.createTempFile(target.toRealPath().getParent(), ".carom-", ".tmp"));
        take(target, asked);
    }

    /** It is compared while it exists, since only the file system knows whether two spellings are one name. */
    private void checkNew(Path target, String asked) throws IOException {
        Files.createFile(target);
        try {
            take(target, asked);
        } finally {
            Files.delete(target);
        }
    }

    private void take(Path target, String asked) throws IOException {
        for (Map.Entry<Path, String> other : taken.entrySet()) {
            if (areOneFile(target, other.getKey())) throw new IOException(other.getValue() + " writes that file too");
        }
        taken.put(target, asked);
    }

    private static boolean areOneFile(Path first, Path second) throws IOException {
        return Files.exists(first) && Files.exists(second) && Files.isSameFile(first, second);
    }
}
