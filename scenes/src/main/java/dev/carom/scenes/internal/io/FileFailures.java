package dev.carom.scenes.internal.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Clear messages for the file system's exceptions, whose own message is often a bare path. */
public final class FileFailures {
    private FileFailures() {}

    /** The failure, named after the file that the user gave and not after a draft or the target of a link. */
    public static IOException named(Path file, IOException cause) {
        IOException failure = new FileSystemException(file.toString(), null, reason(cause));
        failure.initCause(cause);
        return failure;
    }

    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) return "permission denied";
        if (failure instanceof NoSuchFileException) return "no such directory";
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }
}
