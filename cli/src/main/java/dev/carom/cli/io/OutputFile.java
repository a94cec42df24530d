package dev.carom.cli.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A file for a result. It is checked before the work starts, so that no long run ends with nowhere to go. */
public final class OutputFile {
    /** Writes a result to a path. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path path) throws IOException;
    }

    private final Path path;

    private OutputFile(Path path) {
        this.path = path;
    }

    /** The files given to an option, each of which must have that extension, be writable, and not be the scene. */
    public static List<OutputFile> checked(String option, List<Path> paths, String extension, String scene) {
        List<OutputFile> files = new ArrayList<>();
        for (Path path : paths) {
            String refusal = option + " " + path + ": ";
            if (!path.toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
                throw Failure.badInput(refusal + "unknown format; end the name in " + extension);
            }
            try {
                checkWritable(path, Path.of(scene));
            } catch (IOException e) {
                throw Failure.badInput(refusal + reason(e) + "; choose another path");
            }
            files.add(new OutputFile(path));
        }
        return files;
    }

    private static void checkWritable(Path path, Path scene) throws IOException {
        if (Files.isDirectory(path)) throw new IOException("it is a folder");
        if (Files.notExists(path) && Files.isSymbolicLink(path)) {
            checkWritable(path.resolveSibling(Files.readSymbolicLink(path)), scene);
        } else if (!Files.exists(path)) {
            Files.delete(Files.createFile(path));
        } else if (Files.exists(scene) && Files.isSameFile(path, scene)) {
            throw new IOException("that would overwrite the scene");
        } else if (!Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString());
        } else if (Files.isRegularFile(path)) {
            // A file is replaced by a new one beside it.
            Files.delete(Files.createTempFile(path.toRealPath().getParent(), ".carom-", ".tmp"));
        }
    }

    public void write(Content content) {
        try {
            content.writeTo(path);
        } catch (IOException | UncheckedIOException e) {
            throw Failure.whileRunning("cannot write " + path + ": " + reason(e));
        }
    }

    private static String reason(Throwable e) {
        if (e instanceof UncheckedIOException && e.getCause() != null) return reason(e.getCause());
        if (e instanceof NoSuchFileException) return "its folder does not exist";
        if (e instanceof AccessDeniedException) return "permission denied";
        if (e instanceof FileSystemException refused) {
            return refused.getReason() != null ? refused.getReason() : "it cannot be created";
        }
        return String.valueOf(e.getMessage());
    }
}
