package dev.carom.scenes;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Puts into words the file system's exceptions, whose own message is often a bare path. */
final class FileFailures {
    private FileFailures() {}

    /** The failure as one of that file, whichever draft or link it came from. */
    static IOException named(Path file, IOException cause) {
        IOException failure = new FileSystemException(file.toString(), null, reason(cause));
        failure.initCause(cause);
        return failure;
    }

    static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) return "permission denied";
        if (failure instanceof NoSuchFileException) return "no such directory";
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }
}
