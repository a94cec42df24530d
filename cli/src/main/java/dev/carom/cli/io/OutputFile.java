package dev.carom.cli.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file for a result, which {@link OutputValidator} has checked. */
public final class OutputFile {
    /** Writes a result to a path. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path path) throws IOException;
    }

    private final Path path;

    OutputFile(Path path) {
        this.path = path;
    }

    public Path path() {
        return path;
    }

    public void write(Content content) {
        try {
            content.writeTo(path);
        } catch (IOException | UncheckedIOException e) {
            throw failure(e);
        }
    }

    public Failure failure(Exception cause) {
        return Failure.whileRunning("cannot write " + path + ": " + reason(cause));
    }

    static String reason(Throwable e) {
        if (e instanceof UncheckedIOException && e.getCause() != null) return reason(e.getCause());
        if (e instanceof NoSuchFileException) return "its folder does not exist";
        if (e instanceof AccessDeniedException) return "permission denied";
        if (e instanceof FileSystemException refused) {
            return refused.getReason() != null ? refused.getReason() : "it cannot be created";
        }
        return String.valueOf(e.getMessage());
    }
}
